"""Every parameter of the four systems changes something."""

import re
from fnmatch import fnmatch
from functools import cache

import pytest
from conftest import ROOT
from test_stages import STAGES
from toy_pipeline import ENCODER, SYSTEMS, Pipeline, lay_out, leaves, toy_parameters, working_in

from crossevent import CrosseventError

KEYS = [key for key, _ in leaves({section: toy_parameters()[section] for section in SYSTEMS})]


@cache
def attributes_in(path):
    files = ROOT.glob(path if path.endswith(".py") else f"{path}/**/*.py")
    return {name for file in files for name in re.findall(r"\.(\w+)", file.read_text("utf-8"))}


def is_read(key):
    return any(
        key.rpartition(".")[2] in attributes_in(path)
        for stage in STAGES.values()
        if f"{key}.".startswith(tuple(f"{each}." for each in stage.get("params", ())))
        for path in stage["deps"]
        if path.startswith(("src/", "stages/"))
    )


def test_each_key_reruns_a_stage_whose_code_reads_it():
    by_language = {"coreference.parser.en", "coreference.parser.zh"}  # read through getattr
    assert {key for key in KEYS if not is_read(key)} <= by_language


# A toy cannot show these: they need the hub, stanza's models, or a translator that loses triggers.
UNTRIED = ["*.revision", "coreference.parser.library", "coreference.examples.least_survival"]
# These choose among public dictionaries, as test_vietnamese.py shows.
UNTRIED += ["*.wiktionary", "*.muse", "*.hanviet"]
UNTRIED += ["*.word_adversary.control"]  # it changes only the metrics: test_alignment.py
# These say how to read a file or where to run, so a wrong value shows as a fault.
FAULTS = [
    "*.corpus",
    "*.format",
    "*.encoding",
    "*.tag_column",
    "*.skip_bad",
    "*.device",
    "*.parser.*",
]

# The stage whose outputs must change: the first that matches.
WATCHED = {
    "arguments.model.threshold": "predict_arguments",
    "links.model.threshold": "predict_arguments",
    "arguments.vectors.*": "prepare_arguments",
    "arguments.*": "train_arguments",
    "links.*": "train_arguments",
    "chinese_ner.model.threshold": "predict_chinese_ner",
    "chinese_ner.vectors.*": "train_character_vectors",
    "chinese_ner.bilstm.*": "train_english_tagger",
    "chinese_ner.*": "train_chinese_ner",
    "coreference.vectors.en.*": "train_word_vectors@en",
    "coreference.vectors.zh.*": "train_word_vectors@zh",
    "coreference.clustering.*": "predict_coreference",
    "coreference.fold": "prepare_coreference",
    "coreference.partner.*": "prepare_coreference",
    "coreference.*": "train_coreference",
    **{f"vietnamese_ner.vectors.{e}.*": f"train_transfer_vectors@{e}" for e in ("vi", "en", "zh")},
    **{
        f"vietnamese_ner.{name}": "prepare_vietnamese_ner"
        for name in ("path", "tag_column", "skip_bad", "source.*", "dictionary.*")
    },
    "vietnamese_ner.word_adversary.*": "align_vectors",
    "vietnamese_ner.refinement.*": "align_vectors",
    "vietnamese_ner.*": "train_vietnamese_ner",
}

RESTLESS = {".max_epochs": 8, ".patience": 8, ".learning_rate": 1.0}  # its loss soon stalls
LEARNS = {"max_epochs": 3, "learning_rate": 0.03, "warmup_steps": 0, "batch_size": 4}
# Half learnt on real articles, it links pairs that do not add up to chains.
TANGLED = {
    "path": "news/en",
    "examples.augment": False,
    "model.kind": "maxent",
    "training.learning_rate": 0.1,
    "clustering.threshold": 0.05,
}
# The sample's vectors and source serve no other corpus, so it does without them.
OWN_VIETNAMESE = {".corpus": "own", ".model.words": False, ".model.translations": False}
OWN_VIETNAMESE |= {".schedule.order": "vietnamese"}


def under(section, values):
    return {f"{section}.{name}": value for name, value in values.items()}


# When a key applies, as the comments in params.yaml say. All that match are set.
# A name that starts with a stop stands beside the key.
APPLIES = {
    "*.patience": {".max_epochs": 12, ".patience": 1, ".learning_rate": 0.1, ".averaging": 0.0},
    "*.halve_after": RESTLESS,
    "*.least_learning_rate": RESTLESS | {".halve_after": 1},
    "*.encoder.bfloat16": {".tuned_layers": 1},
    "*.tag_column": {".path": "tagged.conll"},
    "*.skip_bad": {".path": "spoilt/tagged.conll.d"},
    **{
        f"{section}.training.encoder_learning_rate": {f"{section}.encoder.tuned_layers": 1}
        for section in ("arguments", "chinese_ner", "vietnamese_ner")
    },
    "arguments.model.threshold": under("arguments.training", LEARNS),
    "chinese_ner.model.threshold": under("chinese_ner.training", LEARNS),
    "links.*": under("arguments.training", LEARNS),
    "links.[mt]*": {"links.learn": True},
    "links.model.threshold": under("links.training", LEARNS),
    # fastText passes over most of a toy's words, for being so common.
    **{f"*.vectors.{name}": {".path": "news/zh"} for name in ("window", "threads")},
    **{
        f"*.{e}.{name}": {".path": f"news/{e}"}
        for e in ("vi", "en", "zh")
        for name in ("window", "threads")
    },
    "arguments.vectors.*": {"arguments.model.pretrained_words": True},
    "arguments.vectors.min_count": {".path": "news/zh"},  # a toy has no rare word
    "arguments.model.character_size": {"arguments.encoder.name": None},
    "chinese_ner.vectors.*": {"chinese_ner.encoder.name": None},
    "chinese_ner.bilstm.*": {"chinese_ner.english.tagger": "bilstm"},
    "coreference.skip_bad": {".path": "spoilt/chains-en.markup.d"},
    "coreference.partner.skip_bad": {".path": "spoilt/chains-zh.markup.d"},
    "coreference.clause_words": {"coreference.model.clauses": "en"},
    "coreference.encoder.pooled_layers": {
        ".name": ENCODER,
        "coreference.path": "chains-zh.markup",
        "coreference.partner.path": "chains-en.markup",
    },
    "coreference.model.most_traits": {".features": "rich"},
    "coreference.clustering.m*": under("coreference", TANGLED),
    "coreference.clustering.threshold": under("coreference.training", LEARNS),
    "coreference.clustering.types_apart": {".threshold": 0.01},
    **{f"vietnamese_ner.{name}": OWN_VIETNAMESE for name in ("path", "tag_column", "skip_bad")},
    "vietnamese_ner.vectors.zh.*": {"vietnamese_ner.source.language": "zh"},
    "vietnamese_ner.encoder.[!n]*": {".name": ENCODER},
    "vietnamese_ner.training.encoder_*": {"vietnamese_ner.encoder.name": ENCODER},
    "vietnamese_ner.schedule.vietnamese_share": {"vietnamese_ner.labelled": 5},
    "vietnamese_ner.schedule.lead_in_share": {"vietnamese_ner.labelled": 0},
    "vietnamese_ner.schedule.self_training_rounds": {"vietnamese_ner.labelled": 0},
}

# The first that matches. Otherwise a switch is turned and a number halved.
OTHER_VALUES = {
    "*.corpus": "cec",  # which the empty mirror lacks
    "*.format": "jsonl",
    "*.encoding": "utf-32",
    "*.tag_column": 9,
    "*.device": "cuda:99",
    "*.parser.*": "nowhere",
    "*.passage_length": 200,
    "*.seed": 2,
    "*.max_epochs": 2,
    "*.epochs": 2,
    "*.patience": 4,
    "*.warmup_steps": 1,
    "*.max_gradient_norm": 0.01,
    "*.averaging": 0.05,
    "*.halve_after": 1,
    "*.least_learning_rate": 0.9,
    "*.epsilon": 5.0,
    "*.layers": 2,
    "*.tuned_layers": 1,
    "*.encoder.window": 8,
    "vietnamese_ner.*.min_count": 3,
    "arguments.*.min_count": 3,
    "*.min_count": 30,
    "*.threads": 2,
    "*.most_words": 5,
    "*.most_traits": 1,
    "*.threshold": 0.99,
    "arguments.encoder.name": None,
    "chinese_ner.encoder.name": None,
    "*.encoder.name": ENCODER,
    "*.en.path": "en.markup",
    "*.vi.path": "tagged.conll",
    "*.zh.path": "events.markup",
    "arguments.path": "chains-zh.markup",
    "arguments.vectors.path": "events.markup",
    "arguments.model.kind": "dmcnn",
    "*.input_dropout": 0.05,
    "*.transfer_size": 4,
    "*.discriminator_steps": 2,
    "chinese_ner.bilstm.path": "tagged.conll",
    "chinese_ner.*path": "events.markup",
    "chinese_ner.transfer.layer": None,
    "chinese_ner.english.tagger": "bilstm",
    "chinese_ner.model.join": "input",
    "chinese_ner.training.optimiser": "sgd",
    "coreference.path": "plain-en.markup",
    "coreference.partner.path": "events.markup",
    "coreference.fold": 2,
    "coreference.clause_words": "dependents",
    "coreference.model.kind": "cnn",
    "coreference.model.clauses": "both",
    "coreference.model.features": "rich",
    "coreference.clustering.method": "closure",
    "coreference.clustering.most_mentions": 1,
    "vietnamese_ner.dictionary.path": "words.tsv",
    "vietnamese_ner.*path": "tagged.conll",
    "vietnamese_ner.labelled": 5,
    "vietnamese_ner.source.language": "zh",
    "vietnamese_ner.vector_unit": "syllable",
    "vietnamese_ner.word_adversary.training.optimiser": "adam",
    "vietnamese_ner.refinement.rounds": 0,  # a toy's pairs may settle in one round
    "vietnamese_ner.model.alignment": "adversary",
    "vietnamese_ner.model.fusion": "concatenation",
    "vietnamese_ner.model.*_encoder": "bilstm",
    "vietnamese_ner.schedule.*_share": 0.9,
    "vietnamese_ner.schedule.order": "sequential",
    "vietnamese_ner.schedule.self_training_rounds": 1,
}
SETTINGS_AS_GIVEN = ("model.json", "encoder.json", "route.json")


def matching(key, table):
    return [pattern for pattern in table if fnmatch(key, pattern)]


def other_value(key):
    for pattern in matching(key, OTHER_VALUES):
        return OTHER_VALUES[pattern]
    value = dict(leaves(toy_parameters()))[key]
    return not value if isinstance(value, bool) else type(value)(value / 2)


def outcome(pipeline, key, changes):
    try:
        files = pipeline.run(WATCHED[matching(key, WATCHED)[0]], changes)
    except CrosseventError as error:
        if not matching(key, FAULTS) or str(error).startswith("params.yaml"):
            raise
        return None
    return {name: digest for name, digest in files.items() if not name.endswith(SETTINGS_AS_GIVEN)}


@pytest.fixture(scope="module")
def pipeline(tmp_path_factory):
    with working_in(tmp_path_factory.mktemp("toy")):
        lay_out()
        yield Pipeline()


@pytest.mark.slow
@pytest.mark.parametrize("stage", sorted(set(WATCHED.values())))
def test_the_same_values_give_the_same_result(stage, pipeline):
    """Otherwise any change would pass the next test."""
    assert pipeline.run(stage, {}) == pipeline.run(stage, {}, force=True)


@pytest.mark.slow
@pytest.mark.parametrize("key", [key for key in KEYS if not matching(key, UNTRIED)])
def test_another_value_gives_another_result(key, pipeline):
    given = {
        key.rpartition(".")[0] + name if name.startswith(".") else name: value
        for pattern in matching(key, APPLIES)
        for name, value in APPLIES[pattern].items()
    }
    assert outcome(pipeline, key, given) != outcome(pipeline, key, given | {key: other_value(key)})
