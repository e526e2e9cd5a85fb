# Candidates for the row `best` of the study coreference_ecbplus, on dev.
section: coreference
metric: conll
compare_with: rich
seeds: [1]
split: dev
set:
  resources: public
  translation.translator: dictionary
  coreference.corpus: ecbplus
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
      coreference.encoder.name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  both_small:
    set:
      coreference.encoder.name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
      coreference.model.second_pass: true
      coreference.model.lstm_size: 16
      coreference.model.most_traits: 30
