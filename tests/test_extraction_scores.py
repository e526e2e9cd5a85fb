"""Scoring from raw text: links, metrics, corpora and baselines."""

import json
import re
from dataclasses import replace
from importlib.util import find_spec

import pytest
from conftest import ROOT
from toy import parse

from crossevent import CrosseventError, Document, Span
from crossevent.core.document import raw
from crossevent.core.schema import AboutGold
from crossevent.corpora.datasets.gold import ScoredCorpus, load_gold
from crossevent.extraction.baselines import (
    learn_lexicon,
    trimmed,
    with_baseline,
    with_rules,
    with_spacy_names,
)
from crossevent.extraction.identity import model_digest, resolve_model
from crossevent.scoring.counts import Counts, is_f1
from crossevent.scoring.events import as_marked, is_in_schema, score_agreement
from crossevent.scoring.links import score_links
from crossevent.scoring.tasks import JointScores, score_extraction

GOLD = "[合肥]{LOC Location>1,2}[货车]{Object>1}[起火]{fire#1=a}[爆炸]{blast#2=a}"
FOUND = "[合肥]{LOC Location>1}[货车]{Object>2}[起火]{blast#1}[爆炸]{blast#2}"


def written(language, text):
    return [replace(document, language=language) for document in parse(text)]


def texts(document, spans):
    return [(document.text[span.start : span.end], span.label) for span in spans]


def test_a_link_needs_its_trigger_and_a_shared_argument_counts_for_each():
    scores = score_links(parse(GOLD), parse(FOUND))
    assert scores.labels == {"Location": Counts(1, 1, 2), "Object": Counts(0, 1, 1)}
    assert score_links(parse(GOLD), parse(FOUND), typed=True).total == Counts(0, 2, 3)
    spaced = parse(GOLD.replace("}[", "} ["))
    assert score_links(parse(GOLD), spaced, typed=True).total == Counts(3, 3, 3)


def test_the_command_scores_links_only_when_asked_and_alone(cli, tmp_path):
    gold, found, bare = (tmp_path / f"{name}.markup" for name in ("gold", "found", "bare"))
    for file, text in ((gold, GOLD), (found, FOUND), (bare, "[合肥]{Location>}货车起火爆炸")):
        file.write_text(text, encoding="utf-8")
    command = "score", "spans", "--json"
    report = json.loads(cli(*command, gold, found, "--layer", "links")[1])
    assert (report["layers"], report["f1"]) == (["links"], 40)
    assert "links" not in json.loads(cli(*command, gold, found)[1])["layers"]
    assert "give it alone" in cli(*command, gold, found, "--layer=links", "--layer=triggers")[2]
    assert "ties no argument" in cli(*command, bare, found, "--layer", "links")[2]


@pytest.mark.parametrize(
    ("gold", "names"),
    [
        ("[合肥]{LOC}货车起火爆炸", "names"),
        (
            "[合肥]{Location>}货车[起火]{fire#1}[爆炸]{blast#2}",
            "triggers trigger_identification arguments",
        ),
        (
            GOLD,
            "names triggers trigger_identification arguments linked_arguments typed_arguments "
            "found_arguments "
            "conll muc b3 ceaf_e",
        ),
    ],
)
def test_only_what_has_gold_is_scored(gold, names):
    scores = score_extraction({"test": parse(gold)}, {"test": parse(FOUND)})["test"]
    flat = scores.flat()
    assert [name.removesuffix("_f1") for name in flat if is_f1(name)] == names.split()
    for name in set(names.split()) - {"conll"}:
        assert {f"{name}_precision", f"{name}_recall"} <= flat.keys()
    assert JointScores.from_stored(json.loads(json.dumps(scores.stored()))).flat() == flat


def test_raw_text_keeps_only_its_id_and_language():
    labelled = replace(parse(GOLD)[0], sentences=((0, 2),), tokens=((0, 2),), metadata={"a": 1})
    assert raw(labelled) == Document(labelled.id, "合肥货车起火爆炸", "zh")


def test_the_sample_is_said_to_be_model_labelled_and_can_be_respelt(monkeypatch):
    monkeypatch.chdir(ROOT)
    settings = ScoredCorpus(corpus="sample", path="data/sample/news")
    splits, about = load_gold(settings)
    assert "model-labelled" in about.note
    assert not {d.id for d in splits["train"]} & {d.id for d in splits["test"]}
    upper, _ = load_gold(settings.model_copy(update={"spelling": "upper"}))
    assert upper["test"] == [replace(d, text=d.text.upper()) for d in splits["test"]]


@pytest.mark.slow
def test_each_line_of_parallel_news_is_followed_by_its_translation(mirror, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    splits, about = load_gold(ScoredCorpus(corpus="news-parallel", path=""), tmp_path)
    assert about.is_parallel and "model-labelled" in about.note
    english, others = splits["test"][::2], splits["test"][1::2]
    assert ({d.language for d in english}, {d.language for d in others}) == ({"en"}, {"zh", "vi"})
    numbers = [[set(re.findall(r"\d\d+", d.text)) for d in side] for side in (english, others)]
    shared = [bool(ours & theirs) for ours, theirs in zip(*numbers, strict=True) if ours]
    assert len(english) > 300 and sum(shared) > 0.7 * len(shared)


def test_arguments_and_status_are_scored_on_the_triggers_that_are_right():
    gold = parse(
        "[a b]{P>1} [x]{A#1:negated} [at ten]{T>1} [y]{B#2:negated} [here]{P>2} [z]{A#3:actual}"
    )
    found = parse(
        "[a]{P>1} [b]{P>1} [x]{A#1:negated} at [ten]{P>1} [y]{A#2:actual} here [z]{A#3:negated}"
    )
    scores = score_extraction({"test": gold}, {"test": found})["test"].spans
    assert scores["found_arguments"].labels == {"P": Counts(1, 3, 1), "T": Counts(0, 0, 1)}
    assert (scores["negated"].total, scores["possible"].total) == (Counts(1, 2, 1), Counts())


def test_agreement_compares_the_types_of_each_pair():
    found = parse("=== 1\n[a]{A#1} [b]{A#2} [c]{B#3}\n=== 2\n[a]{A#1}\n=== 3\na\n=== 4\n[a]{B#1}")
    assert score_agreement(found).documents == [Counts(1, 1, 2), Counts(0, 1, 0)]


def test_only_what_mapped_gold_marks_counts_against_a_prediction():
    [found] = parse("[a]{Life.Death#1:actual} [b]{Time>1} [c]{Place>1} [d]{Business.Rise#2:actual}")
    assert is_in_schema([found]) and not is_in_schema(parse(FOUND))
    [event] = as_marked(found, AboutGold(types=["Life.Death"], roles=["Place"])).events
    assert (event.type, event.arguments) == ("Life.Death", (Span(4, 5, "Place"),))
    assert [e.type for e in as_marked(found, AboutGold(types=["Other"])).events] == ["Other"] * 2


def test_wikigold_is_all_test_without_misc_and_is_fetched_once(mirror, tmp_path, monkeypatch):
    settings = ScoredCorpus(corpus="wikigold", path="data/sample/zh")
    splits, note = load_gold(settings, tmp_path)
    assert list(splits) == ["test"]
    assert {s.label for d in splits["test"] for s in d.entities} == {"PER", "LOC", "ORG"}
    monkeypatch.setenv("CROSSEVENT_MIRROR", str(tmp_path / "gone"))
    assert load_gold(settings, tmp_path) == (splits, note)


def test_the_lexicon_takes_the_longest_entry_its_commonest_type_and_the_cutoff_from_dev():
    train = written(
        "en",
        "They [took off]{move#1}. He [took]{get#2} it. She [took]{get#3} it. We [Took]{move#4} it."
        "\nA [run]{move#5}, a run, a run.",
    )
    [text] = written("en", "It ＴＯＯＫ  off and took a run, running.")
    found = learn_lexicon(train, written("en", "We [took]{get#1} a run.")).triggers([text])
    assert texts(text, found[0]) == [("ＴＯＯＫ  off", "move"), ("took", "get")]
    found = learn_lexicon(train, written("en", "A [run]{move#1}.")).triggers([text])
    assert texts(text, found[0])[2:] == [("run", "move")]


def test_without_dev_the_cutoff_comes_from_training_documents_held_out():
    train = parse(
        "".join(f"=== {n}\n[起火]{{fire#1}}，[说]{{say#2}}，说说说说。\n" for n in range(5))
    )
    assert 0.2 < learn_lexicon(train).cutoff <= 1


def test_the_lexicon_gets_the_models_arguments_and_never_sees_test_gold():
    gold = {"train": parse("[起火]{fire#1}"), "dev": parse("[起火]{fire#1}")}
    found, choices = with_baseline("lexicon", {"test": parse(FOUND)}, gold)
    [event] = found["test"][0].events
    assert (event.type, len(event.arguments), choices) == ("fire", 2, {"lexicon_cutoff": 0})
    with pytest.raises(CrosseventError, match="needs training triggers"):
        with_baseline("lexicon", {"test": parse(FOUND)}, {"test": parse(GOLD)})


def test_rules_link_to_the_nearest_trigger_and_chain_by_stem():
    marked = "[Ann]{Who>2} [attacked]{a#1} and then [left]{a#2=x}. The [attacks]{a#3=x} ended."
    events = with_rules(written("en", marked)[0]).events
    assert [(len(event.arguments), event.chain) for event in events] == [(1, 0), (0, 1), (0, 0)]
    [vietnamese] = written("vi", "[Tấn công]{a#1}, [khởi công]{a#2} và [tấn công]{a#3}.")
    assert [event.chain for event in with_rules(vietnamese).events] == [0, 1, 0]


@pytest.mark.parametrize(
    ("line", "start", "name"),
    [
        ("in the United States 's", 3, "United States"),
        ("The Senate’s", 0, "Senate"),
        ("in The Hague", 3, "The Hague"),
        ("Theodore", 0, "Theodore"),
        ("the", 0, "the"),
    ],
)
def test_spacy_is_not_punished_for_its_conventions(line, start, name):
    assert line[slice(*trimmed(line, start, len(line)))] == name


@pytest.mark.skipif(not find_spec("en_core_web_md"), reason="needs fetch-parsers --medium")
def test_spacys_names_have_our_labels_and_the_documents_offsets():
    text = "It was Monday.\n\n  Barack Obama's plane left the United States."
    found = with_spacy_names(Document("a", text, "en"))
    assert texts(found, found.entities) == [("Barack Obama", "PER"), ("United States", "LOC")]


def test_spacy_has_no_vietnamese():
    with pytest.raises(CrosseventError, match="only en and zh"):
        with_spacy_names(Document("a", "Hà Nội", "vi"))


def test_a_models_digest_follows_its_files(tmp_path):
    (tmp_path / "model").mkdir()
    digests = set()
    for weights in (b"1", b"2", b"1"):
        (tmp_path / "model/model.safetensors").write_bytes(weights)
        digests.add(model_digest("model", tmp_path))
    assert len(digests) == 2
    with pytest.raises(CrosseventError, match="no folder; name news, casie"):
        resolve_model("nwes", tmp_path)
