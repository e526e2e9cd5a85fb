# Types that `news` never learnt, from descriptions, examples or a corpus, beside two baselines.
section: own_types
metric: triggers_f1
seeds: [1, 2, 3]
columns: [triggers_f1, arguments_f1, exact_triggers_f1, exact_arguments_f1, like_news_triggers_f1, unlike_news_triggers_f1]
set: {own_types.split: test, own_types.examples: 10}
rows:
  geneva_0:
    set: {own_types.corpus: geneva, own_types.examples: 0}
    seeds: [1]
  geneva_2:
    set: {own_types.corpus: geneva, own_types.examples: 2}
  geneva_10:
    set: {own_types.corpus: geneva}
    baselines: [geneva_lexicon, geneva_from_nothing]
  geneva_30:
    set: {own_types.corpus: geneva, own_types.examples: 30}
  geneva_lexicon:
    set: {own_types.corpus: geneva, own_types.method: lexicon}
  geneva_from_nothing:
    set: {own_types.corpus: geneva, own_types.method: from_nothing}
  fewfc_0:
    set: {own_types.corpus: fewfc, own_types.examples: 0}
    seeds: [1]
  fewfc_2:
    set: {own_types.corpus: fewfc, own_types.examples: 2}
  fewfc_10:
    set: {own_types.corpus: fewfc}
    baselines: [fewfc_lexicon, fewfc_from_nothing]
  fewfc_30:
    set: {own_types.corpus: fewfc, own_types.examples: 30}
  fewfc_lexicon:
    set: {own_types.corpus: fewfc, own_types.method: lexicon}
  fewfc_from_nothing:
    set: {own_types.corpus: fewfc, own_types.method: from_nothing}
  casie_0:
    set: {own_types.corpus: casie, own_types.examples: 0}
    seeds: [1]
  casie_2:
    set: {own_types.corpus: casie, own_types.examples: 2}
  casie_10:
    set: {own_types.corpus: casie}
    baselines: [casie_lexicon, casie_from_nothing]
  casie_30:
    set: {own_types.corpus: casie, own_types.examples: 30}
  casie_lexicon:
    set: {own_types.corpus: casie, own_types.method: lexicon}
  casie_from_nothing:
    set: {own_types.corpus: casie, own_types.method: from_nothing}
  fewfc_continued:
    set: {own_types.corpus: fewfc, own_types.method: continued, own_types.examples: null}
figure:
  x_label: examples for each type
  x: ["0", "2", "10", "30"]
  lines:
    geneva: [geneva_0, geneva_2, geneva_10, geneva_30]
    fewfc: [fewfc_0, fewfc_2, fewfc_10, fewfc_30]
    casie: [casie_0, casie_2, casie_10, casie_30]
