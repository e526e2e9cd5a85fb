# Candidates for the row `best` of the study `vietnamese_ner_all`, judged on dev data alone.
section: vietnamese_ner
metric: f1
compare_with: full
split: dev
seeds: [1]
set:
  resources: public
  vietnamese_ner.corpus: wikiann
  vietnamese_ner.training.max_epochs: 6
rows:
  full: {}
  alone:
    set:
      vietnamese_ner.schedule.order: vietnamese
  encoder:
    set:
      vietnamese_ner.schedule.order: vietnamese
      vietnamese_ner.encoder.name: google-bert/bert-base-multilingual-cased
  combined:
    set:
      vietnamese_ner.schedule.order: vietnamese
      vietnamese_ner.encoder.name: google-bert/bert-base-multilingual-cased
      vietnamese_ner.model.context_encoder: bilstm
