# A stage's deps are its data and every module that it imports. tests/test_stages.py holds them to that.
stages:
  download_arguments:
    desc: Fetch the public corpus and check its digest
    cmd: python -m stages.download arguments
    params:
      - arguments.corpus
    outs:
      - data/arguments/download
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/download.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - stages/__init__.py
      - stages/download.py
      - stages/parameters.py

  prepare_arguments:
    desc: Read the corpus and split it
    cmd: python -m stages.prepare_arguments
    params:
      - arguments.corpus
      - arguments.path
      - arguments.format
      - arguments.encoding
      - arguments.tag_column
    outs:
      - data/arguments/corpus
    deps:
      - data/arguments/download
      - ${arguments.path}
      - src/crossevent/__init__.py
      - src/crossevent/arguments/__init__.py
      - src/crossevent/arguments/corpus.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/prepare_arguments.py

  encode_arguments:
    desc: Cache the output of the encoder's frozen layers
    cmd: python -m stages.encode arguments
    params:
      - arguments.device
      - arguments.passage_length
      - arguments.encoder
    outs:
      - data/arguments/features
    deps:
      - data/arguments/corpus
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/sentences.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/device.py
      - stages/__init__.py
      - stages/encode.py
      - stages/parameters.py

  train_arguments:
    desc: Train the tagger, stopping early on dev
    cmd: python -m stages.train_arguments
    params:
      - arguments.device
      - arguments.passage_length
      - arguments.model
      - arguments.adversary
      - arguments.training
    outs:
      - data/arguments/model
      - data/arguments/curves.csv
      - data/arguments/training.json
    deps:
      - data/arguments/corpus
      - data/arguments/features
      - src/crossevent/__init__.py
      - src/crossevent/arguments/__init__.py
      - src/crossevent/arguments/labels.py
      - src/crossevent/arguments/metrics.py
      - src/crossevent/arguments/network.py
      - src/crossevent/arguments/tagger.py
      - src/crossevent/arguments/training.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/spans.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/batches.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/words.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/curves.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/train_arguments.py

  predict_arguments:
    desc: Tag the dev and test documents
    cmd: python -m stages.predict_arguments
    params:
      - arguments.device
    outs:
      - data/arguments/predictions
    deps:
      - data/arguments/corpus
      - data/arguments/features
      - data/arguments/model
      - src/crossevent/__init__.py
      - src/crossevent/arguments/__init__.py
      - src/crossevent/arguments/labels.py
      - src/crossevent/arguments/network.py
      - src/crossevent/arguments/tagger.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/words.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/predict_arguments.py

  score_arguments:
    desc: Score the predictions
    cmd: python -m stages.score_arguments
    outs:
      - data/arguments/counts.json
    metrics:
      - metrics/arguments.json:
          cache: false
    deps:
      - data/arguments/corpus
      - data/arguments/predictions
      - src/crossevent/__init__.py
      - src/crossevent/arguments/__init__.py
      - src/crossevent/arguments/metrics.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/report.py
      - src/crossevent/scoring/spans.py
      - stages/__init__.py
      - stages/score_arguments.py

  download_translation:
    desc: Fetch the public parallel text and check its digests
    cmd: python -m stages.download_translation
    params:
      - resources
      - translation.path
    outs:
      - data/translation/download
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - stages/__init__.py
      - stages/download_translation.py
      - stages/parameters.py

  prepare_translation:
    desc: Read the parallel text and split it
    cmd: python -m stages.prepare_translation
    params:
      - resources
      - translation.path
      - translation.encoding
    outs:
      - data/translation/corpus
    deps:
      - data/translation/download
      - ${translation.path}
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/parallel.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/corpus.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/prepare_translation.py

  choose_translator:
    desc: Say whether the chosen translator needs training
    cmd: python -m stages.choose_translator
    params:
      - translation.translator
      - translation.aligner
    outs:
      - data/translation/needs_training.json
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/choice.py
      - stages/__init__.py
      - stages/choose_translator.py
      - stages/parameters.py

  train_translator:
    foreach: [zh_en, en_zh]
    do:
      desc: Train the convolutional translator, stopping early on dev
      cmd: python -m stages.train_translator ${item}
      params:
        - translation.device
        - translation.convolutional
      outs:
        - data/translation/${item}/model
        - data/translation/${item}/curves.csv
      deps:
        - data/translation/corpus
        - data/translation/needs_training.json
        - src/crossevent/__init__.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/catalogue.py
        - src/crossevent/corpora/catalogue.yaml
        - src/crossevent/corpora/download.py
        - src/crossevent/corpora/parallel.py
        - src/crossevent/corpora/resources.py
        - src/crossevent/corpora/resources.yaml
        - src/crossevent/corpora/source.py
        - src/crossevent/corpora/splits.py
        - src/crossevent/corpora/xml.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/layers/__init__.py
        - src/crossevent/layers/padding.py
        - src/crossevent/settings.py
        - src/crossevent/tagging/__init__.py
        - src/crossevent/tagging/folder.py
        - src/crossevent/text/__init__.py
        - src/crossevent/text/normalise.py
        - src/crossevent/text/words.py
        - src/crossevent/training/__init__.py
        - src/crossevent/training/checkpoints.py
        - src/crossevent/training/curves.py
        - src/crossevent/training/device.py
        - src/crossevent/training/loop.py
        - src/crossevent/translation/__init__.py
        - src/crossevent/translation/cedict.py
        - src/crossevent/translation/convolutional/__init__.py
        - src/crossevent/translation/convolutional/lessons.py
        - src/crossevent/translation/convolutional/network.py
        - src/crossevent/translation/convolutional/search.py
        - src/crossevent/translation/convolutional/subwords.py
        - src/crossevent/translation/convolutional/training.py
        - src/crossevent/translation/convolutional/translator.py
        - src/crossevent/translation/corpus.py
        - src/crossevent/translation/interface.py
        - src/crossevent/translation/projection.py
        - src/crossevent/translation/punctuation.py
        - stages/__init__.py
        - stages/parameters.py
        - stages/train_translator.py

  score_translation:
    desc: Score the chosen translator's text, markers and alignment
    cmd: python -m stages.score_translation
    params:
      - translation.translator
      - translation.aligner
      - translation.device
      - translation.beam_size
      - translation.hub
      - translation.google
    metrics:
      - metrics/translation.json:
          cache: false
    deps:
      - data/translation/download
      - data/translation/corpus
      - data/translation/zh_en/model
      - data/translation/en_zh/model
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/parallel.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/word_links.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/words.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/cache.py
      - src/crossevent/translation/cedict.py
      - src/crossevent/translation/choice.py
      - src/crossevent/translation/convolutional/__init__.py
      - src/crossevent/translation/convolutional/network.py
      - src/crossevent/translation/convolutional/search.py
      - src/crossevent/translation/convolutional/subwords.py
      - src/crossevent/translation/convolutional/translator.py
      - src/crossevent/translation/corpus.py
      - src/crossevent/translation/dictionary.py
      - src/crossevent/translation/google.py
      - src/crossevent/translation/hub.py
      - src/crossevent/translation/interface.py
      - src/crossevent/translation/metrics.py
      - src/crossevent/translation/projection.py
      - src/crossevent/translation/punctuation.py
      - src/crossevent/translation/sentences.py
      - src/crossevent/translation/service.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/score_translation.py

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
  - translation_dev_perplexity:
      x: epoch
      y:
        data/translation/zh_en/curves.csv: perplexity
        data/translation/en_zh/curves.csv: perplexity
