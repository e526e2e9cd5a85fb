# The paper's table 3, over five folds. ACE 2005 is licensed, so this has no record.
# Set the path to the folder that holds English and Chinese. The paper's own translator is `google`,
# which needs translation.aligner: encoder, and sends the corpus to Google.
section: coreference
metric: average
compare_with: base
seeds: [1, 2, 3]
folds: true
set:
  coreference.path: /path/to/ace2005
  coreference.corpus: ace2005-zh
  resources: public
  translation.translator: hub
  coreference.clustering.threshold: 0.5
  coreference.examples.partner_weight: 1.0
  coreference.examples.drop_unpaired_documents: true
  coreference.examples.drop_mixed_pairs: true
  coreference.clustering.types_apart: true
rows:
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
  huan:
    compare_with: full
    set:
      coreference.model.kind: gated_attention
      coreference.examples.augment: false
      coreference.model.cross_lingual: false
      coreference.model.clauses: null
