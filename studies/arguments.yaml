# The paper's ablations and baselines on CEC, on a frozen encoder. Rates, dropouts and norms were chosen on dev.
section: arguments
metric: arguments_f1
columns: [arguments_f1, identification_f1, triggers_f1, trigger_identification_f1]
compare_with: full
seeds: [1, 2, 3]
set:
  resources: public
  arguments.corpus: cec
  links.learn: false  # the paper links nothing, and these scores are of spans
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
      arguments.adversary.epsilon: 3.0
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
      arguments.training.learning_rate: 0.001
      arguments.model.pretrained_words: true
      arguments.encoder.name: null
      arguments.adversary.epsilon: 0.0
  jrnn:
    paper_difference: -8.9
    set:
      arguments.model.kind: jrnn
      arguments.training.learning_rate: 0.001
      arguments.model.pretrained_words: true
      arguments.encoder.name: null
      arguments.adversary.epsilon: 0.0
  jmee:
    paper_difference: -4.6
    set:
      arguments.model.kind: jmee
      arguments.model.dropout: 0.5
      arguments.model.pretrained_words: true
      arguments.encoder.name: null
      arguments.adversary.epsilon: 0.0
