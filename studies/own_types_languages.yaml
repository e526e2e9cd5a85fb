# Five examples a type in one language, scored on each of the three.
section: own_types
seeds: [1, 2, 3]
columns: [zh_triggers_f1, en_triggers_f1, vi_triggers_f1, zh_arguments_f1, en_arguments_f1, vi_arguments_f1]
set: {own_types.corpus: written, own_types.split: test, own_types.examples: 5}
rows:
  descriptions:
    set: {own_types.examples: 0}
    seeds: [1]
  from_zh:
    set: {own_types.example_language: zh}
  from_en:
    set: {own_types.example_language: en}
  from_vi:
    set: {own_types.example_language: vi}
