"""The coreference stages, on toy corpora in both languages."""

import json

import pytest
from conftest import new_project
from toy import toy_chains

from crossevent.corpora.formats import read_documents


@pytest.mark.slow
def test_it_learns_a_switch_redoes_no_translation_or_parse_and_extract_agrees(cli, tmp_path):
    project = new_project(tmp_path / "project", "coreference")

    def run(*overrides):
        stages = project.stages_run("exp", "run", *(f"-S{each}" for each in overrides))
        return stages, json.loads((project.root / "metrics/coreference.json").read_text())

    for language in ("en", "zh"):
        (project.root / f"{language}.markup").write_text(toy_chains(60, language), "utf-8")
    (project.root / "glove.txt").write_text("the" + " 0.5" * 20 + "\nship" + " -0.1" * 20 + "\n")
    project.set("translation", translator="dictionary", path="pairs.tsv")
    (project.root / "pairs.tsv").write_text(
        "".join(f"船{n}\tship {n}\n" for n in range(40)), "utf-8"
    )
    project.set(
        "coreference",
        corpus="own",
        path="en.markup",
        partner__corpus="own",
        partner__path="zh.markup",
        vectors__en__path="glove.txt",
        vectors__zh__path="zh.markup",
        vectors__zh__size=16,
        model__dropout=0.0,
        training__learning_rate=0.005,
        training__max_epochs=10,
    )
    project.commit()
    stages, metrics = run()
    assert {"translate_coreference", "parse_coreference@corpus"} <= set(stages)
    assert metrics["test"]["average"] > 85  # one epoch gives about 75
    assert (metrics["translator"], metrics["triggers"]["partner"]["survived"]) == (
        "dictionary",
        100,
    )

    data, found = project.root / "data/coreference", tmp_path / "found.jsonl"
    assert [file.name for file in (data / "partner").iterdir()] == ["train.parquet"]
    gold = data / "corpus/test.parquet"
    assert cli("extract", gold, "--model", data / "model", "-o", found)[0] == 0
    assert read_documents(found) == read_documents(data / "predictions/test.parquet")

    switches = ["examples.augment=false", "model.clauses=null", "training.max_epochs=1"]
    stages, _ = run(*(f"coreference.{switch}" for switch in switches))
    assert [stage.removesuffix("_coreference") for stage in stages][:3] == [
        "prepare",
        "encode",
        "train",
    ]
