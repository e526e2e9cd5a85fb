# The paper's table 3 on CEC's model-labelled chains, with ECB+ as the partner.
section: coreference
metric: average
compare_with: base
seeds: [1, 2, 3]
set:
  resources: public
  translation.translator: dictionary
  coreference.corpus: cec
rows:
  same_stem:
    seeds: [1]  # a rule draws no random numbers
    set:
      coreference.model.kind: same_stem
  base:
    set:
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
  augmented:  # ECC
    compare_with: base
    paper_difference: 1.42
    set:
      coreference.model.cross_lingual: false
  full:  # ECR_CDA
    compare_with: augmented
    paper_difference: 4.13
    baselines: [base]
  full_at_half:  # the paper's threshold
    compare_with: full
    set:
      coreference.clustering.threshold: 0.5
  full_convolutional:
    compare_with: full
    set:
      translation.translator: convolutional
  huan:
    compare_with: full
    set:
      coreference.model.kind: gated_attention
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
  best:  # the dev winner among rich features alone, a second pass, an encoder, and both
    set:
      coreference.model.kind: feedforward
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
      coreference.model.features: rich
      coreference.training.learning_rate: 0.001
      coreference.encoder.name: google-bert/bert-base-chinese
      coreference.model.second_pass: true
      coreference.model.lstm_size: 16
      coreference.model.most_traits: 30
