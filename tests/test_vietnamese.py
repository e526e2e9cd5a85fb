import copy
import random
import unicodedata
from dataclasses import replace
from functools import cache

import pytest
import torch
import toy_transfer as toy
from conftest import ROOT, STORED
from toy import assert_same

from crossevent import CrosseventError, Document, Span
from crossevent.core.settings import read_yaml
from crossevent.corpora.datasets.tasks import in_language
from crossevent.extraction import load_model
from crossevent.layers.encoder import Encoded, Encoder
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.vietnamese_ner.corpus import VietnameseChoice, needs, visible
from crossevent.papers.vietnamese_ner.examples import with_lead_ins
from crossevent.papers.vietnamese_ner.network import Example, Features
from crossevent.papers.vietnamese_ner.tagger import TransferTraining, epoch_batches, train_tagger
from crossevent.scoring.tasks import score_vietnamese_entities
from crossevent.text.passages import passages
from crossevent.workflow.studies.plan import Plan, parameters

TEST = toy.documents("vi", 30, 2)
VARIANTS = ["full", "monolingual", "two_adversaries", "encoder"]


@cache
def study_row(row):
    plan = Plan.model_validate(read_yaml(ROOT / "studies/vietnamese_ner_few.yaml"))
    return parameters(ROOT, plan, row)


def section(kind, row="full", **changes):
    """A row of a study, made small."""
    values = copy.deepcopy(study_row(row))
    values["model"] |= {"size": 16, "heads": 2, "dropout": 0.1, "word_dropout": 0.0}
    values["training"] |= {"seed": 1, "max_epochs": 3, "batch_size": 16, "learning_rate": 0.01}
    for key, change in changes.items():
        values[key] = values[key] | change if isinstance(change, dict) else change
    return kind.model_validate({key: values[key] for key in kind.model_fields})


def trained(row="full", labelled=0, vietnamese=None, checkpoints=None, **changes):
    settings = section(TransferTraining, row, **changes)
    inputs = toy.inputs(labelled, settings.model.alignment, vietnamese)
    return train_tagger(settings, inputs, checkpoints)


def f1(tagger):
    return score_vietnamese_entities(TEST, tagger.predict(TEST), [])["overall"].total.f1


def on_an_encoder_alone():
    """It has no lexicon."""
    encoder = EncoderSettings(name=str(STORED / "encoder"), pooled_layers=1, window=16)
    frozen, given = Encoder(encoder, torch.device("cpu")), toy.inputs(None, None)
    splits = given.vietnamese | {f"source_{name}": own for name, own in given.source.items()}

    def encoded(name):
        return list(frozen.encode([p for document in splits[name] for p in passages(document)]))

    settings = section(TransferTraining, model={"words": False, "translations": False})
    return settings, replace(given, lexicons={}, encoder=encoder, encoded=encoded)


@pytest.mark.parametrize("name", VARIANTS)
def test_it_learns_from_both_languages_and_its_folder_finds_the_same(name, tmp_path):
    if name == "encoder":
        settings, inputs = on_an_encoder_alone()
    else:
        settings, inputs = section(TransferTraining, name), toy.inputs(30, "both")
    tagger, _ = train_tagger(settings, inputs)
    assert f1(tagger) > (40 if name == "encoder" else 70)
    tagger.save(tmp_path / "model")
    assert_same(load_model(tmp_path / "model").annotate(TEST), tagger.predict(TEST))


@pytest.fixture(scope="module")
def tagger():
    return trained()[0]


def test_alignment_carries_labels_across_with_no_vietnamese_label(tagger):
    unaligned = f1(trained("multitask")[0])
    assert min(f1(tagger), f1(trained("dictionary")[0])) > unaligned + 20


def test_training_in_turn_learns_from_vietnamese_labels():
    # The toy has no adversary's map, and tuning on an unaligned source undoes what was learnt.
    assert f1(trained("word_adversary_sequential", 30, model={"alignment": "both"})[0]) > 70


def test_at_zero_no_vietnamese_label_reaches_training_or_stopping(tagger):
    wrong = {
        split: [replace(d, entities=(Span(0, 1, "X"),), metadata={"a": 1}) for d in own]
        for split, own in toy.corpus("vi").items()
    }
    assert visible(wrong, 0) == visible(toy.corpus("vi"), 0)
    assert visible(wrong, 1) != visible(toy.corpus("vi"), 1)
    other = trained(vietnamese=wrong)[0].network.state_dict()
    assert all(torch.equal(own, other[name]) for name, own in tagger.network.state_dict().items())
    stage = read_yaml(ROOT / "dvc.yaml")["stages"]["train_vietnamese_ner"]
    assert "data/vietnamese_ner/corpus" not in stage["deps"]


def test_labelled_counts_sentences_and_a_greater_count_keeps_the_smaller():
    spans = tuple(Span(8 * n, 8 * n + 3, "PER") for n in range(6))
    splits = {"train": [Document("a", "Lan đi. " * 6, entities=spans)], "dev": []}
    two, four = (visible(splits, count)[0]["train"][0].entities for count in (2, 4))
    assert (len(two), len(visible(splits, 4)[1]["train"][0])) == (2, 4)
    assert set(two) < set(four)
    with pytest.raises(CrosseventError, match="there are 6 training sentences"):
        visible(splits, 7)


def test_an_epoch_gives_vietnamese_its_share_and_the_discriminator_enough_of_it(tagger):
    (passage,) = passages(TEST[0])
    text = tagger.network.example(passage, *tagger.features([passage]))
    labelled = replace(text, spans=[])
    source = replace(labelled, features=text.features._replace(is_source=True))
    settings = section(TransferTraining)
    batches = epoch_batches(settings, [source] * 900, [labelled] * 10, [text], random.Random(0))
    flat = [example for batch in batches for example in batch]
    assert [flat.count(each) for each in (source, labelled, text)] == [900, 100, 125]


def test_a_batch_of_long_sentences_is_cut_up(tagger):
    (passage,) = passages(Document("a", "xứ " * 1000))
    long = tagger.network.example(passage, *tagger.features([passage]), [])
    settings = section(TransferTraining, training={"batch_size": 50})
    batches = epoch_batches(settings, [], [long] * 1500, [], random.Random(0))
    assert [len(batch) for batch in batches] == [2] * 750


def test_a_lead_in_is_a_plain_source_word_and_moves_the_names_along():
    def example(first, is_source):
        numbers = torch.arange(first, first + 3)
        encoded = Encoded([numbers[:, None].half()], torch.arange(3))
        features = Features("en", None, encoded, is_source)
        return Example(
            {"units": numbers, "letters": numbers[:, None]}, features, [Span(0, 2, "PER")]
        )

    source, guessed = example(10, True), example(20, False)
    *led, last = with_lead_ins([source] * 20 + [guessed], 1.0, random.Random(0))
    assert last is guessed
    for each in led:
        encoded = each.features.encoded
        states = torch.cat(encoded.windows)[encoded.rows]
        for numbers in (*each.ids.values(), states):
            assert numbers.flatten().tolist() == [12, 10, 11, 12]
        assert each.spans == [Span(1, 3, "PER")]
    assert 60 < with_lead_ins([source] * 100, 0.3, random.Random(0)).count(source) < 80


def test_self_training_adds_a_phase_and_finished_phases_resume(tmp_path, caplog):
    caplog.set_level("INFO")
    changes = {"schedule": {"self_training_rounds": 1}, "training": {"max_epochs": 1}}
    _, curves = trained(checkpoints=tmp_path, **changes)
    assert [row["epoch"] for row in curves] == [1, 2]
    assert "training on 120 source" in caplog.text
    assert trained(checkpoints=tmp_path, **changes)[1] == curves
    assert caplog.text.count("resuming") == 2


def test_a_stored_model_finds_the_same_however_the_text_is_typed():
    model = load_model(STORED / "vietnamese_entities-1")
    plain = "Lòa tên Mên vạ Nòa"
    forms = [plain, unicodedata.normalize("NFD", plain), "Loà tên_Mên vạ Noà"]
    for document in model.annotate(Document("a", text) for text in forms):
        assert [span.label for span in document.entities] == ["PER", "LOC", "POL"]
        assert document.text[document.entities[1].start] == "M"
        assert document.text in forms


def test_a_saved_model_names_its_faults(tagger, tmp_path):
    tagger.save(tmp_path / "model")
    with pytest.raises(CrosseventError, match="the limit is 4000"):
        tagger.predict([Document("a", "a " * 4001)])
    (tmp_path / "model/lexicon.safetensors").write_bytes(b"")
    with pytest.raises(CrosseventError, match="lexicon is missing or damaged"):
        load_model(tmp_path / "model")


def test_no_row_changes_what_the_vectors_and_maps_are_made_from():
    rows = ["full", "monolingual", "multitask", "dictionary", "two_adversaries"]
    first, *rest = (needs(section(VietnameseChoice, row), "public") for row in rows)
    assert all(each == first for each in rest)
    chinese = needs(section(VietnameseChoice, "full_zh"), "public")
    assert chinese.vectors["vi"] == first.vectors["vi"]
    assert chinese.dictionaries == ["wiktionary", "hanviet"]


@pytest.mark.parametrize(
    ("row", "switch", "left"),
    [
        ("full", "wiktionary", "muse-en-vi"),
        ("full", "muse", "wiktionary"),
        ("full_zh", "hanviet", "wiktionary"),
    ],
)
def test_each_public_dictionary_can_be_turned_off(row, switch, left):
    chosen = section(VietnameseChoice, row, dictionary={switch: False})
    assert needs(chosen, "public").dictionaries == [left]


def test_settings_that_cannot_work_are_refused():
    with pytest.raises(CrosseventError, match="set resources to public"):
        needs(section(VietnameseChoice), "sample")
    with pytest.raises(CrosseventError, match="but labelled is 0"):
        needs(section(VietnameseChoice, "monolingual", labelled=0), "public")
    with pytest.raises(CrosseventError, match='not in "zh"'):
        in_language(toy.corpus("en"), "zh", ())
