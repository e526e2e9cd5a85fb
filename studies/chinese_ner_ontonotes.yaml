# The paper's table 2, on its own schedule (section 2.4). OntoNotes 4 is licensed, so this has no record.
# Set the path to a folder that holds only train.char.bmes, dev.char.bmes and test.char.bmes, or the like.
section: chinese_ner
metric: f1
compare_with: chars
seeds: [1, 2, 3, 4, 5]
set:
  chinese_ner.path: /path/to/ontonotes4
  chinese_ner.corpus: own
  chinese_ner.format: columns
  resources: public
  chinese_ner.model.hidden_size: 256
  chinese_ner.model.dropout: 0.0
  chinese_ner.model.input_dropout: 0.05
  chinese_ner.training.optimiser: sgd
  chinese_ner.training.learning_rate: 0.1
  chinese_ner.training.halve_after: 3
  chinese_ner.training.least_learning_rate: 0.001
  chinese_ner.training.max_epochs: 150
  chinese_ner.training.patience: 150
  chinese_ner.training.warmup_steps: 0
  chinese_ner.training.averaging: 0.0
rows:
  chars:  # the paper: 60.25
    set:
      chinese_ner.encoder.name: null
      chinese_ner.transfer.layer: null
  chars_first:  # 67.15
    paper_difference: 6.90
    set:
      chinese_ner.encoder.name: null
      chinese_ner.transfer.layer: 1
  chars_last:  # 71.99
    paper_difference: 11.74
    set:
      chinese_ner.encoder.name: null
  bert:
    set:
      chinese_ner.transfer.layer: null
  bert_last:  # 81.21
    paper_difference: 20.96
