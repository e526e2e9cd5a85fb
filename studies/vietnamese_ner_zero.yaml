# The paper's table 3: no Vietnamese label.
section: vietnamese_ner
metric: f1
compare_with: multitask
seeds: [1, 2, 3]
set:
  resources: public
  vietnamese_ner.corpus: wikiann
  vietnamese_ner.labelled: 0
rows:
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
    paper_difference: 21.16
    baselines: [two_adversaries, dictionary]
  no_dictionary:
    compare_with: full
    set:
      vietnamese_ner.model.alignment: adversary
      vietnamese_ner.model.translations: false
  no_characters:
    compare_with: full
    set:
      vietnamese_ner.model.characters: false
  no_sentence_adversary:
    compare_with: full
    set:
      vietnamese_ner.sentence_adversary.weight: 0
  multitask_zh:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.model.alignment: null
      vietnamese_ner.source.language: zh
  word_adversary_zh:
    compare_with: multitask_zh
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.model.alignment: adversary
      vietnamese_ner.source.language: zh
  dictionary_zh:
    compare_with: multitask_zh
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: attention
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.model.alignment: dictionary
      vietnamese_ner.model.nearest_words: true
      vietnamese_ner.source.language: zh
  two_adversaries_zh:
    compare_with: multitask_zh
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: bilstm
      vietnamese_ner.model.alignment: adversary
      vietnamese_ner.source.language: zh
  full_zh:
    compare_with: multitask_zh
    paper_difference: 33.27
    set:
      vietnamese_ner.source.language: zh
  best:
    seeds: [1]
    set:
      vietnamese_ner.encoder.name: google-bert/bert-base-multilingual-cased
      vietnamese_ner.model.context_encoder: bilstm
      vietnamese_ner.schedule.self_training_rounds: 1
