# Candidates for the row `best` of the study `arguments`, judged on dev data alone.
section: arguments
metric: arguments_f1
compare_with: full
split: dev
seeds: [1]
set:
  arguments.corpus: cec
rows:
  full: {}
  threshold:
    set:
      arguments.model.threshold: 0.4
  context:
    set:
      arguments.model.threshold: 0.4
      arguments.passage_length: 160
      arguments.training.batch_size: 6
  tune_all:
    set:
      arguments.model.threshold: 0.4
      arguments.encoder.tuned_layers: 12
      arguments.training.learning_rate: 0.001
      arguments.training.patience: 2
