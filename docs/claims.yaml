# The source of the table in claims.md. Each claim is that `row` leads `over` in `study`, by `paper` points there.
Arguments:
  page: arguments.md
  lacks: the paper's split and settings, and the three baselines' own papers.
  claims:
    - {says: BERT helps, study: arguments, row: full, over: no_bert, paper: 7.9}
    - {says: Words help, study: arguments, row: full, over: no_words, paper: 3.1}
    - {says: The adversary helps, study: arguments, row: full, over: no_adversary, paper: 0.6}
    - {says: It beats DMCNN, study: arguments, row: full, over: dmcnn, paper: 10.4}
    - {says: It beats JRNN, study: arguments, row: full, over: jrnn, paper: 8.9}
    - {says: It beats JMEE, study: arguments, row: full, over: jmee, paper: 4.6}
Chinese entities:
  page: chinese-entities.md
  lacks: a good translator (the paper's has 15 layers and learnt from the UN's corpus), Flair's tagger, and OntoNotes 4.
  claims:
    - {says: Transfer helps characters, study: chinese_ner, row: chars_last, over: chars, paper: 30}
    - {says: BERT beats characters, study: chinese_ner, row: bert, over: chars, paper: 37.0}
    - {says: Transfer helps BERT, study: chinese_ner, row: bert_last, over: bert, paper: 2.1}
    - {says: The last layer's attention beats the first's, study: chinese_ner, row: chars_fourth, over: chars_first}
Coreference:
  page: coreference.md
  lacks: ACE 2005, whose two languages share their sources and guidelines, and Google Translate.
  claims:
    - {says: It beats Liu's model, study: coreference, row: full, over: maxent}
    - {says: It beats Krause's, study: coreference, row: full, over: cnn}
    - {says: It beats Fang's, study: coreference, row: full, over: decomposable_attention, paper: 4.34}
    - {says: Clauses help, study: coreference, row: clauses, over: sentences, paper: 3.17}
    - {says: Translated examples help, study: coreference, row: augmented, over: clauses, paper: 1.56}
    - {says: Reading both languages helps, study: coreference, row: full, over: augmented, paper: 2.54}
    - {says: Translated examples help Chinese, study: coreference_chinese, row: augmented, over: base, paper: 1.42}
    - {says: Reading both helps Chinese, study: coreference_chinese, row: full, over: augmented, paper: 4.13}
    - {says: Huan's model is better in Chinese, study: coreference_chinese, row: huan, over: full}
Vietnamese entities:
  page: vietnamese-entities.md
  lacks: the paper's corpus of news, and word vectors from more than 100 MB of text.
  claims:
    - {says: "From English, it beats sharing alone", study: vietnamese_ner_zero, row: full, over: multitask, paper: 21.16}
    - {says: So it does from Chinese, study: vietnamese_ner_zero, row: full_zh, over: multitask_zh, paper: 33.27}
    - {says: It beats two adversaries alone, study: vietnamese_ner_zero, row: full, over: two_adversaries}
    - {says: It beats the dictionary alone, study: vietnamese_ner_zero, row: full, over: dictionary}
    - {says: Translations help, study: vietnamese_ner_zero, row: full, over: no_dictionary}
    - {says: Characters help, study: vietnamese_ner_zero, row: full, over: no_characters}
    - {says: The sentence adversary helps, study: vietnamese_ner_zero, row: full, over: no_sentence_adversary}
    - {says: English helps 100 labelled sentences, study: vietnamese_ner_few, row: full, over: monolingual, paper: 19.61}
    - {says: So does Chinese, study: vietnamese_ner_few, row: full_zh, over: monolingual, paper: 18.73}
