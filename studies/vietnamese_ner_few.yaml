# The paper's table 4, with 100 labelled Vietnamese sentences.
section: vietnamese_ner
metric: f1
compare_with: monolingual
seeds: [1, 2, 3]
set:
  resources: public
  vietnamese_ner.corpus: wikiann
  vietnamese_ner.labelled: 100
rows:
  monolingual:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.schedule.order: vietnamese
  multitask:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.model.alignment: null
  word_adversary:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.model.alignment: adversary
  word_adversary_sequential:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.model.alignment: adversary
      vietnamese_ner.schedule.order: sequential
  dictionary:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: attention
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.model.alignment: dictionary
      vietnamese_ner.model.nearest_words: true
  two_adversaries:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: bilstm
      vietnamese_ner.model.alignment: adversary
  full:
    paper_difference: 19.61
  full_zh:
    paper_difference: 18.73
    set:
      vietnamese_ner.source.language: zh
  best:
    seeds: [1]
    set:
      vietnamese_ner.encoder.name: google-bert/bert-base-multilingual-cased
      vietnamese_ner.model.context_encoder: bilstm
      vietnamese_ner.schedule.self_training_rounds: 1
