"""One model with data that it learns in seconds, and how it fares on a device."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import torch

from crossevent.core.settings import Settings
from crossevent.training import folders
from crossevent.training.loop import Task, Trainable, TrainingSettings, train

CPU = torch.device("cpu")
EPOCHS, STEPS = 3, 25  # the last epoch is timed, when the kernels have been chosen
DROPOUT = 0.1


@dataclass(frozen=True)
class Trial:
    build: Callable[[], Trainable[Any]]
    examples: Sequence[Any]
    predict: Callable[[Any], Sequence[object]]  # a model's answers, to set beside `gold`
    gold: Sequence[object]
    learning_rate: float


@dataclass(frozen=True)
class Trained:
    model: Trainable[Any]
    answers: Sequence[object]
    speed: float  # examples a second


@dataclass(frozen=True)
class Outcome:
    """The shares are percentages."""

    speed: float
    cpu_speed: float
    right: float
    cpu_right: float
    same: float  # of the answers, when a saved model is loaded on the other device


def fit(trial: Trial, device: torch.device, batch_size: int) -> Trained:
    times: list[float] = []  # each epoch's start and end

    def batches(generator: random.Random) -> list[list[Any]]:
        drawn = [generator.choices(trial.examples, k=batch_size) for _ in range(STEPS)]
        times.append(time.perf_counter())
        return drawn

    def evaluate(model: Trainable[Any]) -> dict[str, float]:
        times.append(time.perf_counter())  # the loop has read the losses, so the device is idle
        return {"progress": len(times)}

    settings = TrainingSettings(
        seed=1,
        max_epochs=EPOCHS,
        patience=EPOCHS,
        batch_size=batch_size,
        learning_rate=trial.learning_rate,
        averaging=0.9,
    )
    model, _ = train(Task(trial.build, batches, evaluate, "progress"), settings, device)
    return Trained(model, trial.predict(model), STEPS * batch_size / (times[-1] - times[-2]))


def compare(trial: Trial, device: torch.device, batch_size: int, scratch: Path) -> Outcome:
    def same_on(other: torch.device, trained: Trained) -> float:
        folders.write_model(scratch, "trial", Settings(), trained.model)
        loaded = trial.build()
        folders.read_weights(scratch, loaded)
        return _alike(trial.predict(loaded.to(other).eval()), trained.answers)

    own = fit(trial, device, batch_size)
    cpu = own if device == CPU else fit(trial, CPU, batch_size)
    return Outcome(
        speed=own.speed,
        cpu_speed=cpu.speed,
        right=_alike(own.answers, trial.gold),
        cpu_right=_alike(cpu.answers, trial.gold),
        same=min(same_on(CPU, own), same_on(device, cpu)),
    )


def _alike(answers: Sequence[object], others: Sequence[object]) -> float:
    return 100 * fmean(one == other for one, other in zip(answers, others, strict=True))
