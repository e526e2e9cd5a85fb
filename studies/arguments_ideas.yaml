# Candidates for the row `best` of the study `arguments`, judged on dev data alone.
section: arguments
metric: arguments_f1
compare_with: full
split: dev
seeds: [1]
set:
  resources: public
  arguments.corpus: cec
rows:
  tune_all:
    set:
      arguments.encoder.tuned_layers: 12
      arguments.training.learning_rate: 0.001
      arguments.training.patience: 2
  full: {}
  epsilon_3: {set: {arguments.adversary.epsilon: 3.0}}
  epsilon_10: {set: {arguments.adversary.epsilon: 10.0}}
  epsilon_30: {set: {arguments.adversary.epsilon: 30.0}}
  pretrained_words: {set: {arguments.model.pretrained_words: true}}
  threshold:
    set:
      arguments.model.threshold: 0.4
  context:
    set:
      arguments.passage_length: 160
      arguments.training.batch_size: 6
  top_combined:
    set:
      arguments.encoder.tuned_layers: 4
      arguments.encoder.bfloat16: true
      arguments.adversary.epsilon: 5.0
      arguments.model.threshold: 0.4
      arguments.training.learning_rate: 0.001
      arguments.training.encoder_learning_rate: 0.0001
      arguments.training.patience: 2
  all_combined:
    set:
      arguments.encoder.tuned_layers: 12
      arguments.encoder.bfloat16: true
      arguments.adversary.epsilon: 5.0
      arguments.model.threshold: 0.4
      arguments.training.learning_rate: 0.001
      arguments.training.patience: 2
