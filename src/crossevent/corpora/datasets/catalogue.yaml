# Public corpora. `paths` of the repository at `commit` must have the given digest: the SHA-256 of
# the UTF-8 lines "<SHA-256 of the file>  <path>\n", sorted by path.
# `folder` is read in `format`. Files named train, dev and test are those splits; otherwise each
# subfolder's files are split by the hash of their names, unless `held_out` names the subfolders.
cec:
  repository: https://github.com/shijiebei2009/CEC-Corpus
  commit: 3779039d69e1cb0343ebe4364769136aeb13548a
  paths: [CEC/]
  digest: 8e20ef46d4b4e9190529f6715b6e55f4bed53292ac6dae8a7e4b989389735264
  credit: Chinese Emergency Corpus, Shanghai University
  terms: none stated
  language: zh
  format: cec
  folder: CEC
weibo:
  repository: https://github.com/hltcoe/golden-horse
  commit: 7a73c08e45ed94312af4ef2d97cc35a47d029e99
  paths:
    - data/weiboNER_2nd_conll.train
    - data/weiboNER_2nd_conll.dev
    - data/weiboNER_2nd_conll.test
  digest: a2292dab0fb7f096b6eb4d613d240126faf0e7e566d147ba19a522c3a788ca6d
  credit: Peng and Dredze 2015; revised by He and Sun 2017
  terms: CC BY-SA 3.0
  language: zh
  format: columns
  folder: data
uner-zh:
  repository: https://github.com/UniversalNER/UNER_Chinese-GSDSIMP
  commit: 1f0307599dece7b83f4cba90ce9b63ef37a7b162
  paths:
    - zh_gsdsimp-ud-train.iob2
    - zh_gsdsimp-ud-dev.iob2
    - zh_gsdsimp-ud-test.iob2
    - LICENSE.txt
  digest: 5805ed07a6efea05e79b405116447ee6181d58168bb34bbce49c45ada97a095a
  credit: Universal NER, Mayhew et al. 2024
  terms: CC BY-SA 4.0
  language: zh
  format: columns
  folder: .
casie:
  repository: https://github.com/Ebiquity/CASIE
  commit: 2c8beef56d48e8de6599891c6a5e0e5f0d82e20c
  paths: [data/annotation/]
  digest: 336b71514cd0e33d6028163869565c403427b1bc81ff28ba69760464a91aa5a6
  credit: Satyapanich, Ferraro and Finin 2020
  terms: none stated
  language: en
  format: casie
  folder: data/annotation
ecbplus:
  repository: https://github.com/tommasoc80/EventStoryLine
  commit: 46edefee5e82e0917b823abe0a18bf8c7770f15c
  paths:
    - ECB+_LREC2014/ECB+/
    - ECB+_LREC2014/ECBplus_coreference_sentences.csv
    - ECB+_LREC2014/README.txt
    - ECB+_LREC2014/LICENSEDATA.TXT
  digest: aaeaa202dd27820b7b02777a5299c9bf06b05639d51ced44f8167812007f4c9a
  credit: Cybulska and Vossen 2014
  terms: CC BY 3.0
  language: en
  format: ecbplus
  folder: ECB+_LREC2014/ECB+
  held_out:
    dev: [2, 5, 12, 18, 21, 23, 34, 35]
    test: [36, 37, 38, 39, 40, 41, 42, 43, 44, 45]
bkee:
  repository: https://github.com/nhungnt7/BKEE
  commit: e8b3c66958e2b2d693f4c1f65993c7d0178fe67a
  paths: [data.gz, LICENSE]
  packed: data.gz
  digest: 4044e883c021eb7d43aa9fe2e6947664f9254fd3a000c3fb34d3f8a96a6aa67e
  credit: BKEE, Nguyen et al. 2024
  terms: CC BY-NC 4.0
  language: vi
  format: brat
  folder: data
  has_names: false
wikiann:
  repository: https://github.com/boleima/ToPro
  commit: 9300fd37ea92650f528e027da0f427baae3a62a9
  paths:
    - download/panx/train-vi.tsv
    - download/panx/dev-vi.tsv
    - download/panx/train-en.tsv
    - download/panx/dev-en.tsv
    - download/panx/train-zh.tsv
    - download/panx/dev-zh.tsv
  credit: Pan et al. 2017; splits by Rahimi et al. 2019; automatic labels; a third party's copy
  terms: none stated
  digest: 903e51e42200933f1b211c87238cca81b438b642d3bb713f3a4304386f11478a
  language: vi
  format: columns
  folder: download/panx
