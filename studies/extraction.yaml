# The shipped models on raw test text, each beside two plain baselines. CEC's chains are model-labelled.
section: extraction
columns: [triggers_f1, arguments_f1, linked_arguments_f1, conll]
rows:
  cec:
    set: {extraction.corpus: cec}
    baselines: [cec_lexicon, cec_rules]
  cec_lexicon:
    set: {extraction.corpus: cec, extraction.baseline: lexicon}
  cec_rules:
    set: {extraction.corpus: cec, extraction.baseline: rules}
  bkee:
    set: {extraction.corpus: bkee}
    baselines: [bkee_lexicon, bkee_rules]
  bkee_lexicon:
    set: {extraction.corpus: bkee, extraction.baseline: lexicon}
  bkee_rules:
    set: {extraction.corpus: bkee, extraction.baseline: rules}
  ecbplus:
    set: {extraction.corpus: ecbplus}
    baselines: [ecbplus_lexicon, ecbplus_rules]
  ecbplus_lexicon:
    set: {extraction.corpus: ecbplus, extraction.baseline: lexicon}
  ecbplus_rules:
    set: {extraction.corpus: ecbplus, extraction.baseline: rules}
  casie:
    set: {extraction.corpus: casie, extraction.model: casie}
    baselines: [casie_lexicon, casie_rules]
  casie_lexicon:
    set: {extraction.corpus: casie, extraction.model: casie, extraction.baseline: lexicon}
  casie_rules:
    set: {extraction.corpus: casie, extraction.model: casie, extraction.baseline: rules}
