# Does a corpus with three times Weibo's entities gain less from transfer?
section: chinese_ner
metric: f1
compare_with: chars
seeds: [1, 2, 3]
set:
  resources: public
  chinese_ner.corpus: uner-zh
  chinese_ner.encoder.name: null
rows:
  chars:
    set:
      chinese_ner.transfer.layer: null
      translation.translator: dictionary
  chars_last: {}
  chars_dictionary:
    set:
      translation.translator: dictionary
