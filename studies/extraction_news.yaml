# What no public corpus has gold for, on model-labelled articles: English links, Vietnamese chains and names.
section: extraction
columns: [names_f1, triggers_f1, arguments_f1, linked_arguments_f1, conll]
rows:
  en:
    set: {extraction.corpus: news-en}
    baselines: [en_rules]
  en_rules:
    set: {extraction.corpus: news-en, extraction.baseline: rules}
  vi:
    set: {extraction.corpus: news-vi}
    baselines: [vi_rules]
  vi_rules:
    set: {extraction.corpus: news-vi, extraction.baseline: rules}
