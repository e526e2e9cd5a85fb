# Every setting of the pipeline. Edit one here and run `dvc repro`, or try it without editing:
#   dvc exp run -S arguments.corpus=cec -S arguments.adversary.epsilon=0 score_arguments

# Event triggers and arguments: docs/arguments.md
arguments:
  corpus: sample          # sample, cec, or own for the files at `path`: docs/corpora.md
  path: data/sample/zh    # a file or a folder
  format: null            # jsonl, parquet, markup, cec or columns; null goes by suffix
  encoding: null          # such as gbk; null detects it
  tag_column: null        # counted from 1, where several columns hold tags

  device: auto            # auto, cpu, cuda or cuda:N
  passage_length: 0       # read sentences together up to this many characters; 0 reads each alone

  encoder:
    name: google-bert/bert-base-chinese  # a hub name or a folder; null learns character vectors
    revision: null        # a hub commit; null is the latest, and the model records which that was
    tuned_layers: 0       # how many of the top layers learn; those below are cached
    pooled_layers: 4      # a character's vector is the mean of at most this many top layers
    window: 512           # subwords; a longer passage is read in overlapping windows
    bfloat16: false       # train tuned layers in it: faster only where the processor has it

  model:
    words: true           # join a vector for each character's jieba word, and for its place there
    word_size: 64
    place_size: 16
    character_size: 128   # used only without an encoder
    hidden_size: 128      # of the GRU, each way
    dropout: 0.3
    threshold: null       # null takes the likeliest path; 0.4, say, takes each span likelier than that

  adversary:
    epsilon: 1.0          # the length of a passage's perturbation; 0 turns it off

  training:
    seed: 1
    max_epochs: 40
    patience: 3           # stop after this many epochs with no better dev score
    batch_size: 16        # passages
    learning_rate: 0.003
    encoder_learning_rate: 0.00005  # for tuned layers
    warmup_steps: 50
    max_gradient_norm: 5.0
    averaging: 0.99       # decay of the moving average of weights that is kept; 0 keeps the last
