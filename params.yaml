# Every setting of the pipeline. Edit one here and run `dvc repro`, or try it without editing:
#   dvc exp run -S arguments.corpus=cec -S arguments.adversary.epsilon=0 score_arguments

resources: sample         # sample or public. With public, downloads replace the sample's parallel text, raw text,
                          # dictionaries and partner corpora. A `path` that you set yourself is always used.

# Event triggers and arguments: docs/arguments.md
arguments:
  corpus: sample          # sample, cec, bkee, casie, ecbplus, or own for the files at `path`: docs/corpora.md
  path: data/sample/zh    # a file or a folder
  format: null            # any in docs/formats.md; null tells it from the file's suffix
  encoding: null          # such as gbk; null detects it
  skip_bad: false         # skip and count malformed files and documents, instead of stopping
  tag_column: null        # which column holds the tags, from 1, if there are several

  device: auto            # auto, cpu, cuda or cuda:N
  passage_length: 0       # join sentences into passages of up to this many characters; 0 keeps them apart

  encoder:
    name: google-bert/bert-base-chinese  # a hub name or a folder; null learns character vectors
    revision: null        # a hub commit; null takes the cached one, or else the latest
    tuned_layers: 0       # how many top layers are fine-tuned; the output of those below is cached
    pooled_layers: 4      # a character's vector is the mean of at most this many top layers
    window: 512           # subwords; a longer passage is read in overlapping windows
    bfloat16: false       # fine-tune in bfloat16, which is faster only on processors that support it

  vectors:                # of Chinese words, used only with pretrained_words; as under coreference
    path: data/sample/zh
    format: null
    encoding: null
    most_words: 50000
    size: 100
    window: 5
    epochs: 2
    min_count: 5
    threads: 1
    seed: 1

  model:
    kind: bigru           # the paper's; or the baselines dmcnn, jrnn and jmee
    words: true           # add embeddings of each character's jieba word, and of its position in that word
    pretrained_words: false  # add that word's fixed vector
    word_size: 64         # of the word embedding
    place_size: 16        # of the position embedding, and of a part of speech's
    character_size: 128   # used only without an encoder
    hidden_size: 128      # of the recurrent layer, in each direction; dmcnn has twice as many filters
    dropout: 0.3
    threshold: null       # null decodes with Viterbi; a number keeps each span whose probability is above it

  adversary:
    epsilon: 10.0         # the norm of the adversarial perturbation of a passage; 0 turns it off

  training:
    seed: 1
    max_epochs: 40
    patience: 3           # stop after this many epochs with no better dev score
    batch_size: 16        # passages
    learning_rate: 0.003
    encoder_learning_rate: 0.00005  # for tuned layers
    least_steps: 12       # in an epoch: a smaller corpus is repeated
    warmup_steps: 50      # but at most a quarter of all the steps
    max_gradient_norm: 5.0
    averaging: 0.99       # decay of the moving average of the weights, which is what is saved; 0 turns it off

# The linker, which gives each argument to its trigger, trained after the tagger above: docs/arguments.md
links:
  learn: true             # false gives each argument to the nearest trigger
  model:
    hidden_size: 64       # of the LSTM, in each direction
    layers: 1
    dropout: 0.3
    threshold: 0.35       # link a pair whose confidence is above this
  training: {seed: 1, max_epochs: 12, patience: 2, least_steps: 12, batch_size: 16, learning_rate: 0.003, averaging: 0.99}

# Chinese entities through translation attention: docs/chinese-entities.md
chinese_ner:
  corpus: sample          # sample, weibo, uner-zh, or own for the files at `path`: docs/corpora.md
  path: data/sample/zh    # this and the next six: see arguments
  format: null
  encoding: null
  skip_bad: false
  tag_column: null
  device: auto
  passage_length: 0

  encoder:                # as under arguments
    name: google-bert/bert-base-chinese  # null reads fastText's vectors instead
    revision: null
    tuned_layers: 0
    pooled_layers: 4
    window: 512
    bfloat16: false

  vectors:                # used only without an encoder
    path: data/sample/zh  # your own text, or a fastText .bin or .vec file
    format: null          # bin, vec or a format of documents; null tells it from the suffix
    encoding: null        # such as gbk; null detects that of text, and reads a .vec as UTF-8
    size: 100             # this and the rest apply only when vectors are trained on text
    window: 5
    epochs: 2
    min_count: 5
    threads: 1            # fastText is reproducible only with one
    seed: 1

  transfer:
    layer: -1             # of the translator's attention: 1 is the first, -1 the last, null is no transfer
                          # (with null, set translation.translator to dictionary, so that none is trained)
    shuffled: false       # scramble the alignment, as a control

  english:                # used only with transfer
    tagger: dslim/bert-base-NER  # a hub name or a folder; or bilstm, our own, trained as below
    revision: null        # of a hub tagger

  bilstm:                 # used only if it is the English tagger
    path: data/sample/en  # your own English corpus of names
    format: null
    encoding: null
    skip_bad: false
    tag_column: null
    word_size: 50
    spelling_size: 50     # of the character CNN
    model:
      hidden_size: 128
      dropout: 0.5
    training:
      seed: 1
      max_epochs: 40
      patience: 3
      batch_size: 16
      learning_rate: 0.005
      averaging: 0.99

  model:
    hidden_size: 128      # of the LSTM, in each direction; the paper has 256
    dropout: 0.5          # of the LSTM's output
    input_dropout: null   # of the characters' vectors and the transferred states; null is `dropout`, and the paper has 0.05
    transfer_size: null   # normalise the transferred states and project them to this size; null, the paper's, does neither
    join: output          # where the transferred states are concatenated: the LSTM's output (the paper's), input, or both
    threshold: null       # as under arguments

  adversary:
    epsilon: 0.0          # as under arguments; the paper has none

  training:               # as under arguments, and:
    optimiser: adam       # or sgd
    halve_after: null     # halve the learning rate after this many epochs with no lower training loss
    least_learning_rate: 0.0  # stop when halving takes it below this
    seed: 1
    max_epochs: 40
    patience: 3
    batch_size: 16
    learning_rate: 0.005
    encoder_learning_rate: 0.00005
    least_steps: 12
    warmup_steps: 50
    max_gradient_norm: 5.0
    averaging: 0.99

# Event coreference with cross-lingual augmentation: docs/coreference.md
coreference:
  corpus: sample          # sample, casie, ecbplus, cec; or, at `path`, own, ace2005-en or ace2005-zh
  path: data/sample/en    # or data/sample/zh
  format: null            # jsonl, parquet, markup, conll2012, casie, ecbplus or ace; null tells it from the suffix
  encoding: null
  skip_bad: false
  fold: null              # 1 to 5 re-splits all documents, for five-fold cross-validation
  device: auto

  partner:                # the corpus in the other language, whose translations add examples
    corpus: auto          # a corpus as above, or null for none; auto is ACE's other language, or else chosen by `resources`
    path: data/sample
    format: null
    encoding: null
    skip_bad: false

  parser:
    library: spacy        # or stanza
    en: null              # a pipeline's name or folder; null is the library's default
    zh: null
  clause_words: heads     # a clause covers the trigger's heads up to the root (heads), or its direct dependents (dependents)

  vectors:                # as under chinese_ner, but for words
    en:
      path: data/sample/en  # your own text, a fastText .bin or .vec file, or GloVe's .txt
      format: null
      encoding: null
      most_words: 50000   # keep this many: the commonest in text, or the first in a file of vectors
      size: 300
      window: 5
      epochs: 2
      min_count: 10
      threads: 1
      seed: 1
    zh:
      path: data/sample/zh
      format: null
      encoding: null
      most_words: 50000
      size: 300
      window: 5
      epochs: 2
      min_count: 10
      threads: 1
      seed: 1

  encoder:                # a frozen encoder of mentions, for the neural kinds; the paper has none
    name: null            # a hub name or a folder
    revision: null
    pooled_layers: 4

  examples:               # which examples training uses; dev and test are unaffected
    augment: true         # add the partner's training documents, translated
    partner_weight: 0.1   # of such a document's loss, beside one of the corpus; the paper has 1
    drop_unpaired_documents: false  # leave out Chinese documents with no coreferent pair
    drop_mixed_pairs: false         # leave out pairs of different event types in Chinese documents
    least_survival: 90    # refuse to train if a smaller percentage of triggers survives translation

  model:
    kind: combined        # the paper's; or cnn, decomposable_attention, gated_attention, feedforward, maxent,
                          # same_stem, same_attributes
    cross_lingual: true   # the first four kinds also read each sentence's translation
    clauses: zh           # the language of the clauses that a neural kind compares: zh, en, both, or null for none
    features: matches     # matches is the paper's seven features and the distance; rich adds many more
    most_traits: 200      # with rich, the most features that describe a single mention
    second_pass: false    # a neural kind scores each pair again, given the first scores of the other pairs
    window: 20            # words read on each side of a trigger
    tag_size: 50
    distance_size: 100
    filters: 100          # for combined and cnn
    lstm_size: 50         # in each direction; also the size of each similarity layer
    hidden_size: 100      # of the ReLU layer; maxent has neither this nor dropout
    dropout: 0.5

  training:               # as under arguments
    seed: 1
    max_epochs: 30
    patience: 2
    batch_size: 8         # documents
    learning_rate: 0.002
    least_steps: 12
    warmup_steps: 0
    max_gradient_norm: 5.0
    averaging: 0.99

  clustering:
    method: ilp           # ilp (an integer linear program), closure or average_link
    threshold: null       # pairs above this probability favour one chain; null tunes it on dev, and the paper has 0.5
    most_mentions: 40     # with ilp, fall back to average_link if more mentions than this are connected
    types_apart: false    # score every pair of different types 0, as a model trained with drop_mixed_pairs needs

# Vietnamese entities by dictionary and adversarial transfer: docs/vietnamese-entities.md
vietnamese_ner:
  corpus: sample          # sample, wikiann, or own for the files at `path`: docs/corpora.md
  path: data/sample/vi    # these as under arguments
  format: null            # vlsp for VLSP 2016
  encoding: null
  skip_bad: false
  tag_column: null
  device: auto
  labelled: null          # how many training sentences keep their labels; null is all, and 0 hides dev's too

  source:                 # the labelled corpus that is transferred from
    language: en          # or zh
    corpus: auto          # a corpus's name; auto reads `path` if you set it, and otherwise the sample or WikiANN
    path: data/sample
    format: null
    encoding: null
    skip_bad: false
    tag_column: null

  vector_unit: word       # what a Vietnamese vector stands for: word or syllable
  vectors:                # as under coreference
    vi:
      path: data/sample/vi
      format: null
      encoding: null
      most_words: 50000
      size: 100
      window: 5
      epochs: 3
      min_count: 5
      threads: 1
      seed: 1
    en:
      path: data/sample/en
      format: null
      encoding: null
      most_words: 50000
      size: 100
      window: 5
      epochs: 3
      min_count: 5
      threads: 1
      seed: 1
    zh:
      path: data/sample/zh
      format: null
      encoding: null
      most_words: 50000
      size: 100
      window: 5
      epochs: 3
      min_count: 5
      threads: 1
      seed: 1

  dictionary:
    path: data/sample/dictionary  # your own file of two columns
    encoding: null
    wiktionary: true      # public dictionaries: for English and Chinese
    muse: true            # for English
    hanviet: true         # for Chinese

  word_adversary:         # learns a map between the two languages' vectors with no dictionary
    most_words: 10000     # the commonest of each language
    hidden_size: 256      # of the discriminator
    dropout: 0.1
    smoothing: 0.1
    discriminator_steps: 5  # for each step of the map, as in MUSE
    draws: 100            # of each word by the map's steps in an epoch, on average: MUSE's million in all
    control: false        # also try to recover a known rotation of the source's vectors, and report the precision
    training:             # as under arguments; early stopping uses the similarity of nearest neighbours
      optimiser: sgd
      seed: 1
      max_epochs: 5       # with public text, each takes four minutes on a CPU
      patience: 5
      batch_size: 64      # words of each language
      learning_rate: 0.1

  refinement:             # improves a map by inducing a dictionary from it, and fitting it again
    most_words: 10000     # the commonest words, among which pairs are induced
    rounds: 3             # 0 keeps the first map

  encoder:                # as under arguments; the paper has none
    name: null            # a multilingual one, such as google-bert/bert-base-multilingual-cased
    revision: null
    tuned_layers: 0
    pooled_layers: 4
    window: 512
    bfloat16: false

  model:
    alignment: both       # how the source's vectors are mapped: dictionary, adversary, both, or null for no map
    words: true           # use each word's pretrained vector
    characters: true      # use a character CNN over its spelling
    translations: true    # use the vectors of its dictionary translations
    nearest_words: false  # replace each source word by its nearest Vietnamese word, as a baseline
    fusion: attention     # or concatenation
    shared_encoder: attention   # the layer whose output the sentence discriminator sees: attention or bilstm
    context_encoder: attention  # the layer after it: attention, bilstm or null
    size: 64
    heads: 4              # of each attention layer
    dropout: 0.1
    word_dropout: 0.1     # the share of words whose vectors and translations training treats as unknown

  sentence_adversary:     # a discriminator between the two languages' sentences, used while the source is trained on
    weight: 0.2           # of its loss, beside the CRF's; 0 turns it off
    smoothing: 0.1

  schedule:
    order: joint          # joint, sequential (Vietnamese, then the source) or vietnamese (no source)
    vietnamese_share: 0.1 # in joint order, labelled Vietnamese is repeated up to this share of an epoch's labelled sentences
    lead_in_share: 0.3    # with no Vietnamese labels, prefix this share of source sentences with a word that is not a name
    self_training_rounds: 0  # rounds of retraining on the model's predictions for unlabelled sentences

  training:               # as under arguments
    seed: 1
    max_epochs: 30
    patience: 4
    batch_size: 128       # sentences
    learning_rate: 0.006
    encoder_learning_rate: 0.00005
    least_steps: 12
    warmup_steps: 30
    max_gradient_norm: 5.0
    averaging: 0.99

# Chinese to English and back: docs/translation.md
translation:
  translator: convolutional  # convolutional, hub, google, dictionary, or file for your own translations
  aligner: own            # own uses the translator's alignment; encoder and convolutional align any translator's output
  path: data/sample/zh-en # your own parallel text
  encoding: null          # of the text at `path`, such as gbk; null detects it

  folder: translations    # for translator: file; sentences go out here, and your translations come back

  device: auto
  beam_size: 4            # for convolutional and hub

  encoder:                # for aligner: encoder
    name: google-bert/bert-base-multilingual-cased
    revision: null
    depth: 8              # the layer whose states are compared
    pooled_layers: 1      # the mean of this many layers, down from that one

  convolutional:          # trained only as the translator or the aligner
    subwords: 6000        # at most, for each language
    dictionary_share: 0.6 # CC-CEDICT entries added for each pair of sentences
    bracketed_share: 0.2  # share of pairs in which a word is bracketed, so that it learns to keep markers
    joined_share: 0.5     # share of pairs that each epoch joins in twos, so that it learns long sentences
    guidance: 0.5         # weight of the loss of an added layer that learns a statistical word alignment; 0 adds none
    bfloat16: false       # train in bfloat16 on a CPU that supports it; a recent GPU always does
    model:
      layers: 4           # of the encoder, and of the decoder; the paper has 15
      width: 256
      kernel: 3
      dropout: 0.1
      word_dropout: 0.1   # the share of subwords that training blanks
    training:
      seed: 1
      max_epochs: 20      # with public text, each takes seconds on a GPU and half an hour on one core
      patience: 2
      batch_size: 6000    # subwords; a small corpus still gets ten batches
      learning_rate: 0.002
      warmup_steps: 300
      max_gradient_norm: 1.0
      averaging: 0.998

  hub:                    # for translator: hub
    zh_en:
      name: Helsinki-NLP/opus-mt-zh-en  # a hub name or a folder
      revision: null      # a hub commit, so not for a folder; null as under arguments
      prefix: ""          # put before each sentence, as T5 needs
      source_code: null   # the two languages, as NLLB, M2M100 and mBART-50 name them
      target_code: null
    en_zh:
      name: Helsinki-NLP/opus-mt-en-zh
      revision: null
      prefix: ">>cmn_Hans<< "  # this model's token for simplified Mandarin
      source_code: null
      target_code: null

  google:                 # for translator: google
    pause: 1.0            # seconds before each request
    retries: 7            # after a failed request, with exponential backoff

# The shipped model `news`, for all three languages: docs/models.md
news_model:
  corpora: sample         # public rebuilds it; sample takes two epochs over a few written texts, which shows
                          # only that the stages run
  device: auto
  precision: auto         # of the frozen layers and the teacher: int8, float32, or auto for int8 on an x86 CPU

  encoder:
    name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    depth: 8              # layers that are run, from the bottom
    tuned_layers: 8       # the top ones of those
    pooled_layers: 1
    window: 256           # subwords that are read at once
    bfloat16: false       # tune in bfloat16, which is faster only on processors that support it

  teacher:                # a tagger that labels the names in English Wikipedia; the model `casie` labels the Chinese
    name: dslim/bert-base-NER
    revision: d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc
    labels: [LOC, ORG, PER]
    texts: 6000           # lines in each language

  sources:                # passes over each in an epoch; 0 leaves one out
    ours-alt-en-vi: 0.5   # our labels on real news, by the corpus that its text is from
    ours-bkee: 0.5
    ours-cec: 0.5
    ours-vietnamese-mds: 0.5
    ours-wmt-news: 0.5
    ours-worldwide-newswire: 0.5
    ours-xinwen-lianbo: 0.5
    written: 0.3          # short texts for rare types, negations, plans and metaphors
    bkee: 0.07            # people's labels, mapped onto the schema
    m2e2: 0.25
    cec: 0.15
    ecbplus: 0.1
    meantime: 0.25
    propbank-ewt: 0.08    # these two also give episodes with types outside the schema
    geneva: 0.25
    written-types: 0.5    # schemas like a user's, with their examples: more episodes, in all three languages
    written-others: 0.5   # every event, as Other, with its status
    parallel: 0.04        # unlabelled translations, whose types should agree
    uner-zh: 0.4          # names alone
    worldwide-newswire: 0.05
    taught-wikipedia: 0.15  # with a teacher's names
    taught-wikipedia-zh: 0.15
    written-names: 0.25

  sampling:
    eventless: 0.6        # the share of sentences with no event that is drawn, from a source that has events
    respelt: 0.08         # the share that loses its case or its accents, and has them restored as a user's would
    labelled: 1.0         # the share of our real news that is used, for a learning curve

  # A span is kept if it is likelier than its threshold, which starts here and is tuned on dev.
  names: {hidden_size: 96, layers: 1, dropout: 0.1, threshold: 0.45}
  events: {hidden_size: 128, layers: 1, dropout: 0.1, trigger_threshold: 0.45, argument_threshold: 0.3}
  weights: {names: 0.6, triggers: 1.5, arguments: 0.5, status: 1.0, agreement: 1.0}  # of their losses

  training:               # as under arguments
    seed: 1
    max_epochs: 6
    batch_size: 24
    learning_rate: 0.0015
    encoder_learning_rate: 0.00018
    warmup_steps: 200
    linear_decay: true    # to a rate of 0 at the end of the last epoch, which is the one kept
    averaging: 0.997

  chains:                 # trained afterwards, on the events that the model finds
    written: 1.0          # passes over the written texts, for one over the real news
    model: {hidden_size: 64, dropout: 0.3, threshold: 0.45, by_type: true}  # by_type: one type and status a chain
    training: {seed: 1, max_epochs: 8, patience: 3, batch_size: 16, learning_rate: 0.003, averaging: 0.99}

# Small heads on a frozen encoder, for your own corpus (docs/own-corpus.md) and the shipped model `casie`
heads:
  corpora: sample         # own learns from the files at `path`; public rebuilds `casie`;
                          # sample gives each source a few articles, which shows only that the stages run
  path: data/sample/zh    # a file or a folder, for own
  format: null            # these four as under arguments, for the files at `path`
  encoding: null
  skip_bad: false
  tag_column: null

  start_from: null        # news, or a folder continued from it: train that further on your events (docs/own-types.md)
  keeps_types: true       # it still finds its own types, beside yours
  schema_file: null       # a schema that describes your types and roles; otherwise their names do
  continued: {seed: 1, max_epochs: 8, least_steps: 12, batch_size: 8, learning_rate: 0.001, warmup_steps: 50, linear_decay: true}

  held_out: null          # a category, such as CEC's 食物中毒, to score on and not learn from
  device: auto
  precision: auto         # of the encoder and the teacher: int8, float32, or auto for int8 on an x86 CPU

  encoder:
    name: google-bert/bert-base-multilingual-cased
    revision: 3f076fdb1ab68d5b2880cb87a0886f315b8146f8
    depth: 8              # layers that are run, from the bottom
    pooled_layers: 4      # a word's vector is the mean of at most this many top layers of those

  teacher:                # a tagger that labels the names in raw text; own does not use it
    name: dslim/bert-base-NER
    revision: d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc
    labels: [LOC, ORG, PER]  # which of its labels are kept
    texts: 3000           # at most, from each source of raw text; the sample has two

  # What the parts learn from. Each source has one of:
  #   corpus          a public corpus (docs/corpora.md), whose test split is never read; or own, for heads.path
  #   path            your files, with format, encoding, skip_bad and tag_column if they need them
  #   copy_of         another source's articles, to be used in another way
  # and may have:
  #   language        for documents that name none; otherwise it is detected
  #   stand_in        the source whose articles replace a public corpus in the sample
  #   has_test        false holds out only dev from the files at `path`, and learns from the rest
  #   has_categories  true if ids start with a category and a slash, so that `held_out` applies
  #   chains          a file that gives the events their chains
  #   model_labelled  true if a model made the labels: an events part learns the words, but not that model's habits
  #   links_only      true teaches only which argument belongs to which trigger, and is not scored
  #   roles           new names for its roles; `other_roles` is the name for all the rest
  #   labeller        for raw text: teacher, or self for a second training on the part's own predictions
  # Raw text is the documents at `path` or, in a public corpus, the lines of the `files` that match:
  #   min_length, max_length  of a text that is used, in characters
  #   translates      the source that it translates line by line, whose names are projected onto it
  sources:
    own: {corpus: own, language: null, has_categories: true}
    news-zh: {path: data/news/train/zh, language: zh, has_test: false, model_labelled: true}
    news-en: {path: data/news/train/en, language: en, has_test: false, model_labelled: true}
    news-vi: {path: data/news/train/vi, language: vi, has_test: false, model_labelled: true}
    names-en: {path: data/news/names/en, language: en, has_test: false, model_labelled: true}
    uner-zh: {corpus: uner-zh, stand_in: news-zh}
    casie: {corpus: casie, stand_in: news-en}
    taught-news: {corpus: alt-en-vi, files: examples/data/train.en, language: en, labeller: teacher, stand_in: news-en}
    taught-vi: {corpus: alt-en-vi, files: examples/data/train.vi, language: vi, labeller: teacher, translates: taught-news, stand_in: news-en}
    taught-wikipedia: {corpus: wikipedia-en, format: wikiextractor, min_length: 101, max_length: 399, language: en, labeller: teacher, stand_in: news-en}

  # The parts that make up each model; the folder runs `news`, or else the first model.
  # Of one kind, the first part that learnt a language serves it.
  models:
    casie: [names, casie_events, casie_chains]
    own: [own_names, own_events, own_chains]  # built instead, with corpora: own; a part with nothing to learn is skipped

  # Each part is one head:
  #   kind         names, events or chains
  #   sources      how many passes over each in an epoch; 0 leaves one out
  #   events_from  the parts whose predicted events a chains part learns on; the first that learnt a language serves it
  #   model        A span, link or chain is kept if it is likelier than its threshold, which starts here and is tuned on dev.
  #                roles_by_link lets one span have a different role in each event; null does so if the corpus does.
  #                epsilon is the length of the adversary's perturbation; 0 turns it off.
  #   training     as under arguments
  parts:
    names:
      kind: names
      labels: [LOC, ORG, PER]  # null learns every label of its sources
      sources: {uner-zh: 1, news-zh: 1, news-en: 1, names-en: 1, news-vi: 2, taught-news: 0.5, taught-wikipedia: 1, taught-vi: 1}
      model: {hidden_size: 128, layers: 1, dropout: 0.2, threshold: 0.45}
      training: {seed: 1, max_epochs: 7, patience: 2, batch_size: 32, learning_rate: 0.003, warmup_steps: 50, averaging: 0.995}
    casie_events:
      kind: events
      sources: {casie: 1}
      model: {hidden_size: 128, layers: 1, dropout: 0.2, roles_by_link: true, epsilon: 0.0, trigger_threshold: 0.35, argument_threshold: 0.15, link_threshold: 0.25}
      training: {seed: 1, max_epochs: 7, patience: 2, batch_size: 32, learning_rate: 0.003, warmup_steps: 50, averaging: 0.995}
    casie_chains:
      kind: chains
      events_from: [casie_events]
      sources: {casie: 1}
      model: {hidden_size: 64, dropout: 0.3, threshold: 0.5}
      training: {seed: 1, max_epochs: 12, patience: 3, batch_size: 8, learning_rate: 0.003, averaging: 0.99}
    own_names:
      kind: names
      labels: null
      sources: {own: 1}
      model: {hidden_size: 128, layers: 1, dropout: 0.2, threshold: 0.45}
      training: {seed: 1, max_epochs: 40, patience: 4, least_steps: 12, batch_size: 8, learning_rate: 0.003, warmup_steps: 10, averaging: 0.99}
    own_events:
      kind: events
      sources: {own: 1}
      model: {hidden_size: 128, layers: 1, dropout: 0.2, roles_by_link: null, epsilon: 0.0, trigger_threshold: 0.4, argument_threshold: 0.35, link_threshold: 0.3}
      training: {seed: 1, max_epochs: 40, patience: 4, least_steps: 12, batch_size: 8, learning_rate: 0.003, warmup_steps: 10, averaging: 0.99}
    own_chains:
      kind: chains
      events_from: [own_events]
      sources: {own: 1}
      model: {hidden_size: 64, dropout: 0.3, threshold: 0.45}
      training: {seed: 1, max_epochs: 40, patience: 8, least_steps: 12, batch_size: 4, learning_rate: 0.003, averaging: 0.99}

# Names, events and chains from raw text, scored with nothing gold: docs/models.md
extraction:
  corpus: sample          # sample, own, or a corpus that docs/models.md lists
  path: data/sample/news  # a file or a folder, for own
  format: null            # these four as under arguments, for the files at `path`
  encoding: null
  skip_bad: false
  tag_column: null
  spelling: null          # lower, title, upper or unaccented rewrites the text in that way

  model: news             # news, casie, or a trained folder
  allow_google: false     # let a model that was trained with Google Translate send the text there
  precision: auto         # of the model's encoder: auto, int8 or float32; a paper's model runs in float32
  device: auto            # auto, cpu, cuda or cuda:N

  baseline: null          # lexicon, rules or spacy, in place of parts of the model

# Trials of event types that the model has never seen: docs/own-types.md
own_types:
  corpus: written         # written, geneva, fewfc or casie
  split: dev              # the one that is scored: dev or test
  method: schema          # as `extract --schema` does; continued, as heads.start_from; or the baselines from_nothing and lexicon
  examples: 5             # sentences for each type; 0 leaves the descriptions alone, and null takes all of train
  example_language: null  # zh, en or vi takes them from that language alone

  model: news             # or a folder continued from it
  precision: auto
  device: auto
  # As heads.continued; the seed also draws the examples.
  training: {seed: 1, max_epochs: 8, least_steps: 12, batch_size: 8, learning_rate: 0.001, warmup_steps: 50, linear_decay: true}

# Stories and clusters across documents: docs/merging.md
merging:
  corpora: sample         # public rebuilds the shipped merger; sample takes a few written stories
  scored: happenings      # with public, also ecbplus, ecbplus_raw, vietnamese_mds, alt, times_en, times_zh or times_vi
  baseline: null          # lemma joins the triggers that share one, within stories made by TF-IDF

  model: news             # these four as under extraction, for the model that finds the events
  allow_google: false
  precision: auto
  device: auto

  encoder:                # only its subwords' embeddings are used
    name: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    pooled_layers: 1
  width: 128              # of the vectors, once they are aligned

  # Each article, and each chain, is scored against this many neighbours. The thresholds are tuned on dev.
  stories: {hidden_size: 16, dropout: 0.0, neighbours: 20, threshold: 0.5}
  clusters: {hidden_size: 64, dropout: 0.2, neighbours: 32, threshold: 0.5}
  training: {seed: 1, max_epochs: 6, least_steps: 50, batch_size: 256, learning_rate: 0.005, linear_decay: true}
