# A stage's deps are its data and every module that it imports. `make deps` lists the modules.
stages:
  identify_folders:
    desc: Note the contents of each folder that is named as an encoder, translator or parser
    cmd: python -m stages.identify_folders pretrained
    always_changed: true
    outs:
      - data/folders/arguments_encoder
      - data/folders/chinese_ner_encoder
      - data/folders/coreference_encoder
      - data/folders/vietnamese_ner_encoder
      - data/folders/heads_encoder
      - data/folders/english_tagger
      - data/folders/teacher
      - data/folders/translator
      - data/folders/parser
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/extraction/__init__.py
      - src/crossevent/extraction/identity.py
      - src/crossevent/files.py
      - src/crossevent/heads/__init__.py
      - src/crossevent/heads/bundle.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/folder.py
      - stages/__init__.py
      - stages/identify_folders.py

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
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/decoding.py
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
      - arguments.skip_bad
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
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/prepare_arguments.py

  audit_arguments:
    desc: Report the corpus's faulty spans, and test text that train has too
    cmd: python -m stages.audit arguments
    outs:
      - data/arguments/audit.txt
    metrics:
      - metrics/audit/arguments.json:
          cache: false
    deps:
      - data/arguments/corpus
      - src/crossevent/__init__.py
      - src/crossevent/auditing/__init__.py
      - src/crossevent/auditing/findings.py
      - src/crossevent/auditing/leaks.py
      - src/crossevent/auditing/readable.py
      - src/crossevent/auditing/repairs.py
      - src/crossevent/auditing/report.py
      - src/crossevent/auditing/sizes.py
      - src/crossevent/auditing/spans.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/audit.py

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
      - data/folders/arguments_encoder
      - data/arguments/corpus
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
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
      - links.learn
      - links.model
      - links.training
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
      - src/crossevent/arguments/link_training.py
      - src/crossevent/arguments/linker.py
      - src/crossevent/arguments/metrics.py
      - src/crossevent/arguments/network.py
      - src/crossevent/arguments/tagger.py
      - src/crossevent/arguments/training.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/reader.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/links.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/scoring/spans.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/batches.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/gold.py
      - src/crossevent/tagging/links.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/training.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/curves.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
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
      - src/crossevent/arguments/linker.py
      - src/crossevent/arguments/network.py
      - src/crossevent/arguments/tagger.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/reader.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/gold.py
      - src/crossevent/tagging/links.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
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
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/links.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/scoring/report.py
      - src/crossevent/scoring/spans.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/web.py
      - stages/__init__.py
      - stages/score_arguments.py
      - stages/scoring.py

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
      - src/crossevent/decoding.py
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
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/parallel.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/web.py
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
      - src/crossevent/decoding.py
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
        - src/crossevent/corpora/folders.py
        - src/crossevent/corpora/malformed.py
        - src/crossevent/corpora/parallel.py
        - src/crossevent/corpora/resources.py
        - src/crossevent/corpora/resources.yaml
        - src/crossevent/corpora/source.py
        - src/crossevent/corpora/splits.py
        - src/crossevent/corpora/xml.py
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/layers/__init__.py
        - src/crossevent/layers/gpu.py
        - src/crossevent/layers/padding.py
        - src/crossevent/settings.py
        - src/crossevent/tagging/__init__.py
        - src/crossevent/tagging/folder.py
        - src/crossevent/text/__init__.py
        - src/crossevent/text/normalise.py
        - src/crossevent/text/web.py
        - src/crossevent/text/words.py
        - src/crossevent/training/__init__.py
        - src/crossevent/training/checkpoints.py
        - src/crossevent/training/curves.py
        - src/crossevent/training/device.py
        - src/crossevent/training/loop.py
        - src/crossevent/training/losses.py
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
      - data/folders/translator
      - data/translation/download
      - data/translation/corpus
      - data/translation/zh_en/model
      - data/translation/en_zh/model
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/parallel.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/word_links.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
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

  download_chinese_ner:
    desc: Fetch the public corpus and check its digest
    cmd: python -m stages.download chinese_ner
    params:
      - chinese_ner.corpus
    outs:
      - data/chinese_ner/download
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - stages/__init__.py
      - stages/download.py
      - stages/parameters.py

  prepare_chinese_ner:
    desc: Read the corpus and split it
    cmd: python -m stages.prepare_chinese_ner
    params:
      - chinese_ner.corpus
      - chinese_ner.path
      - chinese_ner.format
      - chinese_ner.encoding
      - chinese_ner.skip_bad
      - chinese_ner.tag_column
    outs:
      - data/chinese_ner/corpus
    deps:
      - data/chinese_ner/download
      - ${chinese_ner.path}
      - src/crossevent/__init__.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/corpus.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/prepare_chinese_ner.py

  audit_chinese_ner:
    desc: Report the corpus's faulty spans, and test text that train has too
    cmd: python -m stages.audit chinese_ner
    outs:
      - data/chinese_ner/audit.txt
    metrics:
      - metrics/audit/chinese_ner.json:
          cache: false
    deps:
      - data/chinese_ner/corpus
      - src/crossevent/__init__.py
      - src/crossevent/auditing/__init__.py
      - src/crossevent/auditing/findings.py
      - src/crossevent/auditing/leaks.py
      - src/crossevent/auditing/readable.py
      - src/crossevent/auditing/repairs.py
      - src/crossevent/auditing/report.py
      - src/crossevent/auditing/sizes.py
      - src/crossevent/auditing/spans.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/audit.py

  plan_chinese_ner:
    desc: Say which parts are needed, and refuse the sample's for a real corpus
    cmd: python -m stages.plan_chinese_ner
    params:
      - resources
      - chinese_ner.corpus
      - chinese_ner.encoder
      - chinese_ner.vectors
      - chinese_ner.english
      - chinese_ner.bilstm
      - chinese_ner.transfer
      - translation.translator
      - translation.aligner
      - translation.path
    outs:
      - data/chinese_ner/needs/vectors
      - data/chinese_ner/needs/bilstm
      - data/chinese_ner/needs/translation
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/choices.py
      - src/crossevent/chinese_ner/needs.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/serving.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/settings.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/choice.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/plan_chinese_ner.py

  download_resource:
    foreach: [vectors, bilstm]
    do:
      desc: Fetch the public text for the character vectors or the English tagger
      cmd: python -m stages.download_resource ${item}
      outs:
        - data/chinese_ner/text/${item}
      deps:
        - data/chinese_ner/needs/${item}
        - src/crossevent/__init__.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/catalogue.py
        - src/crossevent/corpora/catalogue.yaml
        - src/crossevent/corpora/download.py
        - src/crossevent/corpora/resources.py
        - src/crossevent/corpora/resources.yaml
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/settings.py
        - stages/__init__.py
        - stages/download_resource.py

  train_character_vectors:
    desc: Train fastText, or read the user's vectors
    cmd: python -m stages.train_character_vectors
    params:
      - chinese_ner.vectors
    outs:
      - data/chinese_ner/vectors
    deps:
      - data/chinese_ner/needs/vectors
      - data/chinese_ner/text/vectors
      - ${chinese_ner.vectors.path}
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/characters.py
      - src/crossevent/vectors/files.py
      - src/crossevent/vectors/sources.py
      - src/crossevent/vectors/table.py
      - src/crossevent/vectors/training.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/train_character_vectors.py

  train_english_tagger:
    desc: Train our own English tagger, stopping early on dev
    cmd: python -m stages.train_english_tagger
    params:
      - chinese_ner.device
      - chinese_ner.bilstm
    outs:
      - data/chinese_ner/bilstm
    deps:
      - data/chinese_ner/needs/bilstm
      - data/chinese_ner/text/bilstm
      - ${chinese_ner.bilstm.path}
      - src/crossevent/__init__.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/bilstm.py
      - src/crossevent/chinese_ner/choices.py
      - src/crossevent/chinese_ner/corpus.py
      - src/crossevent/chinese_ner/description.py
      - src/crossevent/chinese_ner/metrics.py
      - src/crossevent/chinese_ner/network.py
      - src/crossevent/chinese_ner/tagger.py
      - src/crossevent/chinese_ner/training.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/scoring/spans.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/batches.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/gold.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/training.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/choice.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/table.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/train_english_tagger.py

  encode_chinese_ner:
    desc: Cache the output of the encoder's frozen layers
    cmd: python -m stages.encode chinese_ner
    params:
      - chinese_ner.device
      - chinese_ner.passage_length
      - chinese_ner.encoder
    outs:
      - data/chinese_ner/features
    deps:
      - data/folders/chinese_ner_encoder
      - data/chinese_ner/corpus
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/device.py
      - stages/__init__.py
      - stages/encode.py
      - stages/parameters.py

  translate_chinese_ner:
    desc: Translate the corpus into English, with every layer's attention
    cmd: python -m stages.translate_chinese_ner
    params:
      - chinese_ner.passage_length
      - translation.translator
      - translation.aligner
      - translation.device
      - translation.beam_size
      - translation.hub
      - translation.google
    outs:
      - data/chinese_ner/translations
    deps:
      - data/folders/translator
      - data/chinese_ner/needs/translation
      - data/chinese_ner/corpus
      - data/translation/zh_en/model
      - src/crossevent/__init__.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/choices.py
      - src/crossevent/chinese_ner/description.py
      - src/crossevent/chinese_ner/network.py
      - src/crossevent/chinese_ner/stored.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/cache.py
      - src/crossevent/translation/cedict.py
      - src/crossevent/translation/choice.py
      - src/crossevent/translation/convolutional/__init__.py
      - src/crossevent/translation/convolutional/network.py
      - src/crossevent/translation/convolutional/search.py
      - src/crossevent/translation/convolutional/subwords.py
      - src/crossevent/translation/convolutional/translator.py
      - src/crossevent/translation/dictionary.py
      - src/crossevent/translation/google.py
      - src/crossevent/translation/hub.py
      - src/crossevent/translation/interface.py
      - src/crossevent/translation/punctuation.py
      - src/crossevent/translation/sentences.py
      - src/crossevent/translation/service.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/translate_chinese_ner.py

  tag_translations:
    desc: Keep the English tagger's last hidden states
    cmd: python -m stages.tag_translations
    params:
      - chinese_ner.device
      - chinese_ner.english
    outs:
      - data/chinese_ner/english
    deps:
      - data/folders/english_tagger
      - data/chinese_ner/translations
      - data/chinese_ner/bilstm
      - src/crossevent/__init__.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/choices.py
      - src/crossevent/chinese_ner/description.py
      - src/crossevent/chinese_ner/english.py
      - src/crossevent/chinese_ner/network.py
      - src/crossevent/chinese_ner/stored.py
      - src/crossevent/chinese_ner/tagger.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/cache.py
      - src/crossevent/translation/choice.py
      - src/crossevent/translation/interface.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/tag_translations.py

  transfer_chinese_ner:
    desc: Carry those states to the characters through one layer's attention
    cmd: python -m stages.transfer_chinese_ner
    params:
      - chinese_ner.passage_length
      - chinese_ner.transfer
    outs:
      - data/chinese_ner/transferred
    deps:
      - data/chinese_ner/corpus
      - data/chinese_ner/translations
      - data/chinese_ner/english
      - src/crossevent/__init__.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/choices.py
      - src/crossevent/chinese_ner/description.py
      - src/crossevent/chinese_ner/english.py
      - src/crossevent/chinese_ner/network.py
      - src/crossevent/chinese_ner/stored.py
      - src/crossevent/chinese_ner/tagger.py
      - src/crossevent/chinese_ner/transfer.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/cache.py
      - src/crossevent/translation/choice.py
      - src/crossevent/translation/interface.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/transfer_chinese_ner.py

  train_chinese_ner:
    desc: Train the tagger, stopping early on dev
    cmd: python -m stages.train_chinese_ner
    params:
      - chinese_ner.device
      - chinese_ner.passage_length
      - chinese_ner.model
      - chinese_ner.adversary
      - chinese_ner.training
    outs:
      - data/chinese_ner/model
      - data/chinese_ner/curves.csv
      - data/chinese_ner/training.json
    deps:
      - data/chinese_ner/corpus
      - data/chinese_ner/features
      - data/chinese_ner/vectors
      - data/chinese_ner/transferred
      - data/chinese_ner/bilstm
      - data/translation/zh_en/model
      - src/crossevent/__init__.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/choices.py
      - src/crossevent/chinese_ner/description.py
      - src/crossevent/chinese_ner/metrics.py
      - src/crossevent/chinese_ner/network.py
      - src/crossevent/chinese_ner/stored.py
      - src/crossevent/chinese_ner/tagger.py
      - src/crossevent/chinese_ner/training.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/scoring/spans.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/batches.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/gold.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/training.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/curves.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/cache.py
      - src/crossevent/translation/choice.py
      - src/crossevent/translation/interface.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/table.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/train_chinese_ner.py

  predict_chinese_ner:
    desc: Tag the dev and test documents
    cmd: python -m stages.predict_chinese_ner
    params:
      - chinese_ner.device
    outs:
      - data/chinese_ner/predictions
    deps:
      - data/chinese_ner/corpus
      - data/chinese_ner/features
      - data/chinese_ner/transferred
      - data/chinese_ner/model
      - src/crossevent/__init__.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/choices.py
      - src/crossevent/chinese_ner/description.py
      - src/crossevent/chinese_ner/network.py
      - src/crossevent/chinese_ner/stored.py
      - src/crossevent/chinese_ner/tagger.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/cache.py
      - src/crossevent/translation/choice.py
      - src/crossevent/translation/interface.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/predict_chinese_ner.py

  score_chinese_ner:
    desc: Score the predictions
    cmd: python -m stages.score_chinese_ner
    outs:
      - data/chinese_ner/counts.json
    metrics:
      - metrics/chinese_ner.json:
          cache: false
    deps:
      - data/chinese_ner/corpus
      - data/chinese_ner/predictions
      - src/crossevent/__init__.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/metrics.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/scoring/report.py
      - src/crossevent/scoring/spans.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/web.py
      - stages/__init__.py
      - stages/score_chinese_ner.py
      - stages/scoring.py

  download_coreference:
    desc: Fetch the public corpus and check its digest
    cmd: python -m stages.download coreference
    params:
      - coreference.corpus
    outs:
      - data/coreference/download
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - stages/__init__.py
      - stages/download.py
      - stages/parameters.py

  prepare_coreference:
    desc: Read the corpus and split it
    cmd: python -m stages.prepare_coreference
    params:
      - coreference.corpus
      - coreference.path
      - coreference.format
      - coreference.encoding
      - coreference.skip_bad
      - coreference.fold
    outs:
      - data/coreference/corpus
    deps:
      - data/coreference/download
      - data/cec-chains/chains.tsv
      - ${coreference.path}
      - src/crossevent/__init__.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/choices.py
      - src/crossevent/coreference/corpus.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/chains.py
      - src/crossevent/scoring/coreference.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/prepare_coreference.py

  audit_coreference:
    desc: Report the corpus's faulty spans, and test text that train has too
    cmd: python -m stages.audit coreference
    outs:
      - data/coreference/audit.txt
    metrics:
      - metrics/audit/coreference.json:
          cache: false
    deps:
      - data/coreference/corpus
      - src/crossevent/__init__.py
      - src/crossevent/auditing/__init__.py
      - src/crossevent/auditing/findings.py
      - src/crossevent/auditing/leaks.py
      - src/crossevent/auditing/readable.py
      - src/crossevent/auditing/repairs.py
      - src/crossevent/auditing/report.py
      - src/crossevent/auditing/sizes.py
      - src/crossevent/auditing/spans.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/audit.py

  plan_coreference:
    desc: Choose the partner and the vectors' text, and refuse the sample's for a real corpus
    cmd: python -m stages.plan_coreference
    params:
      - resources
      - coreference.corpus
      - coreference.path
      - coreference.format
      - coreference.encoding
      - coreference.skip_bad
      - coreference.partner
      - coreference.vectors
      - coreference.encoder
      - coreference.examples
      - coreference.model
      - translation.translator
      - translation.aligner
      - translation.path
    outs:
      - data/coreference/needs/partner.json
      - data/coreference/needs/en.json
      - data/coreference/needs/zh.json
      - data/coreference/needs/translation.json
    deps:
      - data/coreference/corpus
      - src/crossevent/__init__.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/choices.py
      - src/crossevent/coreference/corpus.py
      - src/crossevent/coreference/mentions.py
      - src/crossevent/coreference/needs.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/serving.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/chains.py
      - src/crossevent/scoring/coreference.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/choice.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/plan_coreference.py

  download_coreference_resource:
    foreach: [partner, en, zh]
    do:
      desc: Fetch the public partner, or the text for a language's vectors
      cmd: python -m stages.download_coreference_resource ${item}
      outs:
        - data/coreference/text/${item}
      deps:
        - data/coreference/needs/${item}.json
        - src/crossevent/__init__.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/catalogue.py
        - src/crossevent/corpora/catalogue.yaml
        - src/crossevent/corpora/download.py
        - src/crossevent/corpora/resources.py
        - src/crossevent/corpora/resources.yaml
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/settings.py
        - stages/__init__.py
        - stages/download_coreference_resource.py

  prepare_partner:
    desc: Read the training documents of the corpus in the other language
    cmd: python -m stages.prepare_partner
    outs:
      - data/coreference/partner
    deps:
      - data/coreference/needs/partner.json
      - data/coreference/text/partner
      - data/cec-chains/chains.tsv
      - ${coreference.path}
      - ${coreference.partner.path}
      - src/crossevent/__init__.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/choices.py
      - src/crossevent/coreference/corpus.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/chains.py
      - src/crossevent/scoring/coreference.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/prepare_partner.py

  train_word_vectors:
    foreach:
      en: ${coreference.vectors.en.path}
      zh: ${coreference.vectors.zh.path}
    do:
      desc: Train fastText, or read the user's vectors
      cmd: python -m stages.train_word_vectors coreference ${key}
      params:
        - coreference.vectors.${key}
      outs:
        - data/coreference/vectors/${key}
      deps:
        - data/coreference/needs/${key}.json
        - data/coreference/text/${key}
        - ${item}
        - src/crossevent/__init__.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/ace.py
        - src/crossevent/corpora/brat.py
        - src/crossevent/corpora/brat_writer.py
        - src/crossevent/corpora/casie.py
        - src/crossevent/corpora/cec.py
        - src/crossevent/corpora/chain_layer.py
        - src/crossevent/corpora/columns.py
        - src/crossevent/corpora/columns_writer.py
        - src/crossevent/corpora/conll2012.py
        - src/crossevent/corpora/conll2012_writer.py
        - src/crossevent/corpora/delimited.py
        - src/crossevent/corpora/dialects.py
        - src/crossevent/corpora/doccano.py
        - src/crossevent/corpora/ecbplus.py
        - src/crossevent/corpora/event_table.py
        - src/crossevent/corpora/folders.py
        - src/crossevent/corpora/formats.py
        - src/crossevent/corpora/inputs.py
        - src/crossevent/corpora/jsonl.py
        - src/crossevent/corpora/label_studio.py
        - src/crossevent/corpora/losses.py
        - src/crossevent/corpora/malformed.py
        - src/crossevent/corpora/markup.py
        - src/crossevent/corpora/misplaced.py
        - src/crossevent/corpora/office.py
        - src/crossevent/corpora/pages.py
        - src/crossevent/corpora/parquet.py
        - src/crossevent/corpora/plain.py
        - src/crossevent/corpora/quoting.py
        - src/crossevent/corpora/realign.py
        - src/crossevent/corpora/records.py
        - src/crossevent/corpora/registry.py
        - src/crossevent/corpora/relations.py
        - src/crossevent/corpora/rows.py
        - src/crossevent/corpora/shards.py
        - src/crossevent/corpora/sniffing.py
        - src/crossevent/corpora/source.py
        - src/crossevent/corpora/tokenised.py
        - src/crossevent/corpora/tokens.py
        - src/crossevent/corpora/unread.py
        - src/crossevent/corpora/vlsp.py
        - src/crossevent/corpora/xml.py
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/settings.py
        - src/crossevent/text/__init__.py
        - src/crossevent/text/grouping.py
        - src/crossevent/text/languages.py
        - src/crossevent/text/normalise.py
        - src/crossevent/text/outline.py
        - src/crossevent/text/schemes.py
        - src/crossevent/text/sentences.py
        - src/crossevent/text/stops.py
        - src/crossevent/text/units.py
        - src/crossevent/text/vietnamese.py
        - src/crossevent/text/web.py
        - src/crossevent/text/words.py
        - src/crossevent/text/wrapping.py
        - src/crossevent/vectors/__init__.py
        - src/crossevent/vectors/files.py
        - src/crossevent/vectors/sources.py
        - src/crossevent/vectors/table.py
        - src/crossevent/vectors/training.py
        - src/crossevent/vectors/words.py
        - stages/__init__.py
        - stages/parameters.py
        - stages/train_word_vectors.py

  translate_coreference:
    foreach: [corpus, partner]
    do:
      desc: Translate each mention's sentence, with its trigger in brackets
      cmd: python -m stages.translate_coreference ${item}
      params:
        - translation.translator
        - translation.aligner
        - translation.device
        - translation.beam_size
        - translation.hub
        - translation.google
      outs:
        - data/coreference/translated/${item}
      deps:
        - data/folders/translator
        - data/coreference/${item}
        - data/translation/zh_en/model
        - data/translation/en_zh/model
        - src/crossevent/__init__.py
        - src/crossevent/coreference/__init__.py
        - src/crossevent/coreference/augment.py
        - src/crossevent/coreference/choices.py
        - src/crossevent/coreference/clauses.py
        - src/crossevent/coreference/mentions.py
        - src/crossevent/coreference/stored.py
        - src/crossevent/coreference/survival.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/columns.py
        - src/crossevent/corpora/dialects.py
        - src/crossevent/corpora/doccano.py
        - src/crossevent/corpora/label_studio.py
        - src/crossevent/corpora/losses.py
        - src/crossevent/corpora/malformed.py
        - src/crossevent/corpora/misplaced.py
        - src/crossevent/corpora/parquet.py
        - src/crossevent/corpora/quoting.py
        - src/crossevent/corpora/realign.py
        - src/crossevent/corpora/records.py
        - src/crossevent/corpora/relations.py
        - src/crossevent/corpora/rows.py
        - src/crossevent/corpora/source.py
        - src/crossevent/corpora/stored.py
        - src/crossevent/corpora/tokenised.py
        - src/crossevent/corpora/tokens.py
        - src/crossevent/corpora/unread.py
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/layers/__init__.py
        - src/crossevent/layers/gpu.py
        - src/crossevent/layers/hub.py
        - src/crossevent/layers/padding.py
        - src/crossevent/settings.py
        - src/crossevent/tagging/__init__.py
        - src/crossevent/tagging/folder.py
        - src/crossevent/text/__init__.py
        - src/crossevent/text/normalise.py
        - src/crossevent/text/outline.py
        - src/crossevent/text/parses.py
        - src/crossevent/text/schemes.py
        - src/crossevent/text/sentences.py
        - src/crossevent/text/stops.py
        - src/crossevent/text/units.py
        - src/crossevent/text/vietnamese.py
        - src/crossevent/text/web.py
        - src/crossevent/text/words.py
        - src/crossevent/text/wrapping.py
        - src/crossevent/training/__init__.py
        - src/crossevent/training/checkpoints.py
        - src/crossevent/training/device.py
        - src/crossevent/training/loop.py
        - src/crossevent/training/losses.py
        - src/crossevent/translation/__init__.py
        - src/crossevent/translation/cache.py
        - src/crossevent/translation/cedict.py
        - src/crossevent/translation/choice.py
        - src/crossevent/translation/convolutional/__init__.py
        - src/crossevent/translation/convolutional/network.py
        - src/crossevent/translation/convolutional/search.py
        - src/crossevent/translation/convolutional/subwords.py
        - src/crossevent/translation/convolutional/translator.py
        - src/crossevent/translation/dictionary.py
        - src/crossevent/translation/google.py
        - src/crossevent/translation/hub.py
        - src/crossevent/translation/interface.py
        - src/crossevent/translation/projection.py
        - src/crossevent/translation/punctuation.py
        - src/crossevent/translation/sentences.py
        - src/crossevent/translation/service.py
        - stages/__init__.py
        - stages/parameters.py
        - stages/translate_coreference.py

  parse_coreference:
    foreach: [corpus, partner]
    do:
      desc: Parse those sentences and their translations
      cmd: python -m stages.parse_coreference ${item}
      params:
        - coreference.device
        - coreference.parser
      outs:
        - data/coreference/parses/${item}
      deps:
        - data/folders/parser
        - data/coreference/${item}
        - data/coreference/translated/${item}
        - src/crossevent/__init__.py
        - src/crossevent/coreference/__init__.py
        - src/crossevent/coreference/choices.py
        - src/crossevent/coreference/clauses.py
        - src/crossevent/coreference/mentions.py
        - src/crossevent/coreference/stored.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/columns.py
        - src/crossevent/corpora/dialects.py
        - src/crossevent/corpora/doccano.py
        - src/crossevent/corpora/label_studio.py
        - src/crossevent/corpora/losses.py
        - src/crossevent/corpora/malformed.py
        - src/crossevent/corpora/misplaced.py
        - src/crossevent/corpora/parquet.py
        - src/crossevent/corpora/quoting.py
        - src/crossevent/corpora/realign.py
        - src/crossevent/corpora/records.py
        - src/crossevent/corpora/relations.py
        - src/crossevent/corpora/rows.py
        - src/crossevent/corpora/source.py
        - src/crossevent/corpora/stored.py
        - src/crossevent/corpora/tokenised.py
        - src/crossevent/corpora/tokens.py
        - src/crossevent/corpora/unread.py
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/settings.py
        - src/crossevent/text/__init__.py
        - src/crossevent/text/normalise.py
        - src/crossevent/text/outline.py
        - src/crossevent/text/parses.py
        - src/crossevent/text/schemes.py
        - src/crossevent/text/sentences.py
        - src/crossevent/text/stops.py
        - src/crossevent/text/units.py
        - src/crossevent/text/vietnamese.py
        - src/crossevent/text/web.py
        - src/crossevent/text/wrapping.py
        - src/crossevent/training/__init__.py
        - src/crossevent/training/device.py
        - stages/__init__.py
        - stages/parameters.py
        - stages/parse_coreference.py

  extract_clauses:
    desc: Find each mention's event clause
    cmd: python -m stages.extract_clauses
    params:
      - coreference.clause_words
    outs:
      - data/coreference/clauses
    deps:
      - data/coreference/corpus
      - data/coreference/partner
      - data/coreference/translated/corpus
      - data/coreference/translated/partner
      - data/coreference/parses/corpus
      - data/coreference/parses/partner
      - src/crossevent/__init__.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/choices.py
      - src/crossevent/coreference/clauses.py
      - src/crossevent/coreference/mentions.py
      - src/crossevent/coreference/stored.py
      - src/crossevent/coreference/survival.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/parses.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/interface.py
      - src/crossevent/translation/projection.py
      - stages/__init__.py
      - stages/extract_clauses.py
      - stages/parameters.py

  encode_coreference:
    desc: Cache a pretrained encoder's view of each mention
    cmd: python -m stages.encode_coreference
    params:
      - coreference.device
      - coreference.encoder
      - coreference.examples.augment
    outs:
      - data/coreference/encoded
    deps:
      - data/folders/coreference_encoder
      - data/coreference/corpus
      - data/coreference/partner
      - data/coreference/translated/partner
      - src/crossevent/__init__.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/articles.py
      - src/crossevent/coreference/choices.py
      - src/crossevent/coreference/clauses.py
      - src/crossevent/coreference/description.py
      - src/crossevent/coreference/encoded.py
      - src/crossevent/coreference/features.py
      - src/crossevent/coreference/inputs.py
      - src/crossevent/coreference/lexicon.py
      - src/crossevent/coreference/matches.py
      - src/crossevent/coreference/mentions.py
      - src/crossevent/coreference/stored.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/parses.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/device.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/choice.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/table.py
      - stages/__init__.py
      - stages/encode_coreference.py
      - stages/parameters.py

  train_coreference:
    desc: Train the pair scorer, stopping early on dev
    cmd: python -m stages.train_coreference
    params:
      - coreference.device
      - coreference.examples
      - coreference.model
      - coreference.training
    outs:
      - data/coreference/network
      - data/coreference/curves.csv
      - data/coreference/training.json
    deps:
      - data/coreference/corpus
      - data/coreference/partner
      - data/coreference/clauses
      - data/coreference/encoded
      - data/coreference/vectors/en
      - data/coreference/vectors/zh
      - src/crossevent/__init__.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/articles.py
      - src/crossevent/coreference/choices.py
      - src/crossevent/coreference/clauses.py
      - src/crossevent/coreference/clustering.py
      - src/crossevent/coreference/description.py
      - src/crossevent/coreference/encoded.py
      - src/crossevent/coreference/features.py
      - src/crossevent/coreference/inputs.py
      - src/crossevent/coreference/lexicon.py
      - src/crossevent/coreference/matches.py
      - src/crossevent/coreference/mentions.py
      - src/crossevent/coreference/network.py
      - src/crossevent/coreference/readers.py
      - src/crossevent/coreference/second_pass.py
      - src/crossevent/coreference/similarity.py
      - src/crossevent/coreference/stored.py
      - src/crossevent/coreference/survival.py
      - src/crossevent/coreference/training.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/chains.py
      - src/crossevent/scoring/coreference.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/parses.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/curves.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/choice.py
      - src/crossevent/translation/interface.py
      - src/crossevent/translation/projection.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/table.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/train_coreference.py

  predict_coreference:
    desc: Chain the dev and test mentions, and store the whole model
    cmd: python -m stages.predict_coreference
    params:
      - coreference.device
      - coreference.clustering
    outs:
      - data/coreference/predictions
      - data/coreference/model
    deps:
      - data/coreference/corpus
      - data/coreference/clauses
      - data/coreference/encoded
      - data/coreference/network
      - data/coreference/vectors/en
      - data/coreference/vectors/zh
      - data/translation/zh_en/model
      - data/translation/en_zh/model
      - src/crossevent/__init__.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/articles.py
      - src/crossevent/coreference/choices.py
      - src/crossevent/coreference/clauses.py
      - src/crossevent/coreference/clustering.py
      - src/crossevent/coreference/description.py
      - src/crossevent/coreference/encoded.py
      - src/crossevent/coreference/features.py
      - src/crossevent/coreference/folder.py
      - src/crossevent/coreference/inputs.py
      - src/crossevent/coreference/lexicon.py
      - src/crossevent/coreference/matches.py
      - src/crossevent/coreference/mentions.py
      - src/crossevent/coreference/network.py
      - src/crossevent/coreference/readers.py
      - src/crossevent/coreference/resolver.py
      - src/crossevent/coreference/second_pass.py
      - src/crossevent/coreference/similarity.py
      - src/crossevent/coreference/stored.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/chains.py
      - src/crossevent/scoring/coreference.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/parses.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/choice.py
      - src/crossevent/translation/interface.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/table.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/predict_coreference.py

  score_coreference:
    desc: Score the predictions
    cmd: python -m stages.score_coreference
    outs:
      - data/coreference/counts.json
      - data/coreference/notes.json
    metrics:
      - metrics/coreference.json:
          cache: false
    deps:
      - data/coreference/corpus
      - data/coreference/needs/translation.json
      - data/coreference/clauses
      - data/coreference/predictions
      - src/crossevent/__init__.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/choices.py
      - src/crossevent/coreference/clauses.py
      - src/crossevent/coreference/mentions.py
      - src/crossevent/coreference/stored.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/chains.py
      - src/crossevent/scoring/coreference.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/parses.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/score_coreference.py

  score_cec_chains:
    desc: Measure the agreement of the two labellings of CEC's chains
    cmd: python -m stages.score_cec_chains
    metrics:
      - metrics/cec_chains.json:
          cache: false
    deps:
      - data/cec-chains/chains.tsv
      - data/cec-chains/second.tsv
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/source.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/chains.py
      - src/crossevent/scoring/coreference.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/web.py
      - stages/__init__.py
      - stages/score_cec_chains.py

  download_vietnamese_ner:
    desc: Fetch the public corpus and check its digest
    cmd: python -m stages.download vietnamese_ner
    params:
      - vietnamese_ner.corpus
    outs:
      - data/vietnamese_ner/download
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - stages/__init__.py
      - stages/download.py
      - stages/parameters.py

  prepare_vietnamese_ner:
    desc: Read the corpus and split it
    cmd: python -m stages.prepare_vietnamese_ner
    params:
      - vietnamese_ner.corpus
      - vietnamese_ner.path
      - vietnamese_ner.format
      - vietnamese_ner.encoding
      - vietnamese_ner.skip_bad
      - vietnamese_ner.tag_column
    outs:
      - data/vietnamese_ner/corpus
    deps:
      - data/vietnamese_ner/download
      - ${vietnamese_ner.path}
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/corpus.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/prepare_vietnamese_ner.py

  audit_vietnamese_ner:
    desc: Report the corpus's faulty spans, and test text that train has too
    cmd: python -m stages.audit vietnamese_ner
    outs:
      - data/vietnamese_ner/audit.txt
    metrics:
      - metrics/audit/vietnamese_ner.json:
          cache: false
    deps:
      - data/vietnamese_ner/corpus
      - src/crossevent/__init__.py
      - src/crossevent/auditing/__init__.py
      - src/crossevent/auditing/findings.py
      - src/crossevent/auditing/leaks.py
      - src/crossevent/auditing/readable.py
      - src/crossevent/auditing/repairs.py
      - src/crossevent/auditing/report.py
      - src/crossevent/auditing/sizes.py
      - src/crossevent/auditing/spans.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/audit.py

  choose_vietnamese_labels:
    desc: Take away the labels that training may not see
    cmd: python -m stages.choose_vietnamese_labels
    params:
      - vietnamese_ner.labelled
    outs:
      - data/vietnamese_ner/visible
    deps:
      - data/vietnamese_ner/corpus
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/corpus.py
      - stages/__init__.py
      - stages/choose_vietnamese_labels.py
      - stages/parameters.py

  plan_vietnamese_ner:
    desc: Choose the source, the text and the dictionaries, and refuse the sample's for a real corpus
    cmd: python -m stages.plan_vietnamese_ner
    params:
      - resources
      - vietnamese_ner.corpus
      - vietnamese_ner.labelled
      - vietnamese_ner.source
      - vietnamese_ner.vector_unit
      - vietnamese_ner.vectors
      - vietnamese_ner.dictionary
      - vietnamese_ner.encoder
      - vietnamese_ner.model
      - vietnamese_ner.schedule
    outs:
      - data/vietnamese_ner/needs/source.json
      - data/vietnamese_ner/needs/dictionary.json
      - data/vietnamese_ner/needs/pair.json
      - data/vietnamese_ner/needs/vi.json
      - data/vietnamese_ner/needs/en.json
      - data/vietnamese_ner/needs/zh.json
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/dictionaries.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/serving.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/choices.py
      - src/crossevent/vietnamese_ner/needs.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/plan_vietnamese_ner.py

  download_vietnamese_resource:
    foreach: [source, dictionary, vi, en, zh]
    do:
      desc: Fetch the public source corpus, the dictionaries, or a language's text
      cmd: python -m stages.download_vietnamese_resource ${item}
      outs:
        - data/vietnamese_ner/text/${item}
      deps:
        - data/vietnamese_ner/needs/${item}.json
        - src/crossevent/__init__.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/catalogue.py
        - src/crossevent/corpora/catalogue.yaml
        - src/crossevent/corpora/download.py
        - src/crossevent/corpora/resources.py
        - src/crossevent/corpora/resources.yaml
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/settings.py
        - stages/__init__.py
        - stages/download_vietnamese_resource.py

  prepare_source:
    desc: Read the labelled corpus in the source language
    cmd: python -m stages.prepare_source
    outs:
      - data/vietnamese_ner/source
    deps:
      - data/vietnamese_ner/needs/source.json
      - data/vietnamese_ner/text/source
      - ${vietnamese_ner.source.path}
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/corpus.py
      - stages/__init__.py
      - stages/prepare_source.py

  prepare_dictionary:
    desc: Read the dictionaries
    cmd: python -m stages.prepare_dictionary
    outs:
      - data/vietnamese_ner/dictionary.json
    deps:
      - data/vietnamese_ner/needs/dictionary.json
      - data/vietnamese_ner/needs/pair.json
      - data/vietnamese_ner/text/dictionary
      - ${vietnamese_ner.dictionary.path}
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/dictionaries.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/source.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - stages/__init__.py
      - stages/prepare_dictionary.py

  train_transfer_vectors:
    foreach:
      vi: ${vietnamese_ner.vectors.vi.path}
      en: ${vietnamese_ner.vectors.en.path}
      zh: ${vietnamese_ner.vectors.zh.path}
    do:
      desc: Train fastText, or read the user's vectors
      cmd: python -m stages.train_word_vectors vietnamese_ner ${key}
      params:
        - vietnamese_ner.vectors.${key}
      outs:
        - data/vietnamese_ner/vectors/${key}
      deps:
        - data/vietnamese_ner/needs/${key}.json
        - data/vietnamese_ner/text/${key}
        - ${item}
        - src/crossevent/__init__.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/ace.py
        - src/crossevent/corpora/brat.py
        - src/crossevent/corpora/brat_writer.py
        - src/crossevent/corpora/casie.py
        - src/crossevent/corpora/cec.py
        - src/crossevent/corpora/chain_layer.py
        - src/crossevent/corpora/columns.py
        - src/crossevent/corpora/columns_writer.py
        - src/crossevent/corpora/conll2012.py
        - src/crossevent/corpora/conll2012_writer.py
        - src/crossevent/corpora/delimited.py
        - src/crossevent/corpora/dialects.py
        - src/crossevent/corpora/doccano.py
        - src/crossevent/corpora/ecbplus.py
        - src/crossevent/corpora/event_table.py
        - src/crossevent/corpora/folders.py
        - src/crossevent/corpora/formats.py
        - src/crossevent/corpora/inputs.py
        - src/crossevent/corpora/jsonl.py
        - src/crossevent/corpora/label_studio.py
        - src/crossevent/corpora/losses.py
        - src/crossevent/corpora/malformed.py
        - src/crossevent/corpora/markup.py
        - src/crossevent/corpora/misplaced.py
        - src/crossevent/corpora/office.py
        - src/crossevent/corpora/pages.py
        - src/crossevent/corpora/parquet.py
        - src/crossevent/corpora/plain.py
        - src/crossevent/corpora/quoting.py
        - src/crossevent/corpora/realign.py
        - src/crossevent/corpora/records.py
        - src/crossevent/corpora/registry.py
        - src/crossevent/corpora/relations.py
        - src/crossevent/corpora/rows.py
        - src/crossevent/corpora/shards.py
        - src/crossevent/corpora/sniffing.py
        - src/crossevent/corpora/source.py
        - src/crossevent/corpora/tokenised.py
        - src/crossevent/corpora/tokens.py
        - src/crossevent/corpora/unread.py
        - src/crossevent/corpora/vlsp.py
        - src/crossevent/corpora/xml.py
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/settings.py
        - src/crossevent/text/__init__.py
        - src/crossevent/text/grouping.py
        - src/crossevent/text/languages.py
        - src/crossevent/text/normalise.py
        - src/crossevent/text/outline.py
        - src/crossevent/text/schemes.py
        - src/crossevent/text/sentences.py
        - src/crossevent/text/stops.py
        - src/crossevent/text/units.py
        - src/crossevent/text/vietnamese.py
        - src/crossevent/text/web.py
        - src/crossevent/text/words.py
        - src/crossevent/text/wrapping.py
        - src/crossevent/vectors/__init__.py
        - src/crossevent/vectors/files.py
        - src/crossevent/vectors/sources.py
        - src/crossevent/vectors/table.py
        - src/crossevent/vectors/training.py
        - src/crossevent/vectors/words.py
        - stages/__init__.py
        - stages/parameters.py
        - stages/train_word_vectors.py

  train_word_adversary:
    desc: Map the source's vectors onto Vietnamese with no dictionary
    cmd: python -m stages.train_word_adversary
    params:
      - vietnamese_ner.device
      - vietnamese_ner.word_adversary
    outs:
      - data/vietnamese_ner/adversary.safetensors
      - data/vietnamese_ner/adversary.csv
    deps:
      - data/vietnamese_ner/needs/pair.json
      - data/vietnamese_ner/vectors/vi
      - data/vietnamese_ner/vectors/en
      - data/vietnamese_ner/vectors/zh
      - src/crossevent/__init__.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/discriminator.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/grouping.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/curves.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/alignment.py
      - src/crossevent/vectors/table.py
      - src/crossevent/vectors/word_adversary.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/stored.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/train_word_adversary.py

  align_vectors:
    desc: Fit the maps with and without the dictionary, and measure them
    cmd: python -m stages.align_vectors
    params:
      - vietnamese_ner.refinement
    outs:
      - data/vietnamese_ner/maps.safetensors
    metrics:
      - metrics/vietnamese_alignment.json:
          cache: false
    deps:
      - data/vietnamese_ner/needs/pair.json
      - data/vietnamese_ner/vectors/vi
      - data/vietnamese_ner/vectors/en
      - data/vietnamese_ner/vectors/zh
      - data/vietnamese_ner/dictionary.json
      - data/vietnamese_ner/adversary.safetensors
      - src/crossevent/__init__.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/grouping.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/alignment.py
      - src/crossevent/vectors/refinement.py
      - src/crossevent/vectors/table.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/stored.py
      - stages/__init__.py
      - stages/align_vectors.py
      - stages/parameters.py

  encode_vietnamese_ner:
    desc: Cache the output of the encoder's frozen layers
    cmd: python -m stages.encode_vietnamese_ner
    params:
      - vietnamese_ner.device
      - vietnamese_ner.encoder
    outs:
      - data/vietnamese_ner/features
    deps:
      - data/folders/vietnamese_ner_encoder
      - data/vietnamese_ner/corpus
      - data/vietnamese_ner/source
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/device.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/corpus.py
      - stages/__init__.py
      - stages/encode_vietnamese_ner.py
      - stages/parameters.py

  train_vietnamese_ner:
    desc: Train the tagger, which sees only the visible labels
    cmd: python -m stages.train_vietnamese_ner
    params:
      - vietnamese_ner.device
      - vietnamese_ner.model
      - vietnamese_ner.sentence_adversary
      - vietnamese_ner.schedule
      - vietnamese_ner.training
    outs:
      - data/vietnamese_ner/model
      - data/vietnamese_ner/curves.csv
      - data/vietnamese_ner/training.json
    deps:
      - data/vietnamese_ner/visible
      - data/vietnamese_ner/source
      - data/vietnamese_ner/features
      - data/vietnamese_ner/dictionary.json
      - data/vietnamese_ner/maps.safetensors
      - data/vietnamese_ner/needs/pair.json
      - data/vietnamese_ner/vectors/vi
      - data/vietnamese_ner/vectors/en
      - data/vietnamese_ner/vectors/zh
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/attention.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/discriminator.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/batches.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/gold.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/grouping.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/curves.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/alignment.py
      - src/crossevent/vectors/refinement.py
      - src/crossevent/vectors/table.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/choices.py
      - src/crossevent/vietnamese_ner/corpus.py
      - src/crossevent/vietnamese_ner/description.py
      - src/crossevent/vietnamese_ner/examples.py
      - src/crossevent/vietnamese_ner/fusion.py
      - src/crossevent/vietnamese_ner/lead_in.py
      - src/crossevent/vietnamese_ner/lexicon.py
      - src/crossevent/vietnamese_ner/network.py
      - src/crossevent/vietnamese_ner/replacement.py
      - src/crossevent/vietnamese_ner/stored.py
      - src/crossevent/vietnamese_ner/tagger.py
      - src/crossevent/vietnamese_ner/training.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/train_vietnamese_ner.py

  predict_vietnamese_ner:
    desc: Tag the dev and test documents
    cmd: python -m stages.predict_vietnamese_ner
    params:
      - vietnamese_ner.device
    outs:
      - data/vietnamese_ner/predictions
    deps:
      - data/vietnamese_ner/corpus
      - data/vietnamese_ner/features
      - data/vietnamese_ner/model
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/attention.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/discriminator.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/grouping.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/alignment.py
      - src/crossevent/vectors/table.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/choices.py
      - src/crossevent/vietnamese_ner/corpus.py
      - src/crossevent/vietnamese_ner/description.py
      - src/crossevent/vietnamese_ner/fusion.py
      - src/crossevent/vietnamese_ner/lexicon.py
      - src/crossevent/vietnamese_ner/network.py
      - src/crossevent/vietnamese_ner/stored.py
      - src/crossevent/vietnamese_ner/tagger.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/predict_vietnamese_ner.py

  score_vietnamese_ner:
    desc: Score the predictions
    cmd: python -m stages.score_vietnamese_ner
    outs:
      - data/vietnamese_ner/counts.json
    metrics:
      - metrics/vietnamese_ner.json:
          cache: false
    deps:
      - data/vietnamese_ner/corpus
      - data/vietnamese_ner/predictions
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/scoring/report.py
      - src/crossevent/scoring/spans.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/metrics.py
      - stages/__init__.py
      - stages/score_vietnamese_ner.py

  download_heads:
    desc: Fetch all that the shipped heads learn from
    cmd: python -m stages.download_heads
    params:
      - heads.corpora
    outs:
      - data/heads/download
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - stages/__init__.py
      - stages/download_heads.py
      - stages/parameters.py

  prepare_heads:
    desc: Store each source's training and dev articles, and have the teacher label raw text
    cmd: python -m stages.prepare_heads
    params:
      - heads.corpora
      - heads.teacher
      - heads.device
      - heads.precision
    outs:
      - data/heads/corpus
    deps:
      - data/folders/teacher
      - data/heads/download
      - data/cec-chains/chains.tsv
      - data/news/names
      - data/news/train
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/heads/__init__.py
      - src/crossevent/heads/encoder.py
      - src/crossevent/heads/head.py
      - src/crossevent/heads/names.py
      - src/crossevent/heads/sentences.py
      - src/crossevent/heads/sources.py
      - src/crossevent/heads/teacher.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/quantised.py
      - src/crossevent/layers/reader.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/files.py
      - src/crossevent/vectors/sources.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/prepare_heads.py

  encode_heads:
    desc: Run the shared encoder over every source
    cmd: python -m stages.encode_heads
    params:
      - heads.encoder
      - heads.device
      - heads.precision
    outs:
      - data/heads/features
    deps:
      - data/folders/heads_encoder
      - data/heads/corpus
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/heads/__init__.py
      - src/crossevent/heads/encoder.py
      - src/crossevent/heads/sentences.py
      - src/crossevent/heads/stored.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/quantised.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/device.py
      - stages/__init__.py
      - stages/encode_heads.py
      - stages/parameters.py

  train_head:
    foreach: [names, chinese_events, english_events, vietnamese_events, casie_events]
    do:
      desc: Train one head, stopping early on dev
      cmd: python -m stages.train_head ${item}
      params:
        - heads.parts.${item}
        - heads.held_out
        - heads.device
      outs:
        - data/heads/parts/${item}
        - data/heads/scores/${item}.json
      deps:
        - data/heads/corpus
        - data/heads/features
        - src/crossevent/__init__.py
        - src/crossevent/arguments/__init__.py
        - src/crossevent/arguments/metrics.py
        - src/crossevent/coreference/__init__.py
        - src/crossevent/coreference/choices.py
        - src/crossevent/coreference/matches.py
        - src/crossevent/coreference/mentions.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/chain_layer.py
        - src/crossevent/corpora/columns.py
        - src/crossevent/corpora/dialects.py
        - src/crossevent/corpora/doccano.py
        - src/crossevent/corpora/label_studio.py
        - src/crossevent/corpora/losses.py
        - src/crossevent/corpora/malformed.py
        - src/crossevent/corpora/misplaced.py
        - src/crossevent/corpora/parquet.py
        - src/crossevent/corpora/quoting.py
        - src/crossevent/corpora/realign.py
        - src/crossevent/corpora/records.py
        - src/crossevent/corpora/relations.py
        - src/crossevent/corpora/rows.py
        - src/crossevent/corpora/source.py
        - src/crossevent/corpora/stored.py
        - src/crossevent/corpora/tokenised.py
        - src/crossevent/corpora/tokens.py
        - src/crossevent/corpora/unread.py
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/heads/__init__.py
        - src/crossevent/heads/borrowing.py
        - src/crossevent/heads/bundle.py
        - src/crossevent/heads/chains.py
        - src/crossevent/heads/encoder.py
        - src/crossevent/heads/events.py
        - src/crossevent/heads/head.py
        - src/crossevent/heads/kinds.py
        - src/crossevent/heads/metrics.py
        - src/crossevent/heads/names.py
        - src/crossevent/heads/pairs.py
        - src/crossevent/heads/parts.py
        - src/crossevent/heads/relabelling.py
        - src/crossevent/heads/sentences.py
        - src/crossevent/heads/stored.py
        - src/crossevent/heads/training.py
        - src/crossevent/layers/__init__.py
        - src/crossevent/layers/adversary.py
        - src/crossevent/layers/crf.py
        - src/crossevent/layers/encoder.py
        - src/crossevent/layers/gpu.py
        - src/crossevent/layers/hub.py
        - src/crossevent/layers/marginals.py
        - src/crossevent/layers/padding.py
        - src/crossevent/layers/pretrained.py
        - src/crossevent/layers/quantised.py
        - src/crossevent/layers/reader.py
        - src/crossevent/layers/recurrent.py
        - src/crossevent/scoring/__init__.py
        - src/crossevent/scoring/chains.py
        - src/crossevent/scoring/coreference.py
        - src/crossevent/scoring/counts.py
        - src/crossevent/scoring/links.py
        - src/crossevent/scoring/pairing.py
        - src/crossevent/scoring/spans.py
        - src/crossevent/settings.py
        - src/crossevent/tagging/__init__.py
        - src/crossevent/tagging/batches.py
        - src/crossevent/tagging/features.py
        - src/crossevent/tagging/folder.py
        - src/crossevent/tagging/links.py
        - src/crossevent/tagging/passages.py
        - src/crossevent/text/__init__.py
        - src/crossevent/text/normalise.py
        - src/crossevent/text/outline.py
        - src/crossevent/text/schemes.py
        - src/crossevent/text/sentences.py
        - src/crossevent/text/stops.py
        - src/crossevent/text/units.py
        - src/crossevent/text/vietnamese.py
        - src/crossevent/text/web.py
        - src/crossevent/text/wrapping.py
        - src/crossevent/training/__init__.py
        - src/crossevent/training/checkpoints.py
        - src/crossevent/training/device.py
        - src/crossevent/training/loop.py
        - src/crossevent/training/losses.py
        - stages/__init__.py
        - stages/parameters.py
        - stages/train_head.py

  train_chain_head:
    foreach: [english_chains, chains, casie_chains]
    do:
      desc: Train one head, stopping early on dev
      cmd: python -m stages.train_head ${item}
      params:
        - heads.parts.${item}
        - heads.held_out
        - heads.device
      outs:
        - data/heads/parts/${item}
        - data/heads/scores/${item}.json
      deps:
        - data/heads/corpus
        - data/heads/features
        - data/heads/parts/chinese_events
        - data/heads/parts/english_events
        - data/heads/parts/vietnamese_events
        - data/heads/parts/casie_events
        - src/crossevent/__init__.py
        - src/crossevent/arguments/__init__.py
        - src/crossevent/arguments/metrics.py
        - src/crossevent/coreference/__init__.py
        - src/crossevent/coreference/choices.py
        - src/crossevent/coreference/matches.py
        - src/crossevent/coreference/mentions.py
        - src/crossevent/corpora/__init__.py
        - src/crossevent/corpora/chain_layer.py
        - src/crossevent/corpora/columns.py
        - src/crossevent/corpora/dialects.py
        - src/crossevent/corpora/doccano.py
        - src/crossevent/corpora/label_studio.py
        - src/crossevent/corpora/losses.py
        - src/crossevent/corpora/malformed.py
        - src/crossevent/corpora/misplaced.py
        - src/crossevent/corpora/parquet.py
        - src/crossevent/corpora/quoting.py
        - src/crossevent/corpora/realign.py
        - src/crossevent/corpora/records.py
        - src/crossevent/corpora/relations.py
        - src/crossevent/corpora/rows.py
        - src/crossevent/corpora/source.py
        - src/crossevent/corpora/stored.py
        - src/crossevent/corpora/tokenised.py
        - src/crossevent/corpora/tokens.py
        - src/crossevent/corpora/unread.py
        - src/crossevent/decoding.py
        - src/crossevent/document.py
        - src/crossevent/errors.py
        - src/crossevent/files.py
        - src/crossevent/heads/__init__.py
        - src/crossevent/heads/borrowing.py
        - src/crossevent/heads/bundle.py
        - src/crossevent/heads/chains.py
        - src/crossevent/heads/encoder.py
        - src/crossevent/heads/events.py
        - src/crossevent/heads/head.py
        - src/crossevent/heads/kinds.py
        - src/crossevent/heads/metrics.py
        - src/crossevent/heads/names.py
        - src/crossevent/heads/pairs.py
        - src/crossevent/heads/parts.py
        - src/crossevent/heads/relabelling.py
        - src/crossevent/heads/sentences.py
        - src/crossevent/heads/stored.py
        - src/crossevent/heads/training.py
        - src/crossevent/layers/__init__.py
        - src/crossevent/layers/adversary.py
        - src/crossevent/layers/crf.py
        - src/crossevent/layers/encoder.py
        - src/crossevent/layers/gpu.py
        - src/crossevent/layers/hub.py
        - src/crossevent/layers/marginals.py
        - src/crossevent/layers/padding.py
        - src/crossevent/layers/pretrained.py
        - src/crossevent/layers/quantised.py
        - src/crossevent/layers/reader.py
        - src/crossevent/layers/recurrent.py
        - src/crossevent/scoring/__init__.py
        - src/crossevent/scoring/chains.py
        - src/crossevent/scoring/coreference.py
        - src/crossevent/scoring/counts.py
        - src/crossevent/scoring/links.py
        - src/crossevent/scoring/pairing.py
        - src/crossevent/scoring/spans.py
        - src/crossevent/settings.py
        - src/crossevent/tagging/__init__.py
        - src/crossevent/tagging/batches.py
        - src/crossevent/tagging/features.py
        - src/crossevent/tagging/folder.py
        - src/crossevent/tagging/links.py
        - src/crossevent/tagging/passages.py
        - src/crossevent/text/__init__.py
        - src/crossevent/text/normalise.py
        - src/crossevent/text/outline.py
        - src/crossevent/text/schemes.py
        - src/crossevent/text/sentences.py
        - src/crossevent/text/stops.py
        - src/crossevent/text/units.py
        - src/crossevent/text/vietnamese.py
        - src/crossevent/text/web.py
        - src/crossevent/text/wrapping.py
        - src/crossevent/training/__init__.py
        - src/crossevent/training/checkpoints.py
        - src/crossevent/training/device.py
        - src/crossevent/training/loop.py
        - src/crossevent/training/losses.py
        - stages/__init__.py
        - stages/parameters.py
        - stages/train_head.py

  bundle_heads:
    desc: Gather the heads into one model's folder
    cmd: python -m stages.bundle_heads
    outs:
      - data/heads/model
    metrics:
      - metrics/heads.json:
          cache: false
    deps:
      - data/heads/parts
      - data/heads/scores
      - src/crossevent/__init__.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/files.py
      - src/crossevent/heads/__init__.py
      - src/crossevent/heads/bundle.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/folder.py
      - stages/__init__.py
      - stages/bundle_heads.py

  prepare_extraction:
    desc: Fetch and read the corpus that extraction is scored on
    cmd: python -m stages.prepare_extraction
    params:
      - extraction.corpus
      - extraction.path
      - extraction.format
      - extraction.encoding
      - extraction.skip_bad
      - extraction.tag_column
    outs:
      - data/extraction/corpus
    deps:
      - data/cec-chains/chains.tsv
      - data/news
      - ${extraction.path}
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/extraction/__init__.py
      - src/crossevent/extraction/corpus.py
      - src/crossevent/files.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/prepare_extraction.py

  identify_extractor:
    desc: Note the contents of the model that is scored
    cmd: python -m stages.identify_folders extractor
    always_changed: true
    outs:
      - data/folders/extractor
    deps:
      - src/crossevent/__init__.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/extraction/__init__.py
      - src/crossevent/extraction/identity.py
      - src/crossevent/files.py
      - src/crossevent/heads/__init__.py
      - src/crossevent/heads/bundle.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/folder.py
      - stages/__init__.py
      - stages/identify_folders.py

  predict_extraction:
    desc: Run the model on the raw text of the dev and test documents
    cmd: python -m stages.predict_extraction
    params:
      - extraction.model
      - extraction.allow_google
      - extraction.precision
      - extraction.device
    outs:
      - data/extraction/predictions
      - data/extraction/device.json
    deps:
      - data/folders/extractor
      - data/extraction/corpus
      - src/crossevent/models
      - src/crossevent/__init__.py
      - src/crossevent/arguments/__init__.py
      - src/crossevent/arguments/labels.py
      - src/crossevent/arguments/linker.py
      - src/crossevent/arguments/network.py
      - src/crossevent/arguments/tagger.py
      - src/crossevent/chinese_ner/__init__.py
      - src/crossevent/chinese_ner/annotator.py
      - src/crossevent/chinese_ner/choices.py
      - src/crossevent/chinese_ner/description.py
      - src/crossevent/chinese_ner/english.py
      - src/crossevent/chinese_ner/network.py
      - src/crossevent/chinese_ner/tagger.py
      - src/crossevent/chinese_ner/transfer.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/annotator.py
      - src/crossevent/coreference/articles.py
      - src/crossevent/coreference/augment.py
      - src/crossevent/coreference/choices.py
      - src/crossevent/coreference/clauses.py
      - src/crossevent/coreference/clustering.py
      - src/crossevent/coreference/corpus.py
      - src/crossevent/coreference/description.py
      - src/crossevent/coreference/encoded.py
      - src/crossevent/coreference/features.py
      - src/crossevent/coreference/folder.py
      - src/crossevent/coreference/inputs.py
      - src/crossevent/coreference/lexicon.py
      - src/crossevent/coreference/matches.py
      - src/crossevent/coreference/mentions.py
      - src/crossevent/coreference/network.py
      - src/crossevent/coreference/readers.py
      - src/crossevent/coreference/resolver.py
      - src/crossevent/coreference/second_pass.py
      - src/crossevent/coreference/similarity.py
      - src/crossevent/coreference/stored.py
      - src/crossevent/coreference/survival.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/extraction/__init__.py
      - src/crossevent/extraction/corpus.py
      - src/crossevent/extraction/extractor.py
      - src/crossevent/extraction/identity.py
      - src/crossevent/extraction/mixed.py
      - src/crossevent/extraction/parameters.py
      - src/crossevent/extraction/steps.py
      - src/crossevent/files.py
      - src/crossevent/heads/__init__.py
      - src/crossevent/heads/bundle.py
      - src/crossevent/heads/chains.py
      - src/crossevent/heads/encoder.py
      - src/crossevent/heads/events.py
      - src/crossevent/heads/head.py
      - src/crossevent/heads/kinds.py
      - src/crossevent/heads/names.py
      - src/crossevent/heads/pairs.py
      - src/crossevent/heads/sentences.py
      - src/crossevent/layers/__init__.py
      - src/crossevent/layers/adversary.py
      - src/crossevent/layers/attention.py
      - src/crossevent/layers/crf.py
      - src/crossevent/layers/discriminator.py
      - src/crossevent/layers/embeddings.py
      - src/crossevent/layers/encoder.py
      - src/crossevent/layers/gpu.py
      - src/crossevent/layers/hub.py
      - src/crossevent/layers/marginals.py
      - src/crossevent/layers/padding.py
      - src/crossevent/layers/pretrained.py
      - src/crossevent/layers/quantised.py
      - src/crossevent/layers/reader.py
      - src/crossevent/layers/recurrent.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/chains.py
      - src/crossevent/scoring/coreference.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/features.py
      - src/crossevent/tagging/folder.py
      - src/crossevent/tagging/gold.py
      - src/crossevent/tagging/links.py
      - src/crossevent/tagging/loading.py
      - src/crossevent/tagging/network.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/tagging/tagger.py
      - src/crossevent/tagging/vocabulary.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/grouping.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/parses.py
      - src/crossevent/text/raw.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/training/__init__.py
      - src/crossevent/training/checkpoints.py
      - src/crossevent/training/device.py
      - src/crossevent/training/loop.py
      - src/crossevent/training/losses.py
      - src/crossevent/translation/__init__.py
      - src/crossevent/translation/cache.py
      - src/crossevent/translation/cedict.py
      - src/crossevent/translation/choice.py
      - src/crossevent/translation/convolutional/__init__.py
      - src/crossevent/translation/convolutional/network.py
      - src/crossevent/translation/convolutional/search.py
      - src/crossevent/translation/convolutional/subwords.py
      - src/crossevent/translation/convolutional/translator.py
      - src/crossevent/translation/dictionary.py
      - src/crossevent/translation/google.py
      - src/crossevent/translation/hub.py
      - src/crossevent/translation/interface.py
      - src/crossevent/translation/projection.py
      - src/crossevent/translation/punctuation.py
      - src/crossevent/translation/sentences.py
      - src/crossevent/translation/service.py
      - src/crossevent/translation/stored.py
      - src/crossevent/vectors/__init__.py
      - src/crossevent/vectors/alignment.py
      - src/crossevent/vectors/table.py
      - src/crossevent/vietnamese_ner/__init__.py
      - src/crossevent/vietnamese_ner/choices.py
      - src/crossevent/vietnamese_ner/corpus.py
      - src/crossevent/vietnamese_ner/description.py
      - src/crossevent/vietnamese_ner/fusion.py
      - src/crossevent/vietnamese_ner/lexicon.py
      - src/crossevent/vietnamese_ner/network.py
      - src/crossevent/vietnamese_ner/stored.py
      - src/crossevent/vietnamese_ner/tagger.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/predict_extraction.py

  score_extraction:
    desc: Score the predictions, or a baseline
    cmd: python -m stages.score_extraction
    params:
      - extraction.baseline
    outs:
      - data/extraction/counts.json
      - data/extraction/notes.json
      - data/extraction/scored
    metrics:
      - metrics/extraction.json:
          cache: false
    deps:
      - data/extraction/corpus
      - data/extraction/predictions
      - src/crossevent/__init__.py
      - src/crossevent/arguments/__init__.py
      - src/crossevent/arguments/labels.py
      - src/crossevent/coreference/__init__.py
      - src/crossevent/coreference/matches.py
      - src/crossevent/coreference/mentions.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/extraction/__init__.py
      - src/crossevent/extraction/baselines.py
      - src/crossevent/extraction/corpus.py
      - src/crossevent/extraction/metrics.py
      - src/crossevent/extraction/parameters.py
      - src/crossevent/extraction/spacy_names.py
      - src/crossevent/extraction/trigger_lexicon.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/chains.py
      - src/crossevent/scoring/coreference.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/joint.py
      - src/crossevent/scoring/links.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/scoring/report.py
      - src/crossevent/scoring/spans.py
      - src/crossevent/settings.py
      - src/crossevent/tagging/__init__.py
      - src/crossevent/tagging/gold.py
      - src/crossevent/tagging/passages.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - stages/__init__.py
      - stages/parameters.py
      - stages/score_extraction.py

  view_extraction:
    desc: Show the test predictions beside the gold
    cmd: python -m stages.view_extraction
    outs:
      - data/extraction/page.html
    deps:
      - data/extraction/corpus
      - data/extraction/scored
      - src/crossevent/viewing/page.css
      - src/crossevent/viewing/page.html
      - src/crossevent/viewing/page.js
      - src/crossevent/__init__.py
      - src/crossevent/corpora/__init__.py
      - src/crossevent/corpora/ace.py
      - src/crossevent/corpora/brat.py
      - src/crossevent/corpora/brat_writer.py
      - src/crossevent/corpora/casie.py
      - src/crossevent/corpora/catalogue.py
      - src/crossevent/corpora/catalogue.yaml
      - src/crossevent/corpora/cec.py
      - src/crossevent/corpora/chain_layer.py
      - src/crossevent/corpora/columns.py
      - src/crossevent/corpora/columns_writer.py
      - src/crossevent/corpora/conll2012.py
      - src/crossevent/corpora/conll2012_writer.py
      - src/crossevent/corpora/delimited.py
      - src/crossevent/corpora/dialects.py
      - src/crossevent/corpora/doccano.py
      - src/crossevent/corpora/download.py
      - src/crossevent/corpora/ecbplus.py
      - src/crossevent/corpora/event_table.py
      - src/crossevent/corpora/folders.py
      - src/crossevent/corpora/formats.py
      - src/crossevent/corpora/inputs.py
      - src/crossevent/corpora/jsonl.py
      - src/crossevent/corpora/label_studio.py
      - src/crossevent/corpora/licensed.py
      - src/crossevent/corpora/losses.py
      - src/crossevent/corpora/malformed.py
      - src/crossevent/corpora/markup.py
      - src/crossevent/corpora/misplaced.py
      - src/crossevent/corpora/office.py
      - src/crossevent/corpora/pages.py
      - src/crossevent/corpora/parquet.py
      - src/crossevent/corpora/plain.py
      - src/crossevent/corpora/prepare.py
      - src/crossevent/corpora/quoting.py
      - src/crossevent/corpora/realign.py
      - src/crossevent/corpora/records.py
      - src/crossevent/corpora/registry.py
      - src/crossevent/corpora/relations.py
      - src/crossevent/corpora/resources.py
      - src/crossevent/corpora/resources.yaml
      - src/crossevent/corpora/rows.py
      - src/crossevent/corpora/shards.py
      - src/crossevent/corpora/sniffing.py
      - src/crossevent/corpora/source.py
      - src/crossevent/corpora/splits.py
      - src/crossevent/corpora/stored.py
      - src/crossevent/corpora/tokenised.py
      - src/crossevent/corpora/tokens.py
      - src/crossevent/corpora/unread.py
      - src/crossevent/corpora/vlsp.py
      - src/crossevent/corpora/wikiann.py
      - src/crossevent/corpora/xml.py
      - src/crossevent/decoding.py
      - src/crossevent/document.py
      - src/crossevent/errors.py
      - src/crossevent/extraction/__init__.py
      - src/crossevent/extraction/corpus.py
      - src/crossevent/files.py
      - src/crossevent/scoring/__init__.py
      - src/crossevent/scoring/counts.py
      - src/crossevent/scoring/pairing.py
      - src/crossevent/scoring/spans.py
      - src/crossevent/settings.py
      - src/crossevent/text/__init__.py
      - src/crossevent/text/languages.py
      - src/crossevent/text/normalise.py
      - src/crossevent/text/outline.py
      - src/crossevent/text/schemes.py
      - src/crossevent/text/sentences.py
      - src/crossevent/text/stops.py
      - src/crossevent/text/units.py
      - src/crossevent/text/vietnamese.py
      - src/crossevent/text/web.py
      - src/crossevent/text/words.py
      - src/crossevent/text/wrapping.py
      - src/crossevent/viewing/__init__.py
      - src/crossevent/viewing/language.py
      - src/crossevent/viewing/marks.py
      - src/crossevent/viewing/nesting.py
      - src/crossevent/viewing/page.py
      - src/crossevent/viewing/rows.py
      - stages/__init__.py
      - stages/view_extraction.py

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
  - translation_dev_perplexity:
      x: epoch
      y:
        data/translation/zh_en/curves.csv: perplexity
        data/translation/en_zh/curves.csv: perplexity
