# The paper's ablations and baselines on CEC, on a frozen encoder, and the dev winner of arguments_ideas.
section: arguments
metric: arguments_f1
compare_with: full
seeds: [1, 2, 3]
set:
  resources: public
  arguments.corpus: cec
rows:
  full: {}
  no_words:
    paper_difference: -3.1
    set:
      arguments.model.words: false
  no_bert:
    paper_difference: -7.9
    set:
      arguments.encoder.name: null
  no_adversary:
    paper_difference: -0.6
    set:
      arguments.adversary.epsilon: 0.0
  bigru_crf:
    set:
      arguments.encoder.name: null
      arguments.model.words: false
      arguments.adversary.epsilon: 0.0
  dmcnn:
    paper_difference: -10.4
    set:
      arguments.model.kind: dmcnn
      arguments.model.pretrained_words: true
      arguments.encoder.name: null
      arguments.adversary.epsilon: 0.0
  jrnn:
    paper_difference: -8.9
    set:
      arguments.model.kind: jrnn
      arguments.model.pretrained_words: true
      arguments.encoder.name: null
      arguments.adversary.epsilon: 0.0
  jmee:
    paper_difference: -4.6
    set:
      arguments.model.kind: jmee
      arguments.model.pretrained_words: true
      arguments.encoder.name: null
      arguments.adversary.epsilon: 0.0
  best:
    set:
      arguments.encoder.tuned_layers: 4
      arguments.encoder.bfloat16: true
      arguments.adversary.epsilon: 5.0
      arguments.model.threshold: 0.4
      arguments.training.learning_rate: 0.001
      arguments.training.encoder_learning_rate: 0.0001
      arguments.training.patience: 2
