"""An orthogonal map learnt with no dictionary, against a discriminator (equations 1 to 4)."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn

from crossevent.core.settings import Settings
from crossevent.layers.adversary import adversarial_losses, word_discriminator
from crossevent.layers.devices import backward, in_float32, is_gpu
from crossevent.papers.vectors.alignment import closeness, orthogonal, orthogonal_by_products
from crossevent.training.loop import Task, Trainable, TrainingSettings, train

ROUNDS = 5  # how often an epoch draws each word, on average


class WordAdversarySettings(Settings):
    most_words: PositiveInt
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    smoothing: float = Field(ge=0, lt=0.5)
    training: TrainingSettings


class AdversarialMap(Trainable[tuple[int, int]]):
    source: Tensor
    target: Tensor

    def __init__(self, source: Tensor, target: Tensor, settings: WordAdversarySettings) -> None:
        super().__init__()
        self.register_buffer("source", source, persistent=False)
        self.register_buffer("target", target, persistent=False)
        self.smoothing, size = settings.smoothing, target.size(1)
        self.matrix = nn.Parameter(torch.eye(source.size(1), size))
        self.discriminator = word_discriminator(size, settings.hidden_size, settings.dropout)

    def backpropagate(self, batch: Sequence[tuple[int, int]]) -> Tensor:
        nearest = orthogonal_by_products if is_gpu(self.matrix.device) else orthogonal
        self.matrix.data.copy_(in_float32(nearest, self.matrix.data))
        rows, columns = torch.tensor(batch, device=self.matrix.device).T
        words = torch.cat([self.source[rows] @ self.matrix, self.target[columns]])
        is_target = torch.arange(len(words), device=words.device) >= len(rows)
        # Scale to unit variance, which the discriminator's initial weights expect.
        scaled = words * words.size(1) ** 0.5
        discriminator_loss, generator_loss = adversarial_losses(
            self.discriminator, is_target, self.smoothing, scaled
        )
        backward(discriminator_loss + generator_loss)
        return generator_loss.detach()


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

    def batches(generator: random.Random) -> list[list[tuple[int, int]]]:
        draw = generator.randrange
        steps = ROUNDS * max(len(source), len(target)) // size + 1
        return [[(draw(len(source)), draw(len(target))) for _ in range(size)] for _ in range(steps)]

    def evaluate(model: AdversarialMap) -> dict[str, float]:
        return {"closeness": round(100 * closeness(source, target, map_of(model)), 2)}

    def map_of(model: AdversarialMap) -> Tensor:
        return orthogonal(model.matrix.detach().cpu())

    task = Task(lambda: AdversarialMap(source, target, settings), batches, evaluate, "closeness")
    model, curves = train(task, settings.training, device, checkpoint)
    return map_of(model), curves
