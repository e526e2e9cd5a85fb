# Candidates for the baselines and the row `best` of the study `arguments`, judged on dev data alone.
section: arguments
metric: arguments_f1
split: dev
seeds: [1]
set:
  resources: public
  arguments.corpus: cec
  links.learn: false
rows:
  tuned:
    set:
      arguments.encoder.tuned_layers: 4
      arguments.encoder.bfloat16: true
      arguments.model.threshold: 0.4
      arguments.training.learning_rate: 0.001
      arguments.training.encoder_learning_rate: 0.0001
  pretrained_words: {set: {arguments.model.pretrained_words: true}}
