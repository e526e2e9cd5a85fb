# The shipped model's names, beside spaCy's on the same text. Run `crossevent fetch-parsers --medium` first.
section: extraction
columns: [names_f1]
rows:
  uner-zh:
    set: {extraction.corpus: uner-zh}
    baselines: [uner-zh_spacy]
  uner-zh_spacy:
    set: {extraction.corpus: uner-zh, extraction.baseline: spacy}
  wikigold:
    set: {extraction.corpus: wikigold}
    baselines: [wikigold_spacy]
  wikigold_spacy:
    set: {extraction.corpus: wikigold, extraction.baseline: spacy}
  worldwide-newswire:
    set: {extraction.corpus: worldwide-newswire}
    baselines: [worldwide-newswire_spacy]
  worldwide-newswire_spacy:
    set: {extraction.corpus: worldwide-newswire, extraction.baseline: spacy}
