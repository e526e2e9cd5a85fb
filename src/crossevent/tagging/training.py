"""Training a tagger's network on one corpus, stopping early on dev."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import NonNegativeInt

from crossevent.layers.adversary import AdversarySettings
from crossevent.settings import Settings
from crossevent.tagging.batches import shuffled_batches
from crossevent.tagging.gold import Tagged
from crossevent.tagging.tagger import Network
from crossevent.training.device import choose_device
from crossevent.training.loop import Task, TrainingSettings, train


class TaggerSettings(Settings):
    device: str
    passage_length: NonNegativeInt
    adversary: AdversarySettings
    training: TrainingSettings


def train_on_passages(
    settings: TaggerSettings,
    tagged: Sequence[Tagged],
    features: Iterable[object],
    build: Callable[[], Network],
    evaluate: Callable[[Network], dict[str, float]],
    monitor: str,
    checkpoint: Path | None,
) -> tuple[Network, list[dict[str, float]]]:
    """Return the network and its learning curves. `features` has an item for each passage."""
    examples: list[Any] = []

    def build_with_examples() -> Network:
        # Its vocabularies number the examples, and it may be built only once the seed is set.
        network = build()
        for (passage, spans), own in zip(tagged, features, strict=True):
            examples.append(network.example(passage, own, spans))
        return network

    lengths = [len(passage.units) for passage, _ in tagged]
    batches = partial(shuffled_batches, examples, lengths, settings.training.batch_size)
    task = Task(build_with_examples, batches, evaluate, monitor, must_find=True)
    return train(task, settings.training, choose_device(settings.device), checkpoint)
