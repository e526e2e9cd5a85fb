import pytest
import torch
from conftest import STORED
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoConfig, AutoModel, AutoTokenizer

from crossevent import Document
from crossevent.layers import quantised
from crossevent.layers.encoder import TUNABLE, Encoder
from crossevent.layers.padding import filled
from crossevent.layers.pretrained import SharedSettings
from crossevent.text.passages import passages

CPU = torch.device("cpu")
TEXT = "货车起火。8日凌晨，合肥一辆货车起火。\n火\n" + "一辆货车起火，" * 60
needs_x86 = pytest.mark.skipif(not quantised.is_fast(CPU), reason="int8 needs an x86 processor")


def encoder(folder, precision, pooled_layers=2):
    settings = SharedSettings(name=str(folder), revision=None, depth=2, pooled_layers=pooled_layers)
    return Encoder(settings, CPU, precision)


@needs_x86
@pytest.mark.parametrize("kind", TUNABLE)
def test_every_kind_of_encoder_stays_near_transformers_floats(kind, tmp_path):
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(STORED / "encoder", model_max_length=64)
    sizes = {"hidden_size": 32, "intermediate_size": 48, "num_attention_heads": 2}
    config = AutoConfig.for_model(
        kind, vocab_size=len(tokenizer), num_hidden_layers=3, initializer_range=0.15, **sizes
    )
    model = AutoModel.from_config(config)
    for name, weight in model.named_parameters():
        if name.endswith("bias"):
            weight.data.normal_(std=0.2)
    model.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    flat = passages(Document("", TEXT))
    for pooled_layers in (1, 3):  # three reach down to the embeddings
        ours, floats = (
            torch.cat([e.states for e in encoder(tmp_path, precision, pooled_layers).encode(flat)])
            for precision in ("int8", "float32")
        )
        assert 0 < (ours - floats).abs().mean() < 0.03


@needs_x86
def test_a_sentences_states_are_the_same_in_any_batch():
    shared, flat = encoder(STORED / "encoder", "int8"), passages(Document("", TEXT))
    for passage, encoded in zip(flat, shared.encode(flat), strict=True):
        assert torch.equal(encoded.states, next(shared.encode([passage])).states)


@given(st.lists(st.integers(1, 30)))
def test_filled_batches_hold_each_once_and_leave_no_room_for_a_later_one(lengths):
    batches = list(filled(lengths, 20))
    assert sorted(number for batch in batches for number in batch) == list(range(len(lengths)))
    for place, batch in enumerate(batches):
        room = 20 - sum(lengths[number] for number in batch)
        assert room >= 0 or len(batch) == 1
        assert all(lengths[number] > room for later in batches[place + 1 :] for number in later)
