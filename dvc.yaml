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
