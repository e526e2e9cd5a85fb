"""The one training loop."""

import copy
import logging
import math
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, Self, TypeVar

import torch
from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)
from torch import Tensor, nn
from tqdm import tqdm

from crossevent.core.errors import CrosseventError, gpu_memory
from crossevent.core.settings import Settings
from crossevent.layers.devices import has_bfloat16, in_bfloat16, is_gpu
from crossevent.training.checkpoints import read_checkpoint, write_checkpoint

logger = logging.getLogger(__name__)

STEPS_UNREAD = 100
MOST_WARMUP = 0.25  # of all the steps, however small the corpus


class Losses:
    """An epoch's losses. Reading one stalls a GPU, so there they are read every `STEPS_UNREAD`."""

    def __init__(self, steps_before: int, device: torch.device) -> None:
        self._steps_before, self._most = steps_before, STEPS_UNREAD if is_gpu(device) else 1
        self._waiting: list[Tensor] = []
        self._read: list[float] = []

    def add(self, loss: Tensor, gradient_norm: Tensor) -> None:
        self._waiting += [loss, gradient_norm]
        if len(self._waiting) == 2 * self._most:
            self._check()

    def mean(self) -> float:
        if self._waiting:
            self._check()
        return sum(self._read) / len(self._read)

    def _check(self) -> None:
        for loss, norm in torch.stack(self._waiting).view(-1, 2).tolist():
            self._read.append(loss)
            if not math.isfinite(loss + norm):
                step = self._steps_before + len(self._read)
                raise CrosseventError(f"training diverged at step {step}; lower the learning rate")
        self._waiting.clear()


class TrainingSettings(Settings):
    seed: int = Field(ge=0, lt=2**32)
    max_epochs: PositiveInt
    patience: PositiveInt | None = None  # None never stops early
    batch_size: PositiveInt
    learning_rate: PositiveFloat
    encoder_learning_rate: PositiveFloat = 5e-5
    least_steps: NonNegativeInt = 0  # in an epoch, for which a small corpus is repeated
    warmup_steps: NonNegativeInt = 0
    max_gradient_norm: PositiveFloat = 5.0
    averaging: float = Field(default=0.0, ge=0, lt=1)
    optimiser: Literal["adam", "sgd"] = "adam"
    halve_after: PositiveInt | None = None
    least_learning_rate: NonNegativeFloat = 0.0
    linear_decay: bool = False  # to a rate of 0 at the end of `max_epochs`; the last epoch is kept

    @model_validator(mode="after")
    def _can_start(self) -> Self:
        if self.learning_rate < self.least_learning_rate:
            raise ValueError("learning_rate is below least_learning_rate, so nothing would train")
        return self


Example = TypeVar("Example")


class Trainable(nn.Module, ABC, Generic[Example]):
    @abstractmethod
    def backpropagate(self, batch: Sequence[Example]) -> Tensor:
        """Add a batch's gradients to the weights', and return its loss, still on the device."""

    def pretrained_parameters(self) -> Iterable[nn.Parameter]:
        """The weights that learn at `encoder_learning_rate`."""
        return ()


Model = TypeVar("Model", bound=Trainable[Any])


@dataclass(frozen=True)
class Task(Generic[Model]):
    """What the loop needs to train one kind of model."""

    build: Callable[[], Model]
    batches: Callable[[random.Random], Sequence[Sequence[Any]]]  # one epoch's
    evaluate: Callable[[Model], dict[str, float]]  # on dev data
    monitor: str  # the score that decides when to stop; higher is better
    must_find: bool = False  # the monitor is an F1, and training fails if it stays at 0


@gpu_memory("lower training.batch_size or encoder.tuned_layers")
def train(
    task: Task[Model],
    settings: TrainingSettings,
    device: torch.device,
    checkpoint: Path | None = None,
) -> tuple[Model, list[dict[str, float]]]:
    """Return the best epoch's model (the last's, if the rate decays), and figures for each epoch.

    What is evaluated and kept is a moving average of the weights. Each epoch draws its randomness
    from the seed and its own number, so a run resumed from `checkpoint` equals an unbroken one.
    """
    torch.manual_seed(settings.seed)
    model = task.build().to(device).train()
    average = copy.deepcopy(model).to(device).eval()
    optimiser = _optimiser(model, settings)
    parts: dict[str, Any] = {"model": model, "average": average, "optimiser": optimiser}
    state: dict[str, Any] = {"curves": [], "steps": 0, "best": None}
    if checkpoint and (stored := read_checkpoint(checkpoint)):
        state = stored
        for name, part in parts.items():
            part.load_state_dict(state.pop(name))
        logger.info("resuming after epoch %d", len(state["curves"]))

    curves = state["curves"]
    while not _is_finished(curves, task.monitor, settings):
        epoch = len(curves) + 1
        generator = random.Random(f"{settings.seed}/{epoch}")
        torch.manual_seed(generator.getrandbits(63))
        losses, multiplier = Losses(state["steps"], device), _rate_multiplier(curves, settings)
        batches = task.batches(generator)
        while 0 < len(batches) < settings.least_steps:
            batches = [*batches, *task.batches(generator)]
        warmup_steps = min(
            settings.warmup_steps, int(MOST_WARMUP * settings.max_epochs * len(batches))
        )
        for number, batch in enumerate(tqdm(batches, f"epoch {epoch}", leave=False, disable=None)):
            state["steps"] += 1
            warmup = min(1.0, state["steps"] / (warmup_steps + 1))
            done = (epoch - 1 + number / len(batches)) / settings.max_epochs
            decay = 1 - done if settings.linear_decay else 1.0
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * multiplier * warmup * decay
            optimiser.zero_grad()
            with in_bfloat16(device, has_bfloat16(device)):
                step_loss = model.backpropagate(batch)
            norm = nn.utils.clip_grad_norm_(model.parameters(), settings.max_gradient_norm)
            optimiser.step()
            losses.add(step_loss, norm)
            _update_average(average, model, state["steps"], settings.averaging)
        loss = losses.mean()
        with torch.no_grad():
            scores = task.evaluate(average)
        if settings.linear_decay or all(scores[task.monitor] > row[task.monitor] for row in curves):
            state["best"] = copy.deepcopy(average.state_dict())
        curves.append({"epoch": epoch, "loss": round(loss, 4), **scores})
        if scores:
            message = "epoch %d: loss %.2f, dev %s %.2f"
            logger.info(message, epoch, loss, task.monitor, scores[task.monitor])
        if checkpoint:
            weights = {name: part.state_dict() for name, part in parts.items()}
            write_checkpoint(checkpoint, state | weights)
    if task.must_find:
        best = max(row[task.monitor] for row in curves)
        require_findings(best > 0, f"{task.monitor} was 0 in each of {len(curves)} epochs")
    average.load_state_dict(state["best"])
    return average, curves


def require_findings(has_found: bool, sign: str) -> None:
    """Refuse a model that predicts nothing on dev. `sign` is the evidence, for the message."""
    if not has_found:
        raise CrosseventError(
            f"training failed: the model finds nothing on dev ({sign}); give it more labelled "
            "examples, or raise max_epochs or least_steps"
        )


def _optimiser(model: Trainable[Any], settings: TrainingSettings) -> torch.optim.Optimizer:
    pretrained = list(model.pretrained_parameters())
    taken = set(pretrained)
    fresh = [weight for weight in model.parameters() if weight not in taken]
    groups = [
        {"params": fresh, "peak": settings.learning_rate},
        {"params": pretrained, "peak": settings.encoder_learning_rate},
    ]
    kind = torch.optim.SGD if settings.optimiser == "sgd" else torch.optim.Adam
    return kind(groups, fused=True)


@torch.no_grad()
def _update_average(average: nn.Module, model: nn.Module, step: int, decay: float) -> None:
    # The decay warms up, so that the average soon forgets the random initialisation.
    share = 1 - min(decay, step / (step + 9))
    torch._foreach_lerp_([*average.parameters()], [*model.parameters()], share)


def _rate_multiplier(curves: list[dict[str, float]], settings: TrainingSettings) -> float:
    """The learning rate's multiplier, halved whenever `halve_after` epochs bring no lower loss."""
    share, lowest, stalled = 1.0, math.inf, 0
    for row in curves:
        stalled = 0 if row["loss"] < lowest else stalled + 1
        lowest = min(lowest, row["loss"])
        if stalled == settings.halve_after:
            share, stalled = share / 2, 0
    return share


def _is_finished(curves: list[dict[str, float]], monitor: str, settings: TrainingSettings) -> bool:
    scores = [row[monitor] for row in curves]
    rate = settings.learning_rate * _rate_multiplier(curves, settings)
    if len(scores) >= settings.max_epochs or rate < settings.least_learning_rate:
        return True
    if settings.patience is None:
        return False
    # On a small corpus, several epochs can pass before anything at all is found.
    return any(scores) and len(scores) - 1 - scores.index(max(scores)) >= settings.patience
