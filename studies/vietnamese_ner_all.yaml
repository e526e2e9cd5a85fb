# With every labelled Vietnamese sentence.
section: vietnamese_ner
metric: f1
compare_with: monolingual
seeds: [1, 2, 3]
set:
  resources: public
  vietnamese_ner.corpus: wikiann
rows:
  monolingual:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.schedule.order: vietnamese
  full: {}
  best:
    seeds: [1]
    set:
      vietnamese_ner.schedule.order: vietnamese
      vietnamese_ner.encoder.name: google-bert/bert-base-multilingual-cased
      vietnamese_ner.model.context_encoder: bilstm
