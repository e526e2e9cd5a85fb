"""Each paragraph is read in its own language, and a fourth is not read as the nearest."""

import json
import multiprocessing
import pickle
from dataclasses import replace
from itertools import chain

import pandas as pd
import pyarrow as pa
import pytest
import spacy
from conftest import ROOT, STORED

import crossevent
from crossevent import CrosseventError, Document
from crossevent.extraction import load_model
from crossevent.text.languages import by_paragraph, detect

HEADS = STORED / "heads-1"
CHINESE = "昨天，货车起火，在合肥，仓库突然爆炸。起火原因不明。"
ENGLISH = "Police held Dan Holt in Leeds on Monday after a fire gutted a mill."
VIETNAMESE = "Cảnh sát đã tạm giữ ông Lê Văn Nam tại Cần Thơ vào sáng thứ hai."
OTHERS = {
    "de": "Nach dem Brand einer Mühle hat die Polizei am Montag einen Mann festgenommen.",
    "es": "Un incendio deja tres heridos en Sevilla",
    "id": "Polisi menangkap seorang pria di Bandung",
    "ja": "大阪市の工場で火災があり、二人がけがをしました。",
    "ko": "부산의 공장에서 불이 나 두 명이 다쳤다.",
    "ru": "В понедельник полиция задержала мужчину после пожара.",
}


@pytest.fixture(scope="module", autouse=True)
def in_the_clone():
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)  # the toy heads name their encoder as tests/stored/encoder
        yield


@pytest.fixture(scope="module")
def extractor(in_the_clone):
    return crossevent.load(HEADS)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Floods hit Thừa Thiên Huế", "en"),
        ("Phạm Thị Ngọc Ánh quits", "en"),
        ("Court Jails Two in Cần Thơ", "en"),
        ("赵志明 quits", "en"),
        ("Storm hits 广东省深圳市", "en"),
        ("Putin (Путин) quits", "en"),
        ("Luiz Inácio Lula da Silva visits São José dos Campos", "en"),
        ("Zelensky (Володимир Зеленський) visits Rome", "en"),
        ("日本动画《となりのトトロ》导演去世", "zh"),
        ("東京で火災、二人死亡", "ja"),
        ("Dos muertos en un incendio en Madrid", "es"),
        ("Tesla CEO Elon Musk访华", "zh"),
        ("Biden thăm New York", "vi"),
        ("Tony Blair Đã Từ Chức", "vi"),
        (VIETNAMESE.upper(), "vi"),
        ("Canh sat da tam giu ong Le Van Nam tai Can Tho vao sang thu hai.", "vi"),
        *((text, language) for language, text in OTHERS.items()),
    ],
)
def test_names_do_not_sway_a_headline(text, language):
    assert detect(text).language == language


def test_a_paragraph_too_short_to_tell_goes_with_its_script():
    def languages(*paragraphs, known=None):
        text = "\n\n".join(paragraphs)
        found = by_paragraph(text, known).items()
        return [code for _, code in sorted((e, code) for code, own in found for e in own)]

    assert languages("Reuters", VIETNAMESE) == ["vi", "vi"]
    assert languages(VIETNAMESE, "Fire kills two in Leeds") == ["vi", "en"]
    assert languages("Feuer in Ulm", OTHERS["de"], CHINESE) == ["de", "de", "zh"]
    assert languages("工場火災", OTHERS["ja"]) == ["ja", "ja"]
    assert languages(ENGLISH, OTHERS["de"], CHINESE, known="en") == ["en", "en", "zh"]


def shifted(document, by):
    def move(span):
        return replace(span, start=span.start + by, end=span.end + by)

    events = [(move(e.trigger), tuple(map(move, e.arguments))) for e in document.events]
    return [*map(move, document.entities)], events


@pytest.mark.parametrize("declared", [None, "en"])
def test_a_mixed_document_loses_nothing(extractor, declared):
    opening = f"{ENGLISH} {ENGLISH}\n"
    [found] = extractor.annotate([Document("a", opening + CHINESE, declared)])
    assert (found.text, found.language) == (opening + CHINESE, "en")
    assert found.events and shifted(found, 0) == shifted(extractor(CHINESE), len(opening))


@pytest.mark.sample
def test_with_the_shipped_models_each_paragraph_gives_what_it_gives_alone():
    shipped, paragraphs = crossevent.load(), [ENGLISH, CHINESE, VIETNAMESE]
    text = "\n\n".join(paragraphs)
    alone = [shipped(each) for each in paragraphs]
    names, events = zip(*(shifted(each, text.index(each.text)) for each in alone), strict=True)
    found = shipped(text)
    assert all(events) and shifted(found, 0) == ([*chain(*names)], [*chain(*events)])
    assert len(found.chains()) == sum(len(each.chains()) for each in alone)


def test_a_fourth_language_is_left_out_and_named_unless_lang_insists(cli, tmp_path):
    records = [{"id": code, "text": text} for code, text in OTHERS.items()]
    records += [{"id": "fr", "text": "Feu", "language": "French"}]
    records += [{"id": "kept", "text": CHINESE, "language": "und"}]
    (tmp_path / "a.jsonl").write_text("".join(json.dumps(each) + "\n" for each in records))
    status, out, err = cli("extract", tmp_path / "a.jsonl", "--model", HEADS)
    assert (status, [json.loads(line)["id"] for line in out.splitlines()]) == (1, ["kept"])
    assert all(f'left out document "{code}": it is in "{code}"' in err for code in (*OTHERS, "fr"))
    status, out, _ = cli("extract", tmp_path / "a.jsonl", "--model", HEADS, "--lang", "zh")
    assert (status, len(out.splitlines())) == (0, len(records))


def test_shift_jis_is_japanese_and_no_garbled_chinese(cli, tmp_path):
    (tmp_path / "a.txt").write_bytes(OTHERS["ja"].encode("shift_jis"))
    status, out, err = cli("extract", tmp_path / "a.txt", "--model", HEADS)
    assert (status, out, 'it is in "ja"' in err) == (1, "", True)


def test_a_paragraph_in_a_fourth_language_is_noted_and_the_rest_is_read(extractor, caplog):
    assert len(extractor(f"{CHINESE}\n{OTHERS['de'] * 2}").events) == 3
    assert 'document "1": its paragraphs in "de" are not read' in caplog.text


@pytest.mark.parametrize("kind", [pd.DataFrame, pa.table])
def test_a_table_stands_for_its_text_column(extractor, kind):
    assert [d.text for d in extractor(kind({"url": ["u"], "Text": [CHINESE]}))] == [CHINESE]
    with pytest.raises(CrosseventError, match='no one column "text"'):
        extractor(kind({"body": [CHINESE]}))
    with pytest.raises(CrosseventError, match="a mapping"):
        extractor({"text": CHINESE})


def test_an_extractor_pickles_with_its_options():
    for model in (crossevent.load(HEADS, names="none", language="zh"), load_model(HEADS)):
        given = [Document("a", CHINESE)]
        assert [*pickle.loads(pickle.dumps(model)).annotate(given)] == [*model.annotate(given)]


def test_spacy_spreads_it_over_spawned_processes(monkeypatch):
    """With the model that needs no Transformers, which each process would take long to import."""
    monkeypatch.setattr("spacy.language.mp", multiprocessing.get_context("spawn"))
    nlp = spacy.blank("zh")
    nlp.add_pipe("crossevent", config={"model": str(STORED / "model-1-characters")})
    docs = nlp.pipe(["8日凌晨，在合肥，货车突然起火。"] * 2, n_process=2, batch_size=1)
    assert [[span.text for span in doc.spans["triggers"]] for doc in docs] == [["起火"]] * 2


def test_a_spacy_pipeline_with_a_quantised_encoder_pickles():
    nlp = spacy.blank("zh")
    nlp.add_pipe("crossevent", config={"model": str(HEADS)})
    doc = pickle.loads(pickle.dumps(nlp))(CHINESE)
    assert [span.text for span in doc.spans["triggers"]] == ["起火", "爆炸", "起火"]
