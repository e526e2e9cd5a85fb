# The shipped models on raw test text, each beside two plain baselines.
section: extraction
columns: [names_f1, triggers_f1, found_arguments_f1, typed_arguments_f1, conll]
rows:
  zh:
    set: {extraction.corpus: news-zh}
    baselines: [zh_lexicon, zh_rules]
  zh_lexicon:
    set: {extraction.corpus: news-zh, extraction.baseline: lexicon}
  zh_rules:
    set: {extraction.corpus: news-zh, extraction.baseline: rules}
  en:
    set: {extraction.corpus: news-en}
    baselines: [en_lexicon, en_rules]
  en_lexicon:
    set: {extraction.corpus: news-en, extraction.baseline: lexicon}
  en_rules:
    set: {extraction.corpus: news-en, extraction.baseline: rules}
  vi:
    set: {extraction.corpus: news-vi}
    baselines: [vi_lexicon, vi_rules]
  vi_lexicon:
    set: {extraction.corpus: news-vi, extraction.baseline: lexicon}
  vi_rules:
    set: {extraction.corpus: news-vi, extraction.baseline: rules}
  bkee:
    set: {extraction.corpus: bkee}
    baselines: [bkee_lexicon]
  bkee_lexicon:
    set: {extraction.corpus: bkee, extraction.baseline: lexicon}
  m2e2:
    set: {extraction.corpus: m2e2}
    baselines: [m2e2_lexicon]
  m2e2_lexicon:
    set: {extraction.corpus: m2e2, extraction.baseline: lexicon}
  casie:
    set: {extraction.corpus: casie, extraction.model: casie}
    baselines: [casie_lexicon, casie_rules]
  casie_lexicon:
    set: {extraction.corpus: casie, extraction.model: casie, extraction.baseline: lexicon}
  casie_rules:
    set: {extraction.corpus: casie, extraction.model: casie, extraction.baseline: rules}
