"""The entity and translation stages, on toy corpora, with every trained part in use."""

import json
import re
import shutil

import pytest
from conftest import STORED, new_project
from test_convolutional import SETTINGS
from toy import toy_pairs

from crossevent import Document
from crossevent.corpora.formats import read_documents
from crossevent.extraction import load_model


def run(project, *overrides):
    stages = project.stages_run("exp", "run", *(f"-S{each}" for each in overrides))
    metrics = (project.root / f"metrics/{name}.json" for name in ("chinese_ner", "translation"))
    entities, translation = (json.loads(file.read_text())["test"] for file in metrics)
    return stages, entities | translation


def mentions(model, texts):
    found = model.annotate(Document(str(number), text) for number, text in enumerate(texts))
    return [[d.text[span.start : span.end] for span in d.entities] for d in found]


@pytest.mark.slow
def test_it_learns_a_new_layer_translates_nothing_and_the_model_stands_alone(tmp_path, monkeypatch):
    project = new_project(tmp_path / "project", "chinese_ner", "translation")
    pairs = toy_pairs()
    (project.root / "toy.tsv").write_text("\n".join(map("\t".join, pairs)), "utf-8")
    for name, subject, side in (("zh", "^..", 0), ("en", r"^\w+", 1)):
        lines = (re.sub(subject, r"[\g<0>]{PER}", pair[side]) for pair in pairs)
        markup = "".join(f"=== {number}\n{line}\n" for number, line in enumerate(lines))
        (project.root / f"{name}.markup").write_text(markup, "utf-8")
    project.set("translation", path="toy.tsv", convolutional=SETTINGS)
    project.set(
        "chinese_ner",
        corpus="own",
        path="zh.markup",
        encoder__name=None,
        vectors__path="zh.markup",
        english__tagger="bilstm",
        bilstm__path="en.markup",
        training__warmup_steps=0,
    )
    project.commit()
    stages, scores = run(project)
    assert "translate_chinese_ner" in stages
    assert scores["f1"] == scores["named_f1"] > 90
    assert min(scores["zh_en_bleu"], scores["en_zh_bleu"]) > 80

    stages, _ = run(project, "chinese_ner.transfer.layer=1")
    assert stages[:3] == ["prepare_chinese_ner", "transfer_chinese_ner", "train_chinese_ner"]

    data = project.root / "data/chinese_ner"
    scored = read_documents(data / "predictions/test.parquet")
    shutil.copytree(data / "model", tmp_path / "elsewhere/model")
    monkeypatch.chdir(tmp_path / "elsewhere")
    model = load_model("model")
    found = model.annotate(Document(document.id, document.text) for document in scored)
    assert [document.entities for document in found] == [d.entities for d in scored]
    assert mentions(model, ["", "\u200b", " 記者明天幫助學生。"]) == [[], [], ["記者"]]
    assert [path.name for path in (tmp_path / "elsewhere").iterdir()] == ["model"]

    hub_tagger = f"chinese_ner.english.tagger={STORED / 'encoder'}"
    _, scores = run(project, "translation.translator=dictionary", hub_tagger)
    assert scores["f1"] > 90 and scores["zh_en_bleu"] < 50 and scores["zh_en_spans_kept"] == 100
    assert not list(project.root.glob("data/translation/*/model/*.safetensors"))
    assert not [path for path in (data / "model").iterdir() if path.is_dir()]
    assert mentions(load_model(data / "model"), ["了", "记者明天帮助学生。"])[1] == ["记者"]
