"""A user's own translations, and the two ways to align what has no attention."""

import codecs

import pytest
import torch
from toy_heads import ENCODER
from toy_pipeline import PARAMETERS

from crossevent import CrosseventError
from crossevent.papers.translation.convolutional.guide import Guide
from crossevent.papers.translation.convolutional.subwords import END
from crossevent.papers.translation.encoder_aligner import EncoderAligner
from crossevent.papers.translation.exchange import in_one_round
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.service import TranslationService, stored_translator
from crossevent.papers.translation.settings import ServiceSettings


def settings_for(folder):
    given = {key: PARAMETERS["translation"][key] for key in ServiceSettings.model_fields}
    return ServiceSettings(**given | {"translator": "file", "folder": str(folder)})


def translated(folder, sentences):
    service = TranslationService(settings_for(folder), Direction.EN_ZH, folder)
    return [each.text for each in service.translate(sentences, folder.with_name("cache"))]


@pytest.mark.parametrize(
    "saved",
    [
        "船沉了。\n一辆货车昨天在高速公路上起火。\n".encode(),
        codecs.BOM_UTF8 + "船沉了。 \r\n\r\n一辆货车昨天在高速公路上起火。".encode(),
        "船沉了。\r\n一辆货车昨天在高速公路上起火。\r\n".encode("gbk"),
    ],
)
def test_sentences_go_out_once_and_their_translations_come_back(tmp_path, saved):
    folder, sentences = tmp_path / "files", ["A van\nburned.", "It sank.", "It sank."]
    for _ in range(2):
        with pytest.raises(CrosseventError, match=r"en-1\.txt into en-1\.zh\.txt"):
            translated(folder, sentences)
    assert [file.read_text() for file in folder.iterdir()] == ["It sank.\nA van burned.\n"]
    (folder / "en-1.zh.txt").write_bytes(saved)
    assert translated(folder, sentences) == ["一辆货车昨天在高速公路上起火。", *["船沉了。"] * 2]


def test_a_correction_is_read_and_a_lost_line_is_refused(tmp_path):
    (folder := tmp_path / "files").mkdir()
    (folder / "en-1.txt").write_text("One.\nTwo.\n")
    for first in ("一。", "壹。"):
        (folder / "en-1.zh.txt").write_text(f"{first}\n二。\n", "utf-8")
        assert translated(folder, ["One."]) == [first]
    (folder / "en-1.zh.txt").write_text("二。\n", "utf-8")
    with pytest.raises(CrosseventError, match=r"has 1 lines of text, and en-1\.txt has 2"):
        translated(folder, ["One."])


def test_all_splits_are_asked_for_at_once(tmp_path):
    jobs = {text: lambda text=text: translated(tmp_path / "files", [text]) for text in "AB"}
    with pytest.raises(CrosseventError, match=r"en-1\.zh\.txt, and .*en-2\.zh\.txt"):
        in_one_round(jobs)


def test_a_stored_model_exports_no_text(tmp_path):
    with pytest.raises(CrosseventError, match="cannot translate new text"):
        stored_translator(settings_for(tmp_path), Direction.EN_ZH, tmp_path, "cpu", False)


def test_the_encoder_aligns_a_text_with_itself_and_an_empty_one_with_nothing():
    text = "货车在合肥起火"
    same, empty = EncoderAligner(ENCODER, torch.device("cpu")).align([(text, text), (text, "")])
    assert same.source == same.target == [(n, n + 1) for n in range(7)]
    assert same.weights[0].argmax(1).tolist() == list(range(7))
    assert empty.weights.shape == (1, 0, 7)


def test_the_guide_learns_which_words_translate_each_other_against_the_diagonal():
    torch.manual_seed(0)
    sources = [(5 + torch.randperm(12)[: 3 + n % 3]).tolist() for n in range(200)]
    examples = [([*own, END], [*(word + 3 for word in own[::-1]), END]) for own in sources]
    short, long = Guide(examples, 20, 24, 0.5, torch.device("cpu"))([examples[0], examples[2]])
    assert long.argmax(1).tolist() == [4, 3, 2, 1, 0, 5]
    assert 0.4 < long.sum(1).min() <= long.sum(1).max() < 0.501
    assert not short[4:].any() and not short[:, 4:].any()
