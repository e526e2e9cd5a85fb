import itertools

import pytest
import torch
from conftest import STORED
from toy import toy_pairs

from crossevent.core.pairs import Pair
from crossevent.corpora.datasets.parallel import own_splits
from crossevent.papers.translation.convolutional.network import ConvolutionalNetwork, ModelSettings
from crossevent.papers.translation.convolutional.subwords import END
from crossevent.papers.translation.convolutional.training import (
    ConvolutionalSettings,
    choose_exponent,
    dictionary_pairs,
    joined,
    train_translator,
    with_brackets,
)
from crossevent.papers.translation.convolutional.translator import (
    ConvolutionalTranslator,
    beam_search,
)
from crossevent.papers.translation.interface import Direction

CPU = torch.device("cpu")
SPLITS = own_splits({"toy": [Pair(*pair) for pair in toy_pairs()]})
SETTINGS = {
    "subwords": 60,
    "dictionary_share": 0.0,
    "bracketed_share": 0.0,
    "joined_share": 0.0,
    "guidance": 0.0,
    "bfloat16": False,
    "model": {"layers": 2, "width": 24, "kernel": 3, "dropout": 0.0},
    "training": {
        "seed": 1,
        "max_epochs": 12,
        "patience": 5,
        "batch_size": 50,
        "learning_rate": 0.01,
    },
}
BATCH = [([2, 3, 4, 5, 6, END], [3, 2, END]), ([4, END], [2, 2, 3, 3, 2, 3, END])]


def random_network(seed=0, kernel=3):
    torch.manual_seed(seed)
    settings = ModelSettings(layers=3, width=8, kernel=kernel, dropout=0.0)
    return ConvolutionalNetwork(settings, 7, 4)


def test_every_weight_gets_a_gradient():
    network = random_network()
    network.backpropagate(BATCH)
    assert [name for name, weight in network.named_parameters() if not weight.grad.any()] == []


@pytest.mark.parametrize("kernel", [3, 5])
def test_batched_single_and_step_by_step_decoding_agree(kernel):
    network = random_network(kernel=kernel)
    steps = []
    for source, target in BATCH:
        memory, pasts = network.encode([source]), []
        for step, previous in enumerate([END, *target[:-1]]):
            states, _, pasts = network.decode(torch.tensor([[previous]]), memory, pasts, step)
            steps.append(states[0, 0])
    torch.testing.assert_close(network.force(BATCH)[0], torch.stack(steps))


@pytest.mark.parametrize("seed", range(3))
def test_a_wide_beam_finds_what_brute_force_does(seed):
    network, source = random_network(seed), [2, 3, END]
    candidates = [
        list(row)
        for length in range(1, 11)  # with two subwords, a longer row repeats three of them
        for row in itertools.product([2, 3], repeat=length)
        if len({row[n : n + 3] for n in range(length - 2)}) == max(length - 2, 0)
    ]
    best = min(candidates, key=lambda row: network.loss([(source, [*row, END])]).item())
    assert beam_search(network, [[4, 5, 6, 4, END], source], len(candidates))[1] == best


def test_only_digits_may_repeat():
    network = random_network()
    network.bias.data = torch.tensor([0.0, -20.0, 20.0, -40.0])
    assert beam_search(network, [[2, END]], 1) == [[2] * 3]
    assert beam_search(network, [[2, END]], 1, repeatable=[2]) == [[2] * 14]


def trained(folder, direction, **training):
    settings = ConvolutionalSettings(**SETTINGS | {"training": SETTINGS["training"] | training})
    train_translator(settings, direction, SPLITS["train"], SPLITS["dev"], CPU, folder)
    return ConvolutionalTranslator(folder, 3, CPU)


@pytest.mark.parametrize("direction", Direction)
def test_it_learns_to_reorder(tmp_path, direction):
    translator = trained(tmp_path / "a", direction)
    sources, targets = (
        [getattr(p, s) for p in SPLITS["test"]] for s in (direction.source, direction.target)
    )
    written = [found.text for found in translator.translate_batch(sources)]
    assert sum(map(str.__eq__, written, targets)) >= 0.8 * len(targets)


def test_the_aligning_layer_links_each_word_to_its_translation_in_any_batch(tmp_path):
    settings = ConvolutionalSettings(**SETTINGS | {"guidance": 1.0, "joined_share": 0.5})
    train_translator(settings, Direction.ZH_EN, SPLITS["train"], SPLITS["dev"], CPU, tmp_path / "a")
    translator = ConvolutionalTranslator(tmp_path / "a", 3, CPU)
    pair = "医生明天帮助学生。", "doctors help students tomorrow."
    (alone,), (batched, _) = translator.align([pair]), translator.align([pair, (pair[0] * 2,) * 2])
    assert len(alone.weights) == 3
    source, target = [(0, 2), (2, 6), (6, 8)], [(0, 7), (8, 12), (13, 21), (22, 30)]
    assert alone.between(source, target, -1).argmax(1).tolist() == [0, 1, 2, 1]
    assert batched.weights == pytest.approx(alone.weights, abs=1e-5)


def test_joining_keeps_one_end_and_leaves_long_pairs_apart():
    long = ([2] * 255 + [END], [3, END])
    both = ([2, 3, 4, 5, 6, 4, END], [3, 2, 2, 2, 3, 3, 2, 3, END])
    assert joined([*BATCH, long, BATCH[0], BATCH[1]], 0.9) == [BATCH[1], both, long, BATCH[0]]
    assert joined(BATCH, 0) == BATCH


def test_the_length_exponent_is_the_least_that_writes_as_much_as_dev():
    network, source = random_network(), [2, 3, END]
    network.decoder_norm.weight.data.zero_()  # so that the bias alone scores
    network.bias.data = torch.tensor([-20.0, 1.0, 0.0, -20.0])
    lengths = [len(beam_search(network, [source], 4, [2, 3], e)[0]) for e in (1.0, 1.5)]
    assert lengths[0] == 1 < lengths[1]
    assert choose_exponent(network, [(source, [2, END])], [2, 3]) == 1.0
    assert 1.0 < choose_exponent(network, [(source, [2] * lengths[1] + [END])], [2, 3]) < 1.5


def test_the_same_seed_trains_the_same_translator(tmp_path):
    first, second = (trained(tmp_path / name, Direction.ZH_EN, max_epochs=2) for name in "ab")
    assert first.identity == second.identity


def test_a_stored_translator_opens_and_aligns_any_text():
    translator = ConvolutionalTranslator(STORED / "translator-1", 3, CPU)
    (found,) = translator.translate_batch(["醫生明天幫助學生。"])
    assert found.text == "doctors help students tomorrow."
    source, target = " 醫生😀 <end>" + "幫助" * 300, "Ｄoctors  help ☃"
    (alignment,) = translator.align([(source, target)])
    assert "".join(source[a:b] for a, b in alignment.source) == source.replace(" ", "")
    assert "".join(target[a:b] for a, b in alignment.target) == "Ｄoctorshelp☃"
    assert alignment.weights.shape == (2, len(alignment.target), len(alignment.source))


def test_the_dictionary_supplies_names_and_words_to_bracket():
    assert Pair("北京", "Beijing") in dictionary_pairs(100)
    pairs = [Pair("又地震了", "More earthquakes came"), Pair("是的", "Yes")]
    assert with_brackets(pairs, 1) == [Pair("又[地震]了", "More [ earthquakes ] came"), pairs[1]]
    assert with_brackets(pairs, 0) == pairs
