# The merger on each corpus, beside joining by lemma.
section: merging
seeds: [1]
columns: [conll, b3_f1, pairs_f1, joined_precision, joined_recall, times_precision, times_recall]
set: {merging.corpora: public}
rows:
  ecbplus:
    set: {merging.scored: ecbplus}
  ecbplus_lemma:
    set: {merging.scored: ecbplus, merging.baseline: lemma}
  ecbplus_raw:
    set: {merging.scored: ecbplus_raw}
  ecbplus_raw_lemma:
    set: {merging.scored: ecbplus_raw, merging.baseline: lemma}
  vietnamese_mds:
    set: {merging.scored: vietnamese_mds}
  alt:
    set: {merging.scored: alt}
  happenings:
    set: {merging.scored: happenings}
  times_en:
    set: {merging.scored: times_en}
  times_zh:
    set: {merging.scored: times_zh}
  times_vi:
    set: {merging.scored: times_vi}
