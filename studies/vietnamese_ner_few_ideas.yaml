# Candidates for the row `best` of the study `vietnamese_ner_few`, judged on dev data alone.
section: vietnamese_ner
metric: f1
compare_with: full
split: dev
seeds: [1]
set:
  resources: public
  vietnamese_ner.corpus: wikiann
  vietnamese_ner.labelled: 100
  vietnamese_ner.training.max_epochs: 3
rows:
  full: {}
  self_training:
    set:
      vietnamese_ner.schedule.self_training_rounds: 1
  encoder:
    set:
      vietnamese_ner.encoder.name: google-bert/bert-base-multilingual-cased
  encoder_bilstm:
    set:
      vietnamese_ner.encoder.name: google-bert/bert-base-multilingual-cased
      vietnamese_ner.model.context_encoder: bilstm
  combined:
    set:
      vietnamese_ner.encoder.name: google-bert/bert-base-multilingual-cased
      vietnamese_ner.model.context_encoder: bilstm
      vietnamese_ner.schedule.self_training_rounds: 1
