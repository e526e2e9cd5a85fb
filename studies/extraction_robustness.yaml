# The model `news` on negations and plans, on translations, and on other spellings of its test text.
section: extraction
columns: [names_f1, triggers_f1, negated_f1, possible_f1, agreement_f1]
rows:
  status:
    set: {extraction.corpus: news-status}
  translations:
    set: {extraction.corpus: news-parallel}
  en_lower:
    set: {extraction.corpus: news-en, extraction.spelling: lower}
  en_title:
    set: {extraction.corpus: news-en, extraction.spelling: title}
  vi_upper:
    set: {extraction.corpus: news-vi, extraction.spelling: upper}
  vi_unaccented:
    set: {extraction.corpus: news-vi, extraction.spelling: unaccented}
  wikigold_lower:
    set: {extraction.corpus: wikigold, extraction.spelling: lower}
