import pytest
import torch
from torch.nn.functional import normalize

from crossevent import CrosseventError
from crossevent.layers.adversary import adversarial_losses, word_discriminator
from crossevent.papers.vectors.table import Vectors
from crossevent.papers.vietnamese_ner.alignment import (
    RefinementSettings,
    centred,
    fit_maps,
    nearest,
    numbered,
    orthogonal,
    precision,
    refine,
)
from crossevent.papers.vietnamese_ner.word_adversary import (
    AdversarialMap,
    WordAdversarySettings,
    recovered_rotation,
    train_map,
)
from crossevent.training.loop import TrainingSettings

SETTINGS = RefinementSettings(most_words=400, rounds=2)


def spaces(size=12, count=400):
    """The same words in two spaces that differ by a rotation, an offset and a little noise."""
    torch.manual_seed(0)
    words, rotation = torch.randn(count, size), orthogonal(torch.randn(size, size))
    other = words @ rotation + 0.05 * torch.randn(count, size)
    source = Vectors([f"s{n}" for n in range(count)], words.numpy())
    return source, Vectors([f"t{n}" for n in range(count)], (3 * other).numpy()), rotation


def test_centred_vectors_have_unit_length_and_no_common_direction():
    torch.manual_seed(0)
    rows = centred(Vectors([""] * 500, (torch.randn(500, 8) + 5).numpy()))
    assert torch.allclose(rows.norm(dim=1), torch.ones(500))
    assert rows.mean(0).norm() < 0.05


def test_nearest_ranks_as_the_whole_csls_formula_does():
    torch.manual_seed(0)
    source, target = normalize(torch.randn(40, 5)), normalize(torch.randn(30, 5))
    cosines = source @ target.T
    csls = 2 * cosines - cosines.topk(10, 1)[0].mean(1)[:, None] - cosines.topk(10, 0)[0].mean(0)
    assert torch.equal(nearest(source, source, target, 3), csls.topk(3).indices)
    assert not torch.equal(csls.argmax(1), cosines.argmax(1))


def test_a_failed_adversary_shows_in_the_metrics_and_does_not_harm_refinement():
    source, target, _ = spaces()
    pairs = [(n, n) for n in range(200)]
    maps, metrics = fit_maps(source, target, pairs, orthogonal(torch.randn(12, 12)), SETTINGS)
    assert metrics["adversary"]["precision_at_1"] < 10
    assert metrics["refined_from"] == "dictionary"
    assert [metrics[n]["precision_at_1"] for n in ("dictionary", "both", "reverse")] == [100] * 3
    assert torch.allclose(maps["both"] @ maps["both"].T, torch.eye(12), atol=1e-4)


def test_a_good_adversary_makes_up_for_a_dictionary_that_is_too_small():
    source, target, rotation = spaces(size=200)
    _, metrics = fit_maps(source, target, [(n, n) for n in range(40)], rotation, SETTINGS)
    assert metrics["refined_from"] == "adversary"
    assert metrics["dictionary"]["precision_at_1"] < 50 < metrics["both"]["precision_at_1"]


def test_held_out_pairs_train_nothing_and_identical_ones_are_not_asked():
    source, target, rotation = spaces()
    pairs = [(n, n) for n in range(400)]
    _, metrics = fit_maps(source, target, pairs, rotation, SETTINGS)
    assert sum(metrics["pairs"].values()) == 400
    _, same = fit_maps(source, source, pairs, rotation, SETTINGS)
    assert same["pairs"]["held_out"] == 0 < metrics["pairs"]["held_out"]
    with pytest.raises(CrosseventError, match="too few pairs"):
        fit_maps(source, target, numbered([("s1", "?")], source, target), rotation, SETTINGS)


def test_the_dictionary_overrules_an_induced_pair():
    words = torch.eye(2)
    swapped = refine(words, words, torch.eye(2), [(0, 1), (1, 0)], 10)
    assert torch.allclose(swapped, words.flip(0), atol=1e-6)


def test_each_players_loss_reaches_only_its_own_weights():
    discriminator, features = word_discriminator(3, 4, 0.0), torch.randn(4, 3, requires_grad=True)
    is_target = torch.tensor([True, True, False, False])
    judging, fooling = adversarial_losses(discriminator, is_target, 0.1, features)
    fooling.backward()
    assert features.grad.any() and discriminator[1].weight.grad is None
    features.grad = None
    judging.backward()
    assert features.grad is None and discriminator[1].weight.grad.any()
    odds, labels = discriminator(features).sigmoid(), torch.tensor([0.9, 0.9, 0.1, 0.1])
    assert torch.allclose(judging, -(labels * odds.log() + (1 - labels) * (1 - odds).log()).mean())


def test_a_language_weighs_the_same_however_many_rows_it_has():
    discriminator, features = word_discriminator(3, 4, 0.0), torch.randn(2, 3)
    is_target, rows = torch.tensor([True, False]), [0, 1, 1, 1]
    even = adversarial_losses(discriminator, is_target, 0.1, features)
    uneven = adversarial_losses(discriminator, is_target[rows], 0.1, features[rows])
    assert torch.allclose(torch.stack(even), torch.stack(uneven))


def test_the_adversary_finds_a_rotation_with_no_pair():
    torch.manual_seed(0)
    source = normalize(torch.randn(8, 6).repeat(50, 1) + 0.3 * torch.randn(400, 6))
    target = source @ orthogonal(torch.eye(6) + 0.3 * torch.randn(6, 6))
    training = TrainingSettings(
        seed=1, max_epochs=25, patience=25, batch_size=64, learning_rate=0.1, optimiser="sgd"
    )
    settings = WordAdversarySettings(
        most_words=400,
        hidden_size=32,
        dropout=0.0,
        smoothing=0.1,
        discriminator_steps=1,
        draws=5,
        control=False,
        training=training,
    )
    matrix, _ = train_map(source, target, settings, torch.device("cpu"))
    pairs = [(n, n) for n in range(400)]
    before, after = (precision(source, target, m, pairs) for m in (torch.eye(6), matrix))
    assert after["precision_at_5"] > before["precision_at_5"] + 20
    assert torch.allclose(matrix @ matrix.T, torch.eye(6), atol=1e-4)


def adversary_settings(**changes):
    training = TrainingSettings(
        seed=1, max_epochs=1, batch_size=64, learning_rate=0.1, optimiser="sgd"
    )
    given = {"most_words": 400, "hidden_size": 8, "dropout": 0.0, "smoothing": 0.1, "draws": 1}
    given |= {"discriminator_steps": 1, "control": True, "training": training}
    return WordAdversarySettings(**given | changes)


def test_the_map_takes_one_step_for_several_of_the_discriminators():
    words = normalize(torch.randn(8, 4))
    model, moved = AdversarialMap(words, words, adversary_settings(discriminator_steps=3)), []
    for _ in range(6):
        model.zero_grad()
        model.backpropagate([(0, 1), (2, 3)])
        assert model.discriminator[1].weight.grad.any()
        moved.append(model.matrix.grad is not None)
    assert moved == [False, False, True] * 2


def test_the_control_scores_the_map_that_the_adversary_found(monkeypatch):
    words = centred(spaces()[0])
    given = words, adversary_settings(), SETTINGS, torch.device("cpu")
    assert recovered_rotation(*given)["precision_at_1"] < 10  # such words have no shape to go by
    monkeypatch.setattr(
        "crossevent.papers.vietnamese_ner.word_adversary.train_map",
        lambda source, target, *_: (orthogonal(source.T @ target), []),
    )
    assert recovered_rotation(*given)["precision_at_1"] == 100
