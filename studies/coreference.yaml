# The paper's tables 1 and 2 on CASIE, with CEC as the partner.
section: coreference
metric: average
compare_with: full
seeds: [1, 2, 3]
set:
  resources: public
  translation.translator: dictionary
  coreference.corpus: casie
rows:
  same_stem:
    seeds: [1]  # a rule draws no random numbers
    set:
      coreference.model.kind: same_stem
  same_attributes:
    seeds: [1]
    set:
      coreference.model.kind: same_attributes
  maxent:  # Liu
    set:
      coreference.model.kind: maxent
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
      coreference.model.features: rich
      coreference.training.learning_rate: 0.005
  cnn:  # Krause
    set:
      coreference.model.kind: cnn
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
  decomposable_attention:  # Fang
    paper_difference: -4.34
    set:
      coreference.model.kind: decomposable_attention
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
  sentences:  # OEM
    set:
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
  clauses:  # NE
    compare_with: sentences
    paper_difference: 3.17
    set:
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
  augmented:  # OE
    compare_with: clauses
    paper_difference: 1.56
    set:
      coreference.model.cross_lingual: false
  full:  # ECR_CDA
    compare_with: augmented
    paper_difference: 2.54
  full_at_half:  # the paper's threshold
    compare_with: full
    set:
      coreference.clustering.threshold: 0.5
  best:  # the dev winner among rich features alone, a second pass, an encoder, and both
    set:
      coreference.model.kind: feedforward
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
      coreference.model.features: rich
      coreference.training.learning_rate: 0.001
