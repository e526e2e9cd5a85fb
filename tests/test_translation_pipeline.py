"""The translation stages, on a toy grammar."""

import json
import re

import pytest
from test_convolutional import SETTINGS
from toy import toy_pairs


def run(project, *overrides):
    settings = [part for each in overrides for part in ("-S", f"translation.{each}")]
    done = project.run("dvc", "exp", "run", "score_translation", *settings)
    metrics = json.loads((project.root / "metrics/translation.json").read_text())
    return re.findall(r"Running stage '(?!identify)([\w@]+)'", done.stdout), metrics["test"]


@pytest.mark.slow
def test_it_learns_and_another_translator_shares_the_training(project):
    (project.root / "toy.tsv").write_text("\n".join(map("\t".join, toy_pairs())), "utf-8")
    project.set("translation", path="toy.tsv", convolutional=SETTINGS)
    project.commit()
    stages, scores = run(project)
    assert "train_translator@en_zh" in stages
    assert min(scores["zh_en_bleu"], scores["en_zh_bleu"]) > 80

    stages, scores = run(project, "translator=dictionary", "aligner=convolutional")
    assert stages == ["choose_translator", "score_translation"]
    assert scores["zh_en_bleu"] < 50
    assert scores["zh_en_spans_kept"] == 100

    run(project, "aligner=own")
    assert not list(project.root.glob("data/translation/*/model/*.safetensors"))
