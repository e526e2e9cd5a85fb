# Candidates for the row `best` of the study `chinese_ner`, judged on dev data alone.
section: chinese_ner
metric: f1
compare_with: bert_dictionary
split: dev
seeds: [1]
set:
  resources: public
  chinese_ner.corpus: weibo
  translation.translator: dictionary
rows:
  bert_dictionary: {}
  input:
    set:
      chinese_ner.model.join: input
  adversary:
    set:
      chinese_ner.adversary.epsilon: 5.0
  threshold:
    set:
      chinese_ner.model.threshold: 0.4
  combined:
    set:
      chinese_ner.adversary.epsilon: 5.0
      chinese_ner.model.threshold: 0.4
  papers_sizes:
    set:
      chinese_ner.model.hidden_size: 256
      chinese_ner.model.input_dropout: 0.05
  projected:
    set:
      chinese_ner.model.transfer_size: 64
  bilstm:
    set:
      chinese_ner.english.tagger: bilstm
  alone:
    set:
      chinese_ner.transfer.layer: null
  alone_adversary:
    set:
      chinese_ner.transfer.layer: null
      chinese_ner.adversary.epsilon: 5.0
  alone_tuned:
    set:
      chinese_ner.transfer.layer: null
      chinese_ner.encoder.tuned_layers: 4
