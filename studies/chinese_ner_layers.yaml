# The paper's figure 5: F1 by the attention layer that carries the English states.
section: chinese_ner
metric: f1
compare_with: bert
seeds: [1]
set:
  resources: public
  chinese_ner.corpus: weibo
rows:
  chars:
    set:
      chinese_ner.encoder.name: null
      chinese_ner.transfer.layer: null
      translation.translator: dictionary
  chars_1: {set: {chinese_ner.encoder.name: null, chinese_ner.transfer.layer: 1}}
  chars_2: {set: {chinese_ner.encoder.name: null, chinese_ner.transfer.layer: 2}}
  chars_3: {set: {chinese_ner.encoder.name: null, chinese_ner.transfer.layer: 3}}
  chars_4: {set: {chinese_ner.encoder.name: null, chinese_ner.transfer.layer: 4}}
  chars_5: {set: {chinese_ner.encoder.name: null}}
  bert: {set: {chinese_ner.transfer.layer: null, translation.translator: dictionary}}
  bert_1: {set: {chinese_ner.transfer.layer: 1}}
  bert_2: {set: {chinese_ner.transfer.layer: 2}}
  bert_3: {set: {chinese_ner.transfer.layer: 3}}
  bert_4: {set: {chinese_ner.transfer.layer: 4}}
  bert_5: {}
figure:
  x_label: attention layer
  x: [no transfer, "1", "2", "3", "4", aligning]
  lines:
    BERT: [bert, bert_1, bert_2, bert_3, bert_4, bert_5]
    fastText: [chars, chars_1, chars_2, chars_3, chars_4, chars_5]
