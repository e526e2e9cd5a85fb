"""Training the argument tagger with four layers tuned, beside the same model in a plain loop."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from benchmarks import measure
from benchmarks.corpus import cec, spread
from benchmarks.measure import Options, Row, timed
from crossevent.components.tagger import tagged_passages
from crossevent.core.document import Span
from crossevent.core.settings import read_yaml
from crossevent.layers.embeddings import Vocabulary
from crossevent.layers.encoder import Encoded, Encoder
from crossevent.layers.padding import length_mask
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.arguments.network import ArgumentConfig, ArgumentExample, ArgumentNetwork
from crossevent.papers.arguments.tagger import ArgumentSettings, labelled_spans
from crossevent.text.passages import Passage
from crossevent.text.words import words_of_units
from crossevent.training.batches import shuffled_batches
from crossevent.training.loop import Task, TrainingSettings, train

CPU = torch.device("cpu")
Batch = Sequence[tuple[Passage, list[Span]]]
Batches = Sequence[Batch]


def run(options: Options) -> Iterator[Row]:
    section = read_yaml(Path("params.yaml"))["arguments"]
    settings = ArgumentSettings(**{name: section[name] for name in ArgumentSettings.model_fields})
    training = settings.training
    encoder = EncoderSettings(**{**section["encoder"], "tuned_layers": 4})
    frozen = Encoder(encoder, CPU)
    tagged = tagged_passages(cec()["train"], settings.passage_length, labelled_spans, "trigger")
    words = (word for p, _ in tagged for word, _ in words_of_units(p.text, p.units))
    description = ArgumentConfig(
        model=settings.model,
        encoder=encoder,
        encoder_width=frozen.width,
        passage_length=settings.passage_length,
        languages=["zh"],
        labels=sorted({span.label for _, spans in tagged for span in spans}),
        characters=[],
        words=Vocabulary.of(words).entries,
    )
    network = ArgumentNetwork(description, settings.adversary.epsilon)

    def share_of(epoch: list[list[int]]) -> list[list[int]]:
        """The shortest batch, to warm up with, then some that stand for all the widths."""
        by_width = sorted(epoch, key=lambda batch: max(lengths[number] for number in batch))
        return [by_width[0], *spread(by_width, count)]

    lengths, size = [len(passage.units) for passage, _ in tagged], training.batch_size
    count = 2 if options.quick else 6
    order = random.Random(0).sample(range(len(tagged)), len(tagged))
    unsorted = [order[first : first + size] for first in range(0, len(order), size)]
    by_length = shuffled_batches(range(len(lengths)), lengths, size, random.Random(0))
    shares = share_of(by_length), share_of(unsorted)
    own, plain = ([[tagged[number] for number in batch] for batch in share] for share in shares)
    ours, peer = (
        _our_loop(network, frozen, own, training),
        _plain_loop(network, frozen, plain, training),
    )
    yield Row(
        f"An epoch on CEC with four layers tuned, {count} of its {len(unsorted)} batches",
        f"{ours:.1f} s",
        f"a plain loop: {peer:.1f} s",
        {"seconds": ours, "peer_seconds": peer, "batches": count, "of_batches": len(unsorted)},
        peer / ours,
    )


def _our_loop(
    network: ArgumentNetwork, frozen: Encoder, batches: Batches, settings: TrainingSettings
) -> float:
    """Seconds for all but the first batch, which is an epoch of its own."""
    states = frozen.encode([passage for batch in batches for passage, _ in batch])
    cached = [[network.example(p, next(states), spans) for p, spans in batch] for batch in batches]
    epochs, marks = iter([cached[:1], cached[1:]]), []

    def start(_: random.Random) -> list[list[ArgumentExample]]:
        marks.append(measure.clock())
        return next(epochs)

    def stop(_: ArgumentNetwork) -> dict[str, float]:
        marks.append(measure.clock())
        return {"f1": 0.0}

    train(
        Task(lambda: network, start, stop, "f1"), settings.model_copy(update={"max_epochs": 2}), CPU
    )
    return marks[-1] - marks[-2]


def _plain_loop(
    network: ArgumentNetwork, frozen: Encoder, batches: Batches, settings: TrainingSettings
) -> float:
    """The same, with each batch going through the frozen layers, under no gradient."""
    optimiser = torch.optim.Adam(network.parameters(), settings.encoder_learning_rate, fused=True)

    def step(batch: Batch) -> None:
        cut = [frozen.windows(passage.text, passage.units) for passage, _ in batch]
        ids = [torch.tensor(window) for windows, _ in cut for window in windows]
        mask = length_mask([len(each) for each in ids], CPU)
        with torch.no_grad():
            output = frozen.model(input_ids=pad_sequence(ids, True), attention_mask=mask)
        states = iter(output.last_hidden_state)
        examples = [
            network.example(
                passage, Encoded([next(states)[: len(w)] for w in windows], rows), spans
            )
            for (passage, spans), (windows, rows) in zip(batch, cut, strict=True)
        ]
        optimiser.zero_grad()
        network.backpropagate(examples)
        nn.utils.clip_grad_norm_(network.parameters(), settings.max_gradient_norm)
        optimiser.step()

    return sum([timed(partial(step, batch))[0] for batch in batches][1:])
