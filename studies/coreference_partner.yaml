# How much a translated document of the partner should weigh, on CEC's dev split with ECB+ as the partner.
section: coreference
metric: average
columns: [average, conll, links_f1]
compare_with: none
seeds: [1, 2]
split: dev
set:
  resources: public
  translation.translator: dictionary
  coreference.corpus: cec
  coreference.examples.partner_weight: 0.3
rows:
  none: {set: {coreference.examples.augment: false}}
  tenth: {set: {coreference.examples.partner_weight: 0.1}}
  three_tenths: {}
  whole: {set: {coreference.examples.partner_weight: 1.0}}
