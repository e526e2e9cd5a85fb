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
