# Candidates for the row `best` of the study coreference_chinese, on dev.
section: coreference
metric: average
compare_with: rich
seeds: [1]
split: dev
set:
  resources: public
  translation.translator: dictionary
  coreference.corpus: cec
  coreference.model.kind: feedforward
  coreference.examples.augment: false
  coreference.model.cross_lingual: false
  coreference.model.clauses: null
  coreference.model.features: rich
  coreference.training.learning_rate: 0.001
rows:
  rich: {}
  second_pass:
    set:
      coreference.model.second_pass: true
  encoder:
    set:
      coreference.encoder.name: google-bert/bert-base-chinese
  both_small:
    set:
      coreference.encoder.name: google-bert/bert-base-chinese
      coreference.model.second_pass: true
      coreference.model.lstm_size: 16
      coreference.model.most_traits: 30
