"""A trained network with its subwords: text in, text and alignment out."""

from collections.abc import Sequence
from pathlib import Path

import torch
from pydantic import Field

from crossevent.files import digest
from crossevent.layers.padding import similar_lengths
from crossevent.settings import Settings
from crossevent.tagging import folder
from crossevent.translation.convolutional.network import ConvolutionalNetwork, ModelSettings
from crossevent.translation.convolutional.search import beam_search
from crossevent.translation.convolutional.subwords import Subwords
from crossevent.translation.interface import (
    Aligner,
    Alignment,
    Direction,
    Translation,
    Translator,
    code_digest,
)
from crossevent.translation.punctuation import widen

KIND = "translator"
BATCH_SUBWORDS = 4096


class Description(Settings):
    """All that rebuilds a network, apart from its weights."""

    direction: Direction = Field(strict=False)
    model: ModelSettings
    subwords: dict[str, list[str]]  # by language
    merges: dict[str, list[list[str]]]

    def sides(self) -> tuple[Subwords, Subwords]:
        source, target = (
            Subwords(self.subwords[language], self.merges[language], language)
            for language in (self.direction.source, self.direction.target)
        )
        return source, target


class ConvolutionalTranslator(Translator, Aligner):
    batch_size = 32

    def __init__(
        self, description: Description, network: ConvolutionalNetwork, beam_size: int, version: str
    ) -> None:
        self.direction, self.network, self.beam_size = description.direction, network, beam_size
        self.source, self.target = description.sides()
        self.longest = 60 if self.direction.source == "zh" else 200
        self.identity = f"convolutional {version} {beam_size} {code_digest()}"

    @classmethod
    def load(cls, path: Path, beam_size: int, device: torch.device) -> "ConvolutionalTranslator":
        description = folder.load_description(path, KIND, Description)
        with folder.intact(path / folder.DESCRIPTION):
            sources, targets = (len(side.entries) for side in description.sides())
        network = ConvolutionalNetwork(description.model, sources, targets)
        folder.read_weights(path, network)
        return cls(description, network.to(device).eval(), beam_size, digest(path))

    def translate_batch(self, sentences: Sequence[str]) -> list[Translation]:
        sources = [self.source.cut(sentence)[0] for sentence in sentences]
        written = beam_search(self.network, sources, self.beam_size, self.target.digits)
        texts = [self.target.text(numbers) for numbers in written]
        if self.direction.target == "zh":
            texts = [widen(text) for text in texts]
        return list(map(Translation, texts, self.align(list(zip(sentences, texts, strict=True)))))

    @torch.no_grad()
    def align(self, pairs: Sequence[tuple[str, str]]) -> list[Alignment]:
        cuts = [(self.source.cut(source), self.target.cut(target)) for source, target in pairs]
        examples = [(source, target) for (source, _), (target, _) in cuts]
        found = {}
        for batch in similar_lengths([max(map(len, each)) for each in examples], BATCH_SUBWORDS):
            _, layers = self.network.force([examples[number] for number in batch])
            for number, weights in zip(batch, torch.stack(layers, dim=1).cpu(), strict=True):
                (_, columns), (_, rows) = cuts[number]
                kept = weights[:, list(rows)][:, :, list(columns)].numpy()
                found[number] = Alignment(list(columns.values()), list(rows.values()), kept)
        return [found[number] for number in range(len(pairs))]
