"""The stanza adapter, on real pipelines that are trained here: stanza's own are a download."""

import json
import shutil
from functools import cache, partial
from itertools import accumulate
from statistics import mean

import pytest
import torch
from test_untrusted import Trap
from tiny_stanza import rows, train

from crossevent.core.document import Document, Event, Span
from crossevent.core.errors import CrosseventError
from crossevent.corpora.datasets.catalogue import Archive
from crossevent.corpora.download import download
from crossevent.papers.coreference.mentions import parse_sentences, parsed_mentions
from crossevent.text.parses import ParserSettings, load_parser

UD_ZH = Archive(
    repository="https://github.com/UniversalDependencies/UD_Chinese-GSDSimp",
    commit="eb3aed31ebb170897405ee5cd1db83a1a0b11864",
    paths=["zh_gsdsimp-ud-dev.conllu", "zh_gsdsimp-ud-test.conllu", "LICENSE.txt"],
    digest="6082834a95dfbecdad2bec3d9dc5ffa55cfb2052ee1615e3136db6e3fbd35dbe",
    credit="Universal Dependencies",
    terms="CC BY-SA 4.0",
)
UNIVERSAL = {"ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON"}
UNIVERSAL |= {"PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"}
AWKWARD = [
    "地震发生了。救援队的人员到达现场。",
    "  他 在  北京　的大学工作。 ",
    "NASA 的 New Horizons 在2015年飞过冥王星。",
    "我们赢了😀👨‍👩‍👧，𠮷田的队输了！",
    "第一段。\n\n第二段\t的内容。\r\n",  # a blank line is what stanza puts between documents
    "。",
    "见 https://example.org/a?b=1 的说明",
    "没有句号的长句，" * 25,
    "好",
]
# "won't" does not spell its parts, so stanza gives them no offsets.
ENGLISH = """\
1 We we PRON _ _ 4 nsubj _ _
2-3 don't _ _ _ _ _ _ _ _
2 do do AUX _ _ 4 aux _ _
3 n't not PART _ _ 4 advmod _ _
4 know know VERB _ _ 0 root _ SpaceAfter=No
5 . . PUNCT _ _ 4 punct _ _

1 They they PRON _ _ 4 nsubj _ _
2-3 won't _ _ _ _ _ _ _ _
2 will will AUX _ _ 4 aux _ _
3 not not PART _ _ 4 advmod _ _
4 leave leave VERB _ _ 0 root _ SpaceAfter=No
5 . . PUNCT _ _ 4 punct _ _

""".replace(" ", "\t")


def stanza_settings(**names):
    names = {language: str(name) for language, name in names.items()}
    return ParserSettings(library="stanza", **{"en": None, "zh": None} | names)


@pytest.fixture(autouse=True)
def no_downloads(monkeypatch):
    def refuse(url, *_):
        pytest.fail(f"stanza tried to download {url}")

    monkeypatch.setattr("stanza.resources.common.download_file", refuse)


@pytest.fixture(scope="module", autouse=True)
def forget_parsers():
    yield
    load_parser.cache_clear()


@cache
def trained_on_ud_zh(base):
    """Cached, since a fixture of the module's scope cannot ask for `mirror`."""
    treebank, folder = base / "ud-zh", base / "stanza-zh"
    download("ud-zh", UD_ZH, treebank)
    dev, test = (
        (treebank / name).read_text(encoding="utf-8").split("\n\n") for name in UD_ZH.paths[:2]
    )
    folder.mkdir()
    train(folder, "zh-hans", "\n\n".join(dev[:250]) + "\n\n", steps=60)
    return stanza_settings(zh=folder), rows("\n\n".join(test[:60]))


@pytest.fixture
def chinese(mirror, tmp_path_factory):
    return trained_on_ud_zh(tmp_path_factory.getbasetemp())[0]


@pytest.fixture
def held_out(mirror, tmp_path_factory):
    return trained_on_ud_zh(tmp_path_factory.getbasetemp())[1]


@pytest.fixture(scope="module")
def english_folder(tmp_path_factory):
    return train(tmp_path_factory.mktemp("stanza-en"), "en", ENGLISH * 4, steps=40)


def assert_parse_of(sentence, words):
    end = 0
    for word in words:
        assert end <= word.start < word.end <= len(sentence)
        assert not sentence[end : word.start].strip()
        assert sentence[word.start : word.end] == sentence[word.start : word.end].strip()
        end = word.end
    assert not sentence[end:].strip()
    assert {word.tag for word in words} <= UNIVERSAL
    assert all(0 <= word.head < len(words) for word in words)
    (root,) = (place for place, word in enumerate(words) if word.head == place)
    for place in range(len(words)):
        for _ in words:
            place = words[place].head
        assert place == root


def assert_parses(parse, sentences):
    for sentence, words in zip(sentences, parse(sentences), strict=True):
        assert_parse_of(sentence, words)


def test_each_sentence_is_one_tree_over_its_own_characters(chinese):
    assert_parses(load_parser(chinese, "zh"), AWKWARD)


def test_order_holds_across_batches(chinese):
    parse = load_parser(chinese, "zh")
    # Neighbours differ in length, so a parse that is out of place fits no sentence.
    assert_parses(parse, ["他的书在这里，没有人看。"[: 1 + n % 11] for n in range(300)])
    assert list(parse([])) == []


def test_it_has_learnt_words_tags_and_heads(chinese, held_out):
    """Tags and heads that were given to the wrong words would still make a tree."""
    sentences = ["".join(row[1] for row in gold) for gold in held_out]
    parses = load_parser(chinese, "zh")(sentences)
    found, tags, heads, stops = [], [], [], []
    for sentence, gold, words in zip(sentences, held_out, parses, strict=True):
        assert_parse_of(sentence, words)
        ends = list(accumulate(len(row[1]) for row in gold))
        by_extent = {(word.start, word.end): word for word in words}
        for row, end in zip(gold, ends, strict=True):
            word = by_extent.get((end - len(row[1]), end))
            found.append(word is not None)
            if word:
                tags.append(word.tag == row[3])
                heads.append(words[word.head].end == ends[(int(row[6]) or int(row[0])) - 1])
                if row[1] == "。":
                    stops.append(word.tag)
    assert set(stops) == {"PUNCT"}
    assert mean(found) > 0.55
    assert mean(tags) > 0.55
    assert mean(heads) > 0.25


@pytest.mark.parametrize("clause_words", ["heads", "dependents"])
def test_mentions_are_read_from_its_parses(chinese, clause_words):
    text = "昨天，四川發生了地震。救援队 到达现场，救出三人。"

    def span(words, label):
        return Span(text.index(words), text.index(words) + len(words), label)

    cases = [("地震", "四川"), ("到达", "救援队"), ("救出", "三人")]
    events = tuple(Event(span(t, "event"), (span(a, "role"),)) for t, a in cases)
    document = Document("d", text, "zh", events=events)
    parses = parse_sentences([document], chinese)
    first, second = "昨天,四川发生了地震。", "救援队 到达现场,救出三人。"
    assert set(parses["zh"]) == {first, second}

    found = parsed_mentions(document, None, parses, clause_words)["zh"]
    assert ["".join(reading.words) for reading in found] == [first, *[second.replace(" ", "")] * 2]
    for reading, (trigger, argument) in zip(found, cases, strict=True):
        assert trigger in "".join(reading.words[slice(*reading.trigger)])
        assert reading.head in range(*reading.trigger)
        clause = "".join(reading.words[slice(*reading.clause)])
        assert trigger in clause and argument in clause


def assert_contractions_are_split(parse):
    sentences = ["We don't know.", "They won't leave."]
    parses = list(parse(sentences))
    assert [[s[w.start : w.end] for w in p] for s, p in zip(sentences, parses, strict=True)] == [
        ["We", "do", "n't", "know", "."],
        ["They", "won't", "won't", "leave", "."],
    ]
    for words in parses:
        assert [word.tag for word in words] == ["PRON", "AUX", "PART", "VERB", "PUNCT"]
        assert [word.head for word in words] == [3] * 5


def test_the_parts_of_a_contraction_are_words(english_folder):
    assert_contractions_are_split(load_parser(stanza_settings(en=english_folder), "en"))


@pytest.fixture
def downloaded(english_folder, monkeypatch):
    """As if stanza's own folder held the English pipeline. Its default is fixed on import."""
    import stanza

    monkeypatch.setattr(stanza, "Pipeline", partial(stanza.Pipeline, dir=str(english_folder)))


@pytest.mark.parametrize("names", [{}, {"en": "tiny"}])
def test_a_package_that_is_already_there_needs_no_network(downloaded, names):
    assert_contractions_are_split(load_parser(stanza_settings(**names), "en"))


def assert_refused(name, cause):
    with pytest.raises(CrosseventError, match=cause) as caught:
        load_parser(stanza_settings(en=name), "en")
    assert str(name) in str(caught.value)
    assert "\n" not in str(caught.value)


def test_an_unknown_package_is_refused(downloaded):
    assert_refused("misspelt", "No processors to load")


def test_an_empty_folder_is_refused(tmp_path):
    assert_refused(tmp_path, "resources.json")


def test_a_folder_with_no_models_is_refused(english_folder, tmp_path):
    shutil.copy(english_folder / "resources.json", tmp_path)
    assert_refused(tmp_path, "Could not find the model file")


@pytest.mark.parametrize("processor", ["depparse", "lemma"])
def test_a_package_that_lacks_a_part_is_refused(english_folder, tmp_path, processor):
    """stanza only logs that it left a processor out."""
    shutil.copytree(english_folder, tmp_path, dirs_exist_ok=True)
    resources = json.loads((tmp_path / "resources.json").read_text())
    del resources["en"]["packages"]["default"][processor]
    (tmp_path / "resources.json").write_text(json.dumps(resources))
    assert_refused(tmp_path, "lacks one of")


def test_a_model_runs_no_pickled_code(english_folder, tmp_path):
    folder = shutil.copytree(english_folder, tmp_path / "resources")
    models = sorted(folder.rglob("*.pt"))
    assert len(models) >= 4
    for file in models:
        whole = file.read_bytes()
        torch.save(Trap(tmp_path / "ran"), file)
        assert_refused(folder, "cannot load")
        file.write_bytes(whole)
    assert not (tmp_path / "ran").exists()
