import pytest
import torch

from crossevent import CrosseventError
from crossevent.layers.devices import choose_device
from crossevent.training.checkpoints import checkpoint_path
from crossevent.training.loop import Task, Trainable, TrainingSettings, train


class Line(Trainable):
    def __init__(self):
        super().__init__()
        self.pretrained = torch.nn.Parameter(torch.zeros(1))
        self.fresh = torch.nn.Parameter(torch.zeros(1))

    def backpropagate(self, batch):
        loss = (self.pretrained + self.fresh - sum(batch) - torch.rand(1)).square().sum()
        loss.backward()
        return loss.detach()

    def pretrained_parameters(self):
        return [self.pretrained]


def settings(**changes):
    values = {"seed": 1, "max_epochs": 6, "patience": 2, "batch_size": 1, "averaging": 0.5}
    return TrainingSettings(
        **values | {"learning_rate": 0.1, "encoder_learning_rate": 0.01} | changes
    )


def run(evaluate=lambda model: model.fresh.item(), checkpoint=None, target=9, **changes):
    task = Task(
        Line,
        lambda generator: [[target + generator.random()] for _ in range(3)],
        lambda model: {"score": evaluate(model)},
        "score",
    )
    return train(task, settings(**changes), torch.device("cpu"), checkpoint)


def test_a_small_corpus_is_repeated_and_its_warm_up_is_cut_short():
    def reached(**changes):
        return run(max_epochs=1, averaging=0.0, **changes)[0].fresh.item()

    assert reached(least_steps=3) == pytest.approx(0.3, abs=0.01)
    assert reached(least_steps=7) == pytest.approx(0.9, abs=0.03)
    assert reached(least_steps=7, warmup_steps=1000) == pytest.approx(0.8, abs=0.03)


def test_the_seed_decides_the_run():
    assert run()[1] == run()[1] != run(seed=2)[1]


def test_it_stops_when_dev_stalls_and_keeps_the_best_epoch():
    scores, weights = iter([0, 0, 0, 5, 4, 5, 9]), []

    def evaluate(model):
        weights.append(model.fresh.item())
        return next(scores)

    model, curves = run(evaluate, max_epochs=20)
    assert [row["score"] for row in curves] == [0, 0, 0, 5, 4, 5]
    assert model.fresh.item() == weights[3] != weights[5]


def test_a_resumed_run_equals_an_unbroken_one(tmp_path):
    evaluations = []

    def interrupted_once(model):
        evaluations.append(1)
        if len(evaluations) == 4:
            raise KeyboardInterrupt
        return model.fresh.item()

    with pytest.raises(KeyboardInterrupt):
        run(interrupted_once, tmp_path / "state.pt")
    assert run(interrupted_once, tmp_path / "state.pt")[1] == run()[1]
    assert len(evaluations) == 7  # only the broken epoch ran twice


def test_pretrained_weights_have_their_own_rate():
    model, _ = run()
    assert model.fresh.item() == pytest.approx(10 * model.pretrained.item(), rel=1e-3)


def test_divergence_is_an_error_not_a_model():
    with pytest.raises(CrosseventError, match="diverged"):
        run(target=float("inf"))


def test_a_checkpoint_serves_only_the_same_settings_and_data(tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_ROOT", str(tmp_path))
    (tmp_path / "data").write_text("a")
    first = checkpoint_path(settings(), tmp_path)
    assert first.is_relative_to(tmp_path)
    assert (
        first
        == checkpoint_path(settings(), tmp_path)
        != checkpoint_path(settings(seed=2), tmp_path)
    )
    (tmp_path / "data").write_text("b")
    assert checkpoint_path(settings(), tmp_path) != first


@pytest.mark.parametrize("name", ["gpu", "cuda:99"])
def test_a_device_that_is_not_there_is_named(name):
    with pytest.raises(CrosseventError, match=name):
        choose_device(name)


class Stuck(Line):
    """Its loss never falls, and its gradient is always one."""

    def backpropagate(self, batch):
        self.fresh.sum().backward()
        return torch.tensor(1.0)


def test_the_rate_halves_when_the_loss_stalls_and_training_ends_below_the_least():
    task = Task(Stuck, lambda _: [[0]], lambda model: {"moved": -model.fresh.item()}, "moved")
    schedule = {"optimiser": "sgd", "halve_after": 2, "least_learning_rate": 0.03}
    _, curves = train(task, settings(max_epochs=99, averaging=0.0, **schedule), torch.device("cpu"))
    assert [row["moved"] for row in curves] == pytest.approx([0.1, 0.2, 0.3, 0.35, 0.4])
