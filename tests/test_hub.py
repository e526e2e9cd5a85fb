"""Tiny random models of opus-mt's and M2M100's kinds, with their real tokenizers."""

import json

import pytest
import sentencepiece
import torch
import transformers
from toy import toy_pairs

from crossevent import CrosseventError
from crossevent.papers.translation.hub import HubTranslator
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.settings import HubSettings

pytestmark = pytest.mark.filterwarnings("ignore:Recommended")
SIZES = {
    f"{side}_{name}": size
    for side in ("encoder", "decoder")
    for name, size in {"layers": 2, "attention_heads": 2, "ffn_dim": 8}.items()
} | {"d_model": 8, "max_position_embeddings": 64, "init_std": 1.0}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hub")
    pieces, words = str(folder / "pieces.model"), folder / "words.json"
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(text for pair in toy_pairs() for text in pair),
        model_prefix=folder / "pieces",
        vocab_size=100,
        hard_vocab_limit=False,
        minloglevel=2,
    )
    processor = sentencepiece.SentencePieceProcessor(pieces)
    entries = ["<pad>", *map(processor.id_to_piece, range(len(processor))), ">>eng<<"]
    words.write_text(json.dumps({entry: number for number, entry in enumerate(entries)}))
    torch.manual_seed(0)
    for name, tokenizer in {
        "marian": transformers.MarianTokenizer(pieces, pieces, str(words)),
        "m2m_100": transformers.M2M100Tokenizer(str(words), pieces),
    }.items():
        pad, end = tokenizer.pad_token_id, tokenizer.eos_token_id
        marks = {"pad_token_id": pad, "decoder_start_token_id": pad, "eos_token_id": end}
        size = len(entries) + 100 * (name == "m2m_100")
        config = transformers.AutoConfig.for_model(name, vocab_size=size, **marks, **SIZES)
        transformers.AutoModelForSeq2SeqLM.from_config(config).save_pretrained(folder / name)
        tokenizer.save_pretrained(folder / name)
    return folder


def load(path, **settings):
    settings = HubSettings(name=str(path), **settings)
    return HubTranslator(settings, Direction.ZH_EN, 2, torch.device("cpu"))


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("marian", {}),
        ("marian", {"prefix": ">>eng<< "}),
        ("marian", {"prefix": "help today "}),
        ("m2m_100", {"source_code": "zh", "target_code": "en"}),
    ],
)
def test_attention_is_placed_on_both_texts(folder, name, settings):
    translator = load(folder / name, **settings)
    source, target = "警方  今天😀看见司机。", "police see drivers today."
    (alignment,) = translator.align([(source, target)])
    assert "".join(source[a:b] for a, b in alignment.source) == "警方今天看见司机。"
    assert "".join(target[a:b] for a, b in alignment.target) == target.replace(" ", "")
    assert alignment.weights.shape == (2, len(alignment.target), len(alignment.source))
    assert 0 < alignment.weights.sum(2).max() <= 1.0001

    for found in translator.translate_batch([source, "医生"]):
        assert all(found.text[a:b].strip() for a, b in found.alignment.target)
        assert len(found.alignment.weights) == 2


@pytest.mark.parametrize("name", ["marian", "m2m_100"])
def test_a_gpu_writes_the_same_with_fused_attention_and_still_aligns(folder, name, monkeypatch):
    codes = {"source_code": "zh", "target_code": "en"} if name == "m2m_100" else {}
    translator, calls = load(folder / name, **codes), []
    fused = torch.nn.functional.scaled_dot_product_attention
    monkeypatch.setattr(
        "torch.nn.functional.scaled_dot_product_attention",
        lambda *given, **named: calls.append(1) or fused(*given, **named),
    )
    (plain,) = translator.translate_batch(["医生"])
    assert not calls
    monkeypatch.setattr("crossevent.layers.devices.HOST", None)
    (found,) = translator.translate_batch(["医生"])
    assert calls and found.text == plain.text
    assert (found.alignment.weights == plain.alignment.weights).all()


def test_language_codes_steer_a_multilingual_model(folder):
    translator = load(folder / "m2m_100", source_code="zh", target_code="vi")
    assert translator.options["forced_bos_token_id"] == translator.tokenizer.get_lang_id("vi")
    assert translator.tokenizer("医生").input_ids[0] == translator.tokenizer.get_lang_id("zh")


def test_faults_are_named(folder, tmp_path):
    with pytest.raises(CrosseventError, match='no language code "zho"'):
        load(folder / "m2m_100", source_code="zho")
    with pytest.raises(CrosseventError, match="cannot load translator"):
        load(tmp_path)
    with pytest.raises(CrosseventError, match="takes at most 64"):
        load(folder / "marian").translate_batch(["警 " * 70])
