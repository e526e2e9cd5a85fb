# The paper's table 1. ACE 2005 is licensed, so this has no record.
# Set the path to the folder that holds English and Chinese. The paper's own translator is `google`,
# which needs translation.aligner: encoder, and sends the corpus to Google.
section: coreference
metric: average
compare_with: full
seeds: [1, 2, 3]
set:
  coreference.path: /path/to/ace2005
  coreference.corpus: ace2005-en
  resources: public
  translation.translator: hub
  coreference.clustering.threshold: 0.5
  coreference.examples.partner_weight: 1.0
  coreference.examples.drop_unpaired_documents: true
  coreference.examples.drop_mixed_pairs: true
rows:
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
  full: {}  # ECR_CDA
