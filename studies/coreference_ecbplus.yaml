# ECB+ within documents, with CEC as the partner.
section: coreference
metric: conll
compare_with: same_stem
seeds: [1, 2, 3]
set:
  resources: public
  translation.translator: dictionary
  coreference.corpus: ecbplus
rows:
  same_stem:
    set:
      coreference.model.kind: same_stem
  full: {}
