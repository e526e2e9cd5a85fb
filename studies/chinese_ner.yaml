# The paper's table 3 on Weibo, with a gloss and a scrambled alignment beside its rows.
# Rows with no transfer name the dictionary only so that no translator is trained for them.
section: chinese_ner
metric: f1
compare_with: chars
seeds: [1, 2, 3]
set:
  resources: public
  chinese_ner.corpus: weibo
rows:
  chars:
    set:
      chinese_ner.encoder.name: null
      chinese_ner.transfer.layer: null
      translation.translator: dictionary
  chars_first:
    set:
      chinese_ner.encoder.name: null
      chinese_ner.transfer.layer: 1
  chars_fourth:  # the decoder's last layer, below the aligning one
    baselines: [chars_first]
    set:
      chinese_ner.encoder.name: null
      chinese_ner.transfer.layer: 4
  chars_last:
    baselines: [chars_first, chars_fourth, chars_shuffled]
    set:
      chinese_ner.encoder.name: null
  chars_dictionary:
    set:
      chinese_ner.encoder.name: null
      translation.translator: dictionary
  chars_shuffled:
    set:
      chinese_ner.encoder.name: null
      chinese_ner.transfer.shuffled: true
  bert:
    paper_difference: 37.0
    set:
      chinese_ner.transfer.layer: null
      translation.translator: dictionary
  bert_first:
    seeds: [1]  # no claim rests on it
    set:
      chinese_ner.transfer.layer: 1
  bert_last:
    paper_difference: 39.1
    baselines: [bert, bert_shuffled]
  bert_shuffled:
    set:
      chinese_ner.transfer.shuffled: true
  bert_dictionary:
    baselines: [bert]
    set:
      translation.translator: dictionary
  best:  # the dev winner among the ideas in docs/chinese-entities.md
    baselines: [bert]
    set:
      translation.translator: dictionary
      chinese_ner.english.tagger: bilstm
