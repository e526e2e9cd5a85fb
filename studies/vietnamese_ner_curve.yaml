# F1 by the number of labelled sentences, with and without transfer.
section: vietnamese_ner
metric: f1
compare_with: monolingual_30
seeds: [1]
set:
  resources: public
  vietnamese_ner.corpus: wikiann
rows:
  monolingual_30:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.schedule.order: vietnamese
      vietnamese_ner.labelled: 30
  full_30:
    compare_with: monolingual_30
    set:
      vietnamese_ner.labelled: 30
  monolingual_100:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.schedule.order: vietnamese
      vietnamese_ner.labelled: 100
  full_100:
    compare_with: monolingual_100
    set:
      vietnamese_ner.labelled: 100
  monolingual_300:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.schedule.order: vietnamese
      vietnamese_ner.labelled: 300
  full_300:
    compare_with: monolingual_300
    set:
      vietnamese_ner.labelled: 300
  monolingual_1000:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.schedule.order: vietnamese
      vietnamese_ner.labelled: 1000
  full_1000:
    compare_with: monolingual_1000
    set:
      vietnamese_ner.labelled: 1000
  monolingual_3000:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.schedule.order: vietnamese
      vietnamese_ner.labelled: 3000
  full_3000:
    compare_with: monolingual_3000
    set:
      vietnamese_ner.labelled: 3000
  monolingual_19000:
    set:
      vietnamese_ner.model.translations: false
      vietnamese_ner.model.fusion: concatenation
      vietnamese_ner.model.shared_encoder: bilstm
      vietnamese_ner.model.context_encoder: null
      vietnamese_ner.sentence_adversary.weight: 0
      vietnamese_ner.schedule.order: vietnamese
  full_19000:
    compare_with: monolingual_19000
figure:
  x_label: labelled Vietnamese sentences
  x: ["30", "100", "300", "1000", "3000", "19000"]
  lines:
    Vietnamese alone: [monolingual_30, monolingual_100, monolingual_300, monolingual_1000, monolingual_3000, monolingual_19000]
    with English: [full_30, full_100, full_300, full_1000, full_3000, full_19000]
