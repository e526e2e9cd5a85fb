# The paper's table 2. ACE 2005 is licensed, so this has no record.
# Set the path to the folder that holds English and Chinese. The paper's own translator is `google`,
# which needs translation.aligner: encoder, and sends the corpus to Google.
section: coreference
metric: average
compare_with: sentences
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
