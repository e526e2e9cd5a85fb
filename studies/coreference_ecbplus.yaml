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
    seeds: [1]  # a rule draws no random numbers
    set:
      coreference.model.kind: same_stem
  sentences:
    set:
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
  clauses:
    baselines: [sentences]
    set:
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
  augmented:
    baselines: [clauses]
    set:
      coreference.model.cross_lingual: false
  full:
    baselines: [augmented]
  full_at_half:  # the paper's threshold
    compare_with: full
    set:
      coreference.clustering.threshold: 0.5
  full_convolutional:
    compare_with: full
    set:
      translation.translator: convolutional
  best:  # the dev winner among rich features alone, a second pass, an encoder, and both
    set:
      coreference.model.kind: feedforward
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
      coreference.model.features: rich
      coreference.training.learning_rate: 0.001
      coreference.encoder.name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
      coreference.model.second_pass: true
      coreference.model.lstm_size: 16
      coreference.model.most_traits: 30
