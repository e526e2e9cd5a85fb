# A stage depends on its parameters, its data, its script and the packages that the script imports
# for it. tests/test_stages.py holds the params and the packages against the code.
stages:
  identify_folders:
    desc: Note the contents of each folder that is named as an encoder, translator, parser or source
    cmd: python -m stages.identify folders
    always_changed: true
    outs: [data/folders/arguments_encoder, data/folders/chinese_ner_encoder, data/folders/coreference_encoder,
      data/folders/vietnamese_ner_encoder, data/folders/heads_encoder, data/folders/english_tagger,
      data/folders/teacher, data/folders/translator, data/folders/parser, data/folders/heads_sources,
      data/folders/heads_start, data/folders/news_model, data/folders/merging_encoder]

  # Event triggers and arguments

  prepare_arguments:
    desc: Fetch, read, split and audit the corpus, and learn or read any pretrained word vectors
    cmd: python -m stages.prepare arguments
    params: [arguments.corpus, arguments.path, arguments.format, arguments.encoding, arguments.skip_bad,
      arguments.tag_column, arguments.vectors, arguments.model.pretrained_words, resources]
    deps: ["${arguments.path}", "${arguments.vectors.path}",
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora,
      src/crossevent/papers/vectors]
    outs: [data/arguments/corpus, data/arguments/vectors, data/arguments/audit.txt]
    metrics: [metrics/audit/arguments.json: {cache: false}]

  encode_arguments:
    desc: Cache the output of the encoder's frozen layers
    cmd: python -m stages.encode tagger arguments
    params: [arguments.encoder, arguments.passage_length, arguments.device]
    deps: [data/arguments/corpus, data/folders/arguments_encoder,
      stages/encode.py, src/crossevent/core, src/crossevent/text, src/crossevent/layers]
    outs: [data/arguments/features]

  train_arguments:
    desc: Train the tagger, and then its linker
    cmd: python -m stages.train arguments
    params: [arguments.model, arguments.adversary, arguments.training, arguments.passage_length, arguments.device,
      links.learn, links.model, links.training]
    deps: [data/arguments/corpus, data/arguments/features, data/arguments/vectors,
      stages/train.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/arguments,
      src/crossevent/papers/vectors]
    outs: [data/arguments/model, data/arguments/curves.csv, data/arguments/training.json]

  predict_arguments:
    desc: Tag the dev and test documents
    cmd: python -m stages.predict arguments
    params: [arguments.device]
    deps: [data/arguments/corpus, data/arguments/features, data/arguments/model,
      stages/predict.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/arguments,
      src/crossevent/papers/vectors]
    outs: [data/arguments/predictions]

  score_arguments:
    desc: Score the predictions
    cmd: python -m stages.score arguments
    deps: [data/arguments/corpus, data/arguments/predictions,
      stages/score.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring]
    outs: [data/arguments/counts.json,
      metrics/headline/arguments.json: {cache: false}]
    metrics: [metrics/arguments.json: {cache: false}]

  # Translation

  prepare_translation:
    desc: Fetch, read and split the parallel text
    cmd: python -m stages.prepare translation
    params: [resources, translation.path, translation.encoding, translation.translator, translation.aligner]
    deps: ["${translation.path}",
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora, src/crossevent/layers,
      src/crossevent/papers/translation]
    outs: [data/translation/corpus, data/translation/alignments, data/translation/needs_training.json]

  train_translator:
    foreach: [zh_en, en_zh]
    do:
      desc: Train the convolutional translator, if the settings use it
      cmd: python -m stages.train translator ${item}
      params: [translation.convolutional, translation.device]
      deps: [data/translation/corpus, data/translation/needs_training.json,
        stages/train.py, src/crossevent/core, src/crossevent/text, src/crossevent/layers, src/crossevent/training,
        src/crossevent/papers/translation]
      outs: ["data/translation/${item}/model", "data/translation/${item}/curves.csv"]

  score_translation:
    desc: Score the chosen translator's text, markers and alignment
    cmd: python -m stages.score translation
    params: [translation.translator, translation.aligner, translation.beam_size, translation.hub, translation.google,
      translation.folder, translation.encoder, translation.device]
    deps: [data/translation/corpus, data/translation/alignments, data/translation/zh_en/model,
      data/translation/en_zh/model, data/folders/translator,
      stages/score.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/papers/translation]
    outs: [metrics/headline/translation.json: {cache: false}]
    metrics: [metrics/translation.json: {cache: false}]

  # Chinese entities

  prepare_chinese_ner:
    desc: Fetch, read, split and audit the corpus; read the text for the vectors and the English tagger
    cmd: python -m stages.prepare chinese_ner
    params: [resources, chinese_ner.corpus, chinese_ner.path, chinese_ner.format, chinese_ner.encoding,
      chinese_ner.skip_bad, chinese_ner.tag_column, chinese_ner.encoder, chinese_ner.vectors, chinese_ner.english,
      chinese_ner.bilstm, chinese_ner.transfer, translation.translator, translation.aligner, translation.path]
    deps: ["${chinese_ner.path}", "${chinese_ner.vectors.path}", "${chinese_ner.bilstm.path}",
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora, src/crossevent/layers,
      src/crossevent/papers/chinese_ner, src/crossevent/papers/translation, src/crossevent/papers/vectors]
    outs: [data/chinese_ner/corpus, data/chinese_ner/audit.txt, data/chinese_ner/text/vectors,
      data/chinese_ner/text/bilstm, data/chinese_ner/needs/translation.json]
    metrics: [metrics/audit/chinese_ner.json: {cache: false}]

  train_character_vectors:
    desc: Train fastText, or read the user's vectors, if there is no encoder
    cmd: python -m stages.embed characters
    params: [chinese_ner.vectors]
    deps: [data/chinese_ner/text/vectors, "${chinese_ner.vectors.path}",
      stages/embed.py, src/crossevent/core, src/crossevent/text, src/crossevent/papers/vectors]
    outs: [data/chinese_ner/vectors]

  train_english_tagger:
    desc: Train our own English tagger, if it is the chosen one
    cmd: python -m stages.train english_tagger
    params: [chinese_ner.bilstm, chinese_ner.device]
    deps: [data/chinese_ner/text/bilstm,
      stages/train.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/chinese_ner,
      src/crossevent/papers/translation, src/crossevent/papers/vectors]
    outs: [data/chinese_ner/bilstm]

  encode_chinese_ner:
    desc: Cache the output of the encoder's frozen layers
    cmd: python -m stages.encode tagger chinese_ner
    params: [chinese_ner.encoder, chinese_ner.passage_length, chinese_ner.device]
    deps: [data/chinese_ner/corpus, data/folders/chinese_ner_encoder,
      stages/encode.py, src/crossevent/core, src/crossevent/text, src/crossevent/layers]
    outs: [data/chinese_ner/features]

  translate_chinese_ner:
    desc: Translate the corpus into English, with every layer's attention
    cmd: python -m stages.translate chinese_ner
    params: [chinese_ner.passage_length, translation.translator, translation.aligner, translation.beam_size,
      translation.hub, translation.google, translation.folder, translation.encoder, translation.device]
    deps: [data/chinese_ner/corpus, data/chinese_ner/needs/translation.json, data/translation/zh_en/model,
      data/folders/translator,
      stages/translate.py, src/crossevent/core, src/crossevent/text, src/crossevent/layers, src/crossevent/training,
      src/crossevent/components, src/crossevent/papers/chinese_ner, src/crossevent/papers/translation]
    outs: [data/chinese_ner/translations]

  tag_translations:
    desc: Keep the English tagger's last hidden states
    cmd: python -m stages.transfer tag
    params: [chinese_ner.english, chinese_ner.device]
    deps: [data/chinese_ner/translations, data/chinese_ner/bilstm, data/folders/english_tagger,
      stages/transfer.py, src/crossevent/core, src/crossevent/text, src/crossevent/layers, src/crossevent/training,
      src/crossevent/components, src/crossevent/papers/chinese_ner, src/crossevent/papers/translation]
    outs: [data/chinese_ner/english]

  transfer_chinese_ner:
    desc: Carry those states to the characters through one layer's attention
    cmd: python -m stages.transfer project
    params: [chinese_ner.transfer, chinese_ner.passage_length]
    deps: [data/chinese_ner/corpus, data/chinese_ner/translations, data/chinese_ner/english,
      stages/transfer.py, src/crossevent/core, src/crossevent/text, src/crossevent/layers, src/crossevent/training,
      src/crossevent/components, src/crossevent/papers/chinese_ner, src/crossevent/papers/translation]
    outs: [data/chinese_ner/transferred]

  train_chinese_ner:
    desc: Train the tagger
    cmd: python -m stages.train chinese_ner
    params: [chinese_ner.model, chinese_ner.adversary, chinese_ner.training, chinese_ner.passage_length,
      chinese_ner.device]
    deps: [data/chinese_ner/corpus, data/chinese_ner/features, data/chinese_ner/vectors, data/chinese_ner/transferred,
      data/chinese_ner/bilstm, data/translation/zh_en/model,
      stages/train.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/chinese_ner,
      src/crossevent/papers/translation, src/crossevent/papers/vectors]
    outs: [data/chinese_ner/model, data/chinese_ner/curves.csv, data/chinese_ner/training.json]

  predict_chinese_ner:
    desc: Tag the dev and test documents
    cmd: python -m stages.predict chinese_ner
    params: [chinese_ner.device]
    deps: [data/chinese_ner/corpus, data/chinese_ner/features, data/chinese_ner/transferred, data/chinese_ner/model,
      stages/predict.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/chinese_ner,
      src/crossevent/papers/translation, src/crossevent/papers/vectors]
    outs: [data/chinese_ner/predictions]

  score_chinese_ner:
    desc: Score the predictions
    cmd: python -m stages.score chinese_ner
    deps: [data/chinese_ner/corpus, data/chinese_ner/predictions,
      stages/score.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring]
    outs: [data/chinese_ner/counts.json,
      metrics/headline/chinese_ner.json: {cache: false}]
    metrics: [metrics/chinese_ner.json: {cache: false}]

  # Event coreference

  prepare_coreference:
    desc: Fetch, read, split and audit the corpus; read its partner and the text for the vectors
    cmd: python -m stages.prepare coreference
    params: [resources, coreference.corpus, coreference.path, coreference.format, coreference.encoding,
      coreference.skip_bad, coreference.fold, coreference.partner, coreference.vectors, coreference.encoder,
      coreference.examples, coreference.model, translation.translator, translation.aligner, translation.path]
    deps: ["${coreference.path}", "${coreference.partner.path}", "${coreference.vectors.en.path}",
      "${coreference.vectors.zh.path}", data/cec-chains,
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora, src/crossevent/scoring,
      src/crossevent/layers, src/crossevent/papers/coreference, src/crossevent/papers/translation,
      src/crossevent/papers/vectors]
    outs: [data/coreference/corpus, data/coreference/audit.txt, data/coreference/partner, data/coreference/text/en,
      data/coreference/text/zh, data/coreference/needs/translation.json]
    metrics: [metrics/audit/coreference.json: {cache: false}, metrics/cec_chains.json: {cache: false}]

  train_word_vectors:
    foreach: {en: "${coreference.vectors.en.path}", zh: "${coreference.vectors.zh.path}"}
    do:
      desc: Train fastText, or read the user's vectors
      cmd: python -m stages.embed words coreference ${key}
      params: ["coreference.vectors.${key}"]
      deps: ["data/coreference/text/${key}", "${item}",
        stages/embed.py, src/crossevent/core, src/crossevent/text, src/crossevent/papers/vectors]
      outs: ["data/coreference/vectors/${key}"]

  translate_coreference:
    desc: Translate each mention's sentence, with its trigger in brackets
    cmd: python -m stages.translate coreference
    params: [translation.translator, translation.aligner, translation.beam_size, translation.hub, translation.google,
      translation.folder, translation.encoder, translation.device]
    deps: [data/coreference/corpus, data/coreference/partner, data/translation/zh_en/model,
      data/translation/en_zh/model, data/folders/translator,
      stages/translate.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/papers/coreference, src/crossevent/papers/translation]
    outs: [data/coreference/translated/corpus, data/coreference/translated/partner]

  parse_coreference:
    foreach: [corpus, partner]
    do:
      desc: Parse those sentences and their translations
      cmd: python -m stages.parse sentences ${item}
      params: [coreference.parser, coreference.device]
      deps: ["data/coreference/${item}", "data/coreference/translated/${item}", data/folders/parser,
        stages/parse.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
        src/crossevent/papers/coreference, src/crossevent/papers/translation]
      outs: ["data/coreference/parses/${item}"]

  extract_clauses:
    desc: Find each mention's event clause
    cmd: python -m stages.parse clauses
    params: [coreference.clause_words]
    deps: [data/coreference/corpus, data/coreference/translated/corpus, data/coreference/parses/corpus,
      data/coreference/partner, data/coreference/translated/partner, data/coreference/parses/partner,
      stages/parse.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/papers/coreference, src/crossevent/papers/translation]
    outs: [data/coreference/clauses]

  encode_coreference:
    desc: Cache a pretrained encoder's view of each mention, if the model has one
    cmd: python -m stages.encode coreference
    params: [coreference.encoder, coreference.examples.augment, coreference.device]
    deps: [data/coreference/corpus, data/coreference/partner, data/coreference/translated/partner,
      data/folders/coreference_encoder,
      stages/encode.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/papers/coreference, src/crossevent/papers/translation]
    outs: [data/coreference/encoded]

  train_coreference:
    desc: Train the pair scorer
    cmd: python -m stages.train coreference
    params: [coreference.model, coreference.examples, coreference.training, coreference.device]
    deps: [data/coreference/corpus, data/coreference/partner, data/coreference/clauses, data/coreference/encoded,
      data/coreference/vectors/en, data/coreference/vectors/zh,
      stages/train.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/coreference,
      src/crossevent/papers/translation, src/crossevent/papers/vectors]
    outs: [data/coreference/network, data/coreference/curves.csv, data/coreference/training.json]

  predict_coreference:
    desc: Chain the dev and test mentions, and store the whole model
    cmd: python -m stages.predict coreference
    params: [coreference.clustering, coreference.device]
    deps: [data/coreference/corpus, data/coreference/clauses, data/coreference/encoded, data/coreference/network,
      data/coreference/vectors/en, data/coreference/vectors/zh, data/translation/zh_en/model,
      data/translation/en_zh/model,
      stages/predict.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/coreference,
      src/crossevent/papers/translation, src/crossevent/papers/vectors]
    outs: [data/coreference/predictions, data/coreference/model]

  score_coreference:
    desc: Score the predictions
    cmd: python -m stages.score coreference
    deps: [data/coreference/corpus, data/coreference/predictions, data/coreference/clauses,
      data/coreference/needs/translation.json,
      stages/score.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/papers/coreference, src/crossevent/papers/translation]
    outs: [data/coreference/counts.json, data/coreference/notes.json,
      metrics/headline/coreference.json: {cache: false}]
    metrics: [metrics/coreference.json: {cache: false}]

  # Vietnamese entities

  prepare_vietnamese_ner:
    desc: Fetch, read, split and audit the corpus, and hide labels; read the source, the text and the dictionary
    cmd: python -m stages.prepare vietnamese_ner
    params: [resources, vietnamese_ner.corpus, vietnamese_ner.path, vietnamese_ner.format, vietnamese_ner.encoding,
      vietnamese_ner.skip_bad, vietnamese_ner.tag_column, vietnamese_ner.labelled, vietnamese_ner.source,
      vietnamese_ner.vector_unit, vietnamese_ner.vectors, vietnamese_ner.dictionary, vietnamese_ner.encoder,
      vietnamese_ner.model, vietnamese_ner.schedule]
    deps: ["${vietnamese_ner.path}", "${vietnamese_ner.source.path}", "${vietnamese_ner.dictionary.path}",
      "${vietnamese_ner.vectors.vi.path}", "${vietnamese_ner.vectors.en.path}", "${vietnamese_ner.vectors.zh.path}",
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora, src/crossevent/layers,
      src/crossevent/papers/vectors, src/crossevent/papers/vietnamese_ner]
    outs: [data/vietnamese_ner/corpus, data/vietnamese_ner/audit.txt, data/vietnamese_ner/visible,
      data/vietnamese_ner/source, data/vietnamese_ner/dictionary.json, data/vietnamese_ner/needs/pair.json,
      data/vietnamese_ner/text/vi, data/vietnamese_ner/text/en, data/vietnamese_ner/text/zh]
    metrics: [metrics/audit/vietnamese_ner.json: {cache: false}]

  train_transfer_vectors:
    foreach:
      vi: ${vietnamese_ner.vectors.vi.path}
      en: ${vietnamese_ner.vectors.en.path}
      zh: ${vietnamese_ner.vectors.zh.path}
    do:
      desc: Train fastText, or read the user's vectors
      cmd: python -m stages.embed words vietnamese_ner ${key}
      params: ["vietnamese_ner.vectors.${key}"]
      deps: ["data/vietnamese_ner/text/${key}", "${item}",
        stages/embed.py, src/crossevent/core, src/crossevent/text, src/crossevent/papers/vectors]
      outs: ["data/vietnamese_ner/vectors/${key}"]

  align_vectors:
    desc: Map the source's vectors onto Vietnamese, by an adversary and by the dictionary, and measure the maps
    cmd: python -m stages.align vietnamese_ner
    params: [vietnamese_ner.word_adversary, vietnamese_ner.refinement, vietnamese_ner.device]
    deps: [data/vietnamese_ner/vectors/vi, data/vietnamese_ner/vectors/en, data/vietnamese_ner/vectors/zh,
      data/vietnamese_ner/dictionary.json, data/vietnamese_ner/needs/pair.json,
      stages/align.py, src/crossevent/core, src/crossevent/text, src/crossevent/layers, src/crossevent/training,
      src/crossevent/papers/vectors, src/crossevent/papers/vietnamese_ner]
    outs: [data/vietnamese_ner/maps.safetensors, data/vietnamese_ner/adversary.safetensors,
      data/vietnamese_ner/adversary.csv]
    metrics: [metrics/vietnamese_alignment.json: {cache: false}]

  encode_vietnamese_ner:
    desc: Cache the output of the encoder's frozen layers, if the model has one
    cmd: python -m stages.encode vietnamese_ner
    params: [vietnamese_ner.encoder, vietnamese_ner.device]
    deps: [data/vietnamese_ner/corpus, data/vietnamese_ner/source, data/folders/vietnamese_ner_encoder,
      stages/encode.py, src/crossevent/core, src/crossevent/text, src/crossevent/layers]
    outs: [data/vietnamese_ner/features]

  train_vietnamese_ner:
    desc: Train the tagger, which sees only the visible labels
    cmd: python -m stages.train vietnamese_ner
    params: [vietnamese_ner.model, vietnamese_ner.sentence_adversary, vietnamese_ner.schedule, vietnamese_ner.training,
      vietnamese_ner.device]
    deps: [data/vietnamese_ner/visible, data/vietnamese_ner/source, data/vietnamese_ner/features,
      data/vietnamese_ner/vectors/vi, data/vietnamese_ner/vectors/en, data/vietnamese_ner/vectors/zh,
      data/vietnamese_ner/dictionary.json, data/vietnamese_ner/needs/pair.json, data/vietnamese_ner/maps.safetensors,
      stages/train.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/vectors,
      src/crossevent/papers/vietnamese_ner]
    outs: [data/vietnamese_ner/model, data/vietnamese_ner/curves.csv, data/vietnamese_ner/training.json]

  predict_vietnamese_ner:
    desc: Tag the dev and test documents
    cmd: python -m stages.predict vietnamese_ner
    params: [vietnamese_ner.device]
    deps: [data/vietnamese_ner/corpus, data/vietnamese_ner/features, data/vietnamese_ner/model,
      stages/predict.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/vectors,
      src/crossevent/papers/vietnamese_ner]
    outs: [data/vietnamese_ner/predictions]

  score_vietnamese_ner:
    desc: Score the predictions
    cmd: python -m stages.score vietnamese_ner
    deps: [data/vietnamese_ner/corpus, data/vietnamese_ner/predictions,
      stages/score.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring]
    outs: [data/vietnamese_ner/counts.json,
      metrics/headline/vietnamese_ner.json: {cache: false}]
    metrics: [metrics/vietnamese_ner.json: {cache: false}]

  # The model `news`

  prepare_news_model:
    desc: Fetch, read and map each source, have the teacher label raw text, and count spellings
    cmd: python -m stages.prepare news_model
    params: [news_model.corpora, news_model.teacher, news_model.precision, news_model.device]
    deps: [data/news-events, data/news, data/folders/news_model,
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/models/casie/names]
    outs: [data/news_model/corpus]

  train_news_model:
    desc: Tune the encoder's top layers together with the heads for names and events
    cmd: python -m stages.train news_model
    params: [news_model.corpora, news_model.sources, news_model.sampling, news_model.encoder, news_model.names,
      news_model.events, news_model.weights, news_model.training, news_model.precision, news_model.device]
    deps: [data/news_model/corpus, data/folders/news_model,
      stages/train.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components]
    outs: [data/news_model/tuned, data/news_model/curves.csv, data/news_model/counts.json,
      data/news_model/training.json]

  bundle_news_model:
    desc: Choose thresholds and calibrate on dev, train the chains, and gather one model's folder
    cmd: python -m stages.bundle news_model
    params: [news_model.corpora, news_model.sources, news_model.chains, news_model.precision, news_model.device]
    deps: [data/news_model/corpus, data/news_model/tuned,
      stages/bundle.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components]
    outs: [data/news_model/model]
    metrics: [metrics/news_model.json: {cache: false}]

  # Heads on a frozen encoder

  prepare_heads:
    desc: Fetch and read each source, and have the teacher label raw text
    cmd: python -m stages.prepare heads
    params: [heads.corpora, heads.path, heads.format, heads.encoding, heads.skip_bad, heads.tag_column,
      heads.sources, heads.teacher, heads.precision, heads.device]
    deps: ["${heads.path}", data/news, data/cec-chains, data/folders/heads_sources, data/folders/teacher,
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components]
    outs: [data/heads/corpus]

  encode_heads:
    desc: Run the shared encoder over every source
    cmd: python -m stages.encode heads
    params: [heads.start_from, heads.encoder, heads.precision, heads.device]
    deps: [data/heads/corpus, data/folders/heads_encoder,
      stages/encode.py, src/crossevent/core, src/crossevent/text, src/crossevent/layers]
    outs: [data/heads/features]

  train_heads:
    desc: Train each part whose settings or data have changed, or train a whole model further
    cmd: python -m stages.train heads
    params: [heads.corpora, heads.sources, heads.models, heads.parts, heads.held_out, heads.start_from,
      heads.keeps_types, heads.schema_file, heads.continued, heads.precision, heads.device]
    deps: [data/heads/corpus, data/heads/features, data/folders/heads_start,
      stages/train.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components]
    outs: [data/heads/parts, data/heads/scores]

  bundle_heads:
    desc: Gather the parts into one model's folder
    cmd: python -m stages.bundle heads
    params: [heads.corpora, heads.models, heads.start_from]
    deps: [data/heads/parts, data/heads/scores,
      stages/bundle.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components]
    outs: [data/heads/model]
    metrics: [metrics/heads.json: {cache: false}]

  # Scoring a model from raw text

  prepare_extraction:
    desc: Fetch, read and split the corpus that extraction is scored on
    cmd: python -m stages.prepare extraction
    params: [extraction.corpus, extraction.path, extraction.format, extraction.encoding, extraction.skip_bad,
      extraction.tag_column, extraction.spelling]
    deps: ["${extraction.path}", data/news-events, data/cec-chains,
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora]
    outs: [data/extraction/corpus, data/extraction/mapped, data/extraction/gold.json]

  identify_extractor:
    desc: Note the contents of the model that is scored
    cmd: python -m stages.identify extractor extraction
    always_changed: true
    outs: [data/folders/extraction_model]

  predict_extraction:
    desc: Run the model on the raw text of the dev and test documents
    cmd: python -m stages.predict extraction
    params: [extraction.model, extraction.allow_google, extraction.precision, extraction.device]
    deps: [data/extraction/corpus, data/extraction/gold.json, data/folders/extraction_model,
      stages/predict.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/arguments,
      src/crossevent/papers/chinese_ner, src/crossevent/papers/coreference, src/crossevent/papers/translation,
      src/crossevent/papers/vectors, src/crossevent/papers/vietnamese_ner, src/crossevent/extraction]
    outs: [data/extraction/predictions, data/extraction/device.json]

  score_extraction:
    desc: Score the predictions, or a baseline, and show them beside the gold
    cmd: python -m stages.score extraction
    params: [extraction.baseline]
    deps: [data/extraction/corpus, data/extraction/mapped, data/extraction/gold.json, data/extraction/predictions,
      stages/score.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/arguments,
      src/crossevent/papers/chinese_ner, src/crossevent/papers/coreference, src/crossevent/papers/translation,
      src/crossevent/papers/vectors, src/crossevent/papers/vietnamese_ner, src/crossevent/extraction,
      src/crossevent/merging, src/crossevent/viewing]
    outs: [data/extraction/scored, data/extraction/page.html, data/extraction/counts.json, data/extraction/notes.json,
      metrics/headline/extraction.json: {cache: false}]
    metrics: [metrics/extraction.json: {cache: false}]

  # Types that the model has never seen

  prepare_own_types:
    desc: Read the sentences to draw examples from, those to score, and their schema
    cmd: python -m stages.prepare own_types
    params: [own_types.corpus, own_types.split]
    deps: [data/news-events,
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora]
    outs: [data/own_types/corpus, data/own_types/schema.json]

  identify_own_types:
    desc: Note the contents of the model that is given the types
    cmd: python -m stages.identify extractor own_types
    always_changed: true
    outs: [data/folders/own_types_model]

  predict_own_types:
    desc: Draw examples, give the model the types, and run it
    cmd: python -m stages.predict own_types
    params: [own_types.method, own_types.examples, own_types.example_language, own_types.model, own_types.training,
      own_types.precision, own_types.device]
    deps: [data/own_types/corpus, data/own_types/schema.json, data/folders/own_types_model,
      stages/predict.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/arguments,
      src/crossevent/papers/chinese_ner, src/crossevent/papers/coreference, src/crossevent/papers/translation,
      src/crossevent/papers/vectors, src/crossevent/papers/vietnamese_ner, src/crossevent/extraction]
    outs: [data/own_types/predictions, data/own_types/training.json]

  score_own_types:
    desc: Score the predictions
    cmd: python -m stages.score own_types
    deps: [data/own_types/corpus, data/own_types/predictions,
      stages/score.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring]
    outs: [data/own_types/counts.json,
      metrics/headline/own_types.json: {cache: false}]
    metrics: [metrics/own_types.json: {cache: false}]

  # Stories and clusters

  prepare_merging:
    desc: Fetch and read the corpora of stories, clusters and times, and the parallel text
    cmd: python -m stages.prepare merging
    params: [merging.corpora]
    deps: [data/happenings, data/news-events,
      stages/prepare.py, src/crossevent/core, src/crossevent/text, src/crossevent/corpora]
    outs: [data/merging/corpus, data/merging/parallel]

  identify_merging:
    desc: Note the contents of the model that finds the events
    cmd: python -m stages.identify extractor merging
    always_changed: true
    outs: [data/folders/merging_model]

  extract_merging:
    desc: Find the names and events of those corpora
    cmd: python -m stages.predict merged_events
    params: [merging.model, merging.allow_google, merging.precision, merging.device]
    deps: [data/merging/corpus, data/folders/merging_model,
      stages/predict.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/papers/arguments,
      src/crossevent/papers/chinese_ner, src/crossevent/papers/coreference, src/crossevent/papers/translation,
      src/crossevent/papers/vectors, src/crossevent/papers/vietnamese_ner, src/crossevent/extraction,
      src/crossevent/merging]
    outs: [data/merging/found]

  train_merging:
    desc: Align the subwords' vectors, train the scorers of articles and of chains, and choose their thresholds
    cmd: python -m stages.train merging
    params: [merging.encoder, merging.width, merging.stories, merging.clusters, merging.training]
    deps: [data/merging/found, data/merging/parallel, data/folders/merging_encoder,
      stages/train.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/merging]
    outs: [data/merging/model, data/merging/training.json]
    metrics: [metrics/merger.json: {cache: false}]

  predict_merging:
    desc: Merge one corpus's dev and test documents
    cmd: python -m stages.predict merging
    params: [merging.scored, merging.baseline]
    deps: [data/merging/found, data/merging/model,
      stages/predict.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring, src/crossevent/layers,
      src/crossevent/training, src/crossevent/components, src/crossevent/merging]
    outs: [data/merging/predictions]

  score_merging:
    desc: Score the predictions
    cmd: python -m stages.score merging
    params: [merging.scored]
    deps: [data/merging/corpus, data/merging/predictions,
      stages/score.py, src/crossevent/core, src/crossevent/text, src/crossevent/scoring]
    outs: [data/merging/counts.json, data/merging/notes.json,
      metrics/headline/merging.json: {cache: false}]
    metrics: [metrics/merging.json: {cache: false}]

plots:
  - arguments_dev_f1:
      x: epoch
      y:
        data/arguments/curves.csv: [arguments_f1, triggers_f1]
      y_label: F1 on dev
  - arguments_loss:
      x: epoch
      y:
        data/arguments/curves.csv: loss
  - chinese_ner_dev_f1:
      x: epoch
      y:
        data/chinese_ner/curves.csv: f1
      y_label: F1 on dev
  - coreference_dev_average:
      x: epoch
      y:
        data/coreference/curves.csv: average
      y_label: the paper's average on dev
  - vietnamese_ner_dev_f1:
      x: epoch
      y:
        data/vietnamese_ner/curves.csv: f1
      y_label: F1 on the dev data that stops training
  - news_model_dev_f1:
      x: epoch
      y:
        data/news_model/curves.csv: [names_f1, triggers_f1, found_arguments_f1]
      y_label: F1 on dev
  - translation_dev_perplexity:
      x: epoch
      y:
        data/translation/zh_en/curves.csv: perplexity
        data/translation/en_zh/curves.csv: perplexity
