"""The check that every model must pass, on any device. `check-gpu` and the tests share it."""

import logging
import math
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import torch

from crossevent.components.model import Stored
from crossevent.core.errors import CrosseventError
from crossevent.gpu_check.trials import TRIALS, Answer, Material, Trial
from crossevent.layers.devices import choose_device, describe, has_bfloat16
from crossevent.training import loop

CPU = torch.device("cpu")
EPOCHS, STEPS = 3, 25  # the last epoch is timed, when the kernels have been chosen
SEED = 1
LEAST_RIGHT, MOST_BEHIND, LEAST_SAME = 50, 20, 95  # in points
ROUNDING = 0.003  # how far a batch may move a confidence
_ROW = "{:22}{:>11}{:>9}{:>9}{:>8}{:>8}  {}"


@dataclass(frozen=True)
class Outcome:
    """Speeds are examples a second, and the rest are percentages of the answers."""

    speed: float
    cpu_speed: float
    right: float
    cpu_right: float
    same: float  # when a saved model is loaded on the other device
    same_alone: float = 100  # when each input is a batch of its own
    untrained: Sequence[str] = ()  # the weights that got no gradient

    @property
    def fault(self) -> str | None:
        if self.same < LEAST_SAME:
            return "answers otherwise on the other device"
        if self.same_alone < LEAST_SAME:
            return "answers otherwise in a batch"
        if self.right < max(LEAST_RIGHT, self.cpu_right - MOST_BEHIND):
            return "learns too little"
        return f"{self.untrained[0]} gets no gradient" if self.untrained else None


def fit(trial: Trial, device: torch.device, batch_size: int) -> tuple[Any, float]:
    """The trained model, and its speed."""
    times: list[float] = []  # each epoch's start and end

    def batches(generator: random.Random) -> list[list[Any]]:
        drawn = [generator.choices(trial.examples, k=batch_size) for _ in range(STEPS)]
        times.append(time.perf_counter())
        return drawn

    def evaluate(_: object) -> dict[str, float]:
        times.append(time.perf_counter())  # the loop has read the losses, so the device is idle
        return {"progress": len(times)}

    settings = loop.TrainingSettings(
        seed=SEED,
        max_epochs=EPOCHS,
        patience=EPOCHS,
        batch_size=batch_size,
        learning_rate=trial.learning_rate,
        averaging=0.9,
    )
    model, _ = loop.train(loop.Task(trial.build, batches, evaluate, "progress"), settings, device)
    return model, STEPS * batch_size / (times[-1] - times[-2])


def check(trial: Trial, device: torch.device, batch_size: int) -> Outcome:
    """It learns, every weight gets a gradient, it saves and loads, and batched equals single."""

    def answers(model: Any) -> Sequence[Answer]:
        return trial.predict(model, trial.inputs)

    model, speed = fit(trial, device, batch_size)
    cpu_model, cpu_speed = (model, speed) if device == CPU else fit(trial, CPU, batch_size)
    found, cpu_found = answers(model), answers(cpu_model)
    alone = [trial.predict(model, [each])[0] for each in trial.inputs]
    # Adam moves exactly the weights that had a gradient, and watching each step would stall a GPU.
    torch.manual_seed(SEED)
    start = dict(trial.build().named_parameters())
    untrained = [name for name, end in model.named_parameters() if end.cpu().equal(start[name])]
    same = min(
        alike(answers(_reloaded(trial, model, CPU)), found),
        alike(answers(_reloaded(trial, cpu_model, device)), cpu_found),
    )
    right = alike(found, trial.gold), alike(cpu_found, trial.gold)
    return Outcome(speed, cpu_speed, *right, same, alike(alone, found, ROUNDING), untrained)


def alike(answers: Sequence[Answer], others: Sequence[Answer], within: float = math.inf) -> float:
    """The percentage that have the same labels, and confidences `within` each other's."""
    return 100 * fmean(
        a.labels == b.labels
        and all(abs(x - y) <= within for x, y in zip(a.confidences, b.confidences, strict=False))
        for a, b in zip(answers, others, strict=True)
    )


def _reloaded(trial: Trial, model: Any, device: torch.device) -> Any:
    if isinstance(model, Stored):
        with TemporaryDirectory() as scratch:
            model.save(folder := Path(scratch, "model"))
            return type(model).load(folder, str(device))
    # The translator's network, the word adversary and the joint model have no folder of their own.
    copy = trial.build()
    copy.load_state_dict(model.state_dict())
    return copy.to(device).eval()


def report(name: str, width: int, batch_size: int) -> Iterator[str]:
    """Each line as soon as it is known. After the last, an error names the models that failed."""
    if name == "cuda" and not torch.cuda.is_available():
        raise CrosseventError(
            f"PyTorch {torch.__version__} sees no GPU; install a build with CUDA and its driver, "
            "or pass --device cpu"
        )
    device = choose_device(name)
    precision = "bfloat16" if has_bfloat16(device) else "float32"
    yield f"{describe(device)} in {precision}, beside {describe(CPU)}; PyTorch {torch.__version__}"
    yield _ROW.format("model", "examples/s", "on CPU", "right %", "on CPU", "same %", "verdict")
    failed, level = [], loop.logger.level
    with TemporaryDirectory() as scratch:
        material = Material(width, device, Path(scratch))
        for model, trial in TRIALS.items():
            loop.logger.setLevel(logging.WARNING)  # no line for each epoch
            try:
                found = check(trial(material), device, batch_size)
            except (CrosseventError, RuntimeError) as error:  # the other models may yet work
                failed.append(model)
                yield f"{model:22}failed: {' '.join(str(error).split())}"
                continue
            finally:
                loop.logger.setLevel(level)
            if found.fault:
                failed.append(model)
            figures = found.speed, found.cpu_speed, found.right, found.cpu_right, found.same
            yield _ROW.format(model, *map(round, figures), found.fault or "ok")
    if failed:
        raise CrosseventError(
            f"the check failed for {', '.join(failed)}; set device to cpu for these"
        )
