# Does transfer help characters more with the English states projected, or with the paper's sizes?
section: chinese_ner
metric: f1
compare_with: chars
seeds: [1, 2, 3]
set:
  resources: public
  chinese_ner.corpus: weibo
  chinese_ner.encoder.name: null
rows:
  chars:
    set:
      chinese_ner.transfer.layer: null
      translation.translator: dictionary
  projected:
    set:
      chinese_ner.model.transfer_size: 64
  papers_chars:
    set:
      chinese_ner.model.hidden_size: 256
      chinese_ner.model.input_dropout: 0.05
      chinese_ner.transfer.layer: null
      translation.translator: dictionary
  papers_last:
    compare_with: papers_chars
    set:
      chinese_ner.model.hidden_size: 256
      chinese_ner.model.input_dropout: 0.05
