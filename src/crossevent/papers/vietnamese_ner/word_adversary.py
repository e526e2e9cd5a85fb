"""An orthogonal map learnt with no dictionary, against a discriminator (equations 1 to 4)."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from crossevent.core.settings import Settings
from crossevent.layers.adversary import adversarial_losses, word_discriminator
from crossevent.layers.devices import backward, in_float32, is_gpu
from crossevent.papers.vietnamese_ner.alignment import (
    RefinementSettings,
    closeness,
    orthogonal,
    orthogonal_by_products,
    precision,
    refine,
)
from crossevent.training.loop import Task, Trainable, TrainingSettings, train

CONTROL_WORDS = 1000  # the commonest, on which the control is scored


class WordAdversarySettings(Settings):
    most_words: PositiveInt
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    smoothing: float = Field(ge=0, lt=0.5)
    discriminator_steps: PositiveInt
    draws: PositiveInt
    control: bool
    training: TrainingSettings


class AdversarialMap(Trainable[tuple[int, int]]):
    """A batch is rows of the source and of the target. The loss shown is the discriminator's."""

    source: Tensor
    target: Tensor

    def __init__(self, source: Tensor, target: Tensor, settings: WordAdversarySettings) -> None:
        super().__init__()
        self.register_buffer("source", source, persistent=False)
        self.register_buffer("target", target, persistent=False)
        self.discriminator_steps, self._steps = settings.discriminator_steps, 0
        self.smoothing, size = settings.smoothing, target.size(1)
        self.matrix = nn.Parameter(torch.eye(source.size(1), size))
        self.discriminator = word_discriminator(size, settings.hidden_size, settings.dropout)

    def backpropagate(self, batch: Sequence[tuple[int, int]]) -> Tensor:
        self._steps = (self._steps + 1) % self.discriminator_steps
        if moves_map := not self._steps:
            nearest = orthogonal_by_products if is_gpu(self.matrix.device) else orthogonal
            self.matrix.data.copy_(in_float32(nearest, self.matrix.data))
        rows, columns = torch.tensor(np.asarray(batch), device=self.matrix.device).T
        words = torch.cat([self.source[rows] @ self.matrix, self.target[columns]])
        is_target = torch.arange(len(words), device=words.device) >= len(rows)
        # Scale to unit variance, which the discriminator's initial weights expect.
        scaled = words * words.size(1) ** 0.5
        if moves_map:
            losses = adversarial_losses(self.discriminator, is_target, self.smoothing, scaled)
            backward(losses[0] + losses[1])
            return losses[0].detach()
        labels = torch.where(is_target, 1 - self.smoothing, self.smoothing)
        loss = binary_cross_entropy_with_logits(self.discriminator(scaled.detach()), labels)
        backward(loss)
        return loss.detach()


def train_map(
    source: Tensor,
    target: Tensor,
    settings: WordAdversarySettings,
    device: torch.device,
    checkpoint: Path | None = None,
) -> tuple[Tensor, list[dict[str, float]]]:
    """The map of the epoch with the greatest `closeness`, which needs no label, and the curves."""
    source, target = source[: settings.most_words], target[: settings.most_words]
    size = settings.training.batch_size

    def batches(generator: random.Random) -> list[Any]:
        steps = settings.draws * max(len(source), len(target)) // size + 1
        shape = steps * settings.discriminator_steps, size, 2
        numbers = np.random.default_rng(generator.getrandbits(63))
        return list(numbers.integers([len(source), len(target)], size=shape))

    def evaluate(model: AdversarialMap) -> dict[str, float]:
        return {"closeness": round(100 * closeness(source, target, map_of(model)), 2)}

    def map_of(model: AdversarialMap) -> Tensor:
        return orthogonal(model.matrix.detach().cpu())

    task = Task(lambda: AdversarialMap(source, target, settings), batches, evaluate, "closeness")
    model, curves = train(task, settings.training, device, checkpoint)
    return map_of(model), curves


def recovered_rotation(
    words: Tensor,
    settings: WordAdversarySettings,
    refinement: RefinementSettings,
    device: torch.device,
) -> dict[str, float]:
    """A control: the precision of the refined map between `words` and a random rotation of them.

    The two spaces have exactly the same shape, so a failure here is the method's, not the text's.
    """
    generator = torch.Generator().manual_seed(settings.training.seed)
    rotated = words @ orthogonal(torch.randn(words.size(1), words.size(1), generator=generator))
    matrix, _ = train_map(words, rotated, settings, device)
    for _ in range(refinement.rounds):
        matrix = refine(words, rotated, matrix, [], refinement.most_words)
    return precision(words, rotated, matrix, [(n, n) for n in range(len(words))[:CONTROL_WORDS]])
