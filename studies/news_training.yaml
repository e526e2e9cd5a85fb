# Short trainings of the news model, each with one change.
section: news_model
split: dev
seeds: [1]
metric: triggers_f1
compare_with: short
columns: [triggers_f1, vi_triggers_f1, found_arguments_f1, names_f1, agreement_f1]
set:
  news_model.corpora: public
  news_model.teacher.texts: 1
  news_model.encoder.depth: 8
  news_model.encoder.tuned_layers: 3
  news_model.sampling.eventless: 0.35
  news_model.training.max_epochs: 1
  news_model.training.batch_size: 16
  news_model.training.warmup_steps: 80
  news_model.training.averaging: 0.99
  news_model.training.learning_rate: 0.002
  news_model.training.encoder_learning_rate: 0.0002
  news_model.sources.written: 0.5
  news_model.sources.ours-alt-en-vi: 1.25
  news_model.sources.ours-bkee: 1.25
  news_model.sources.ours-cec: 1.25
  news_model.sources.ours-vietnamese-mds: 1.25
  news_model.sources.ours-wmt-news: 1.25
  news_model.sources.ours-worldwide-newswire: 1.25
  news_model.sources.ours-xinwen-lianbo: 1.25
  news_model.sources.bkee: 0.15
  news_model.sources.m2e2: 0
  news_model.sources.cec: 0
  news_model.sources.ecbplus: 0
  news_model.sources.meantime: 0
  news_model.sources.propbank-ewt: 0
  news_model.sources.geneva: 0
  news_model.sources.written-types: 0
  news_model.sources.written-others: 0
  news_model.sources.parallel: 0
  news_model.sources.uner-zh: 0
  news_model.sources.worldwide-newswire: 0
  news_model.sources.taught-wikipedia: 0
  news_model.sources.taught-wikipedia-zh: 0
  news_model.sources.written-names: 0
rows:
  short: {}
  commercial:
    set: {news_model.sources.ours-bkee: 0, news_model.sources.bkee: 0}
  agreement:
    set: {news_model.sources.parallel: 0.08}
  depth_10:
    set: {news_model.encoder.depth: 10}
