import shutil

import pytest
import torch
from conftest import STORED
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoTokenizer

from crossevent import CrosseventError, Document
from crossevent.layers import adversary, hub
from crossevent.layers.embeddings import PADDING, CharacterCNN
from crossevent.layers.encoder import Encoder, TunedLayers
from crossevent.layers.padding import length_mask
from crossevent.layers.pretrained import EncoderSettings
from crossevent.layers.recurrent import Bidirectional
from crossevent.text.passages import passages

CPU = torch.device("cpu")
TINY = str(STORED / "encoder")


def encode(texts, **settings):
    settings = EncoderSettings(**{"name": TINY, "pooled_layers": 1, "window": 64} | settings)
    cut = [passages(Document("", text), 10**6)[0] for text in texts]
    encoded = list(Encoder(settings, CPU).encode(cut))
    return encoded, TunedLayers(settings).eval()(encoded, CPU)


def transformers_own(text):
    inputs = AutoTokenizer.from_pretrained(TINY)(text, return_tensors="pt")
    return AutoModel.from_pretrained(TINY)(**inputs, output_hidden_states=True).hidden_states


@pytest.mark.parametrize(("tuned", "pooled"), [(0, 1), (0, 2), (1, 1), (2, 1), (2, 2)])
def test_an_encoder_cut_anywhere_equals_the_whole_one(tuned, pooled):
    texts = ["昨天合肥一家工厂突然起火", "货车爆炸"]
    _, vectors = encode(texts, tuned_layers=tuned, pooled_layers=pooled)
    for text, row in zip(texts, vectors, strict=True):
        expected = torch.stack(transformers_own(text)[-pooled:]).mean(0)[0, 1:-1]
        torch.testing.assert_close(row[: len(text)], expected, atol=5e-3, rtol=0)


@pytest.mark.parametrize("tuned", [0, 1])
def test_a_long_sentence_is_read_whole_each_character_where_it_has_most_context(tuned):
    text = "昨天合肥一家工厂突然起火南京市货车爆炸成都"
    _, vectors = encode([text], window=10, tuned_layers=tuned)
    starts = [0, 4, 8, 12, 13]
    windows = {start: transformers_own(text[start : start + 8])[-1][0, 1:-1] for start in starts}
    assert vectors.size(1) == len(text)
    for position in range(len(text)):
        start = min(starts, key=lambda start: abs(start + 3.5 - position))
        expected = windows[start][position - start]
        torch.testing.assert_close(vectors[0, position], expected, atol=5e-3, rtol=0)


def test_every_unit_gets_a_vector_whatever_the_tokenizer_makes_of_it():
    (dropped, special, capital), _ = encode(["货\ue000车", "[SEP]", "A"], tuned_layers=1)
    assert dropped.rows.tolist() == [1, 1, 2]
    assert special.rows.tolist() == [1, 2, 3]
    torch.testing.assert_close(
        capital.windows, encode(["a"], tuned_layers=1)[0][0].windows, atol=5e-3, rtol=0
    )
    assert encode(["\ue000"])[1].size(1) == 1


@pytest.mark.parametrize("key", ["tuned_layers", "pooled_layers", "window"])
def test_settings_beyond_the_encoder_are_named(key):
    with pytest.raises(CrosseventError, match=f"encoder.{key} is 99, but .* at most"):
        encode(["货车"], **{key: 99})


def test_bigru_equals_pytorchs_packed_one():
    ours, theirs = (
        Bidirectional(torch.nn.GRU, 3, 4),
        torch.nn.GRU(3, 4, batch_first=True, bidirectional=True),
    )
    reverse = {f"{name}_reverse": weight for name, weight in ours.leftward.state_dict().items()}
    theirs.load_state_dict(ours.rightward.state_dict() | reverse)
    vectors, lengths = torch.randn(3, 6, 3), [6, 4, 1]
    mask = length_mask(lengths, CPU)
    packed, _ = theirs(torch.nn.utils.rnn.pack_padded_sequence(vectors, lengths, True))
    expected, _ = torch.nn.utils.rnn.pad_packed_sequence(packed, True)
    torch.testing.assert_close(ours(vectors, mask)[mask], expected[mask])


def test_the_perturbation_has_length_epsilon_along_each_sentences_gradient():
    gradient = torch.tensor([[[3.0], [4.0]], [[0.0], [-0.001]], [[0.0], [0.0]]])
    expected = torch.tensor([[[1.2], [1.6]], [[0.0], [-2.0]], [[0.0], [0.0]]])
    torch.testing.assert_close(adversary.perturbation(gradient, 2.0), expected)


@pytest.mark.parametrize("epsilon", [0.0, 0.5])
def test_adversarial_gradients_are_those_of_the_clean_plus_the_perturbed_loss(epsilon):
    below, above = torch.nn.Linear(2, 3), torch.nn.Linear(3, 1)
    weights, inputs = [*below.parameters(), *above.parameters()], torch.randn(2, 4, 2)

    def loss_of(vectors):
        return above(vectors).square().sum()

    vectors = below(inputs)
    total = clean = loss_of(vectors)
    if epsilon:
        (g,) = torch.autograd.grad(clean, vectors, retain_graph=True)
        total = clean + loss_of(vectors + epsilon * g / g.norm(dim=(1, 2), keepdim=True))
    expected = torch.autograd.grad(total, weights)

    assert adversary.backpropagate(loss_of, below(inputs), epsilon) == pytest.approx(clean.item())
    torch.testing.assert_close([weight.grad for weight in weights], list(expected))


def test_the_character_cnn_convolves_each_word_alone():
    torch.manual_seed(0)
    cnn, words = CharacterCNN(9, 5), [[1], [2, 3], [0, 8, 4, 4]]
    found = cnn(torch.tensor([[word + [PADDING] * (4 - len(word)) for word in [*words, []]]]))[0]
    for word, vector in zip(words, found, strict=False):
        expected = cnn.convolution(cnn.letters(torch.tensor(word)).T).relu().amax(dim=1)
        assert torch.allclose(vector, expected, atol=1e-6)
    assert not found[-1].any()


def test_an_encoder_that_lacks_a_layers_weights_is_refused(tmp_path):
    folder = shutil.copytree(STORED / "encoder", tmp_path / "encoder")
    weights = load_file(folder / "model.safetensors")
    kept = {name: each for name, each in weights.items() if "layer.1." not in name}
    save_file(kept, folder / "model.safetensors", {"format": "pt"})
    with pytest.raises(CrosseventError, match=r"its weights lack .*layer\.1\."):
        hub.load("encoder", "AutoModel", str(folder), None)
