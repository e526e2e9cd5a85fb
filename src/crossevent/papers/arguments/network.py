"""The network of Liao et al.: character and word vectors, an adversary, a BiGRU and a CRF."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from pydantic import Field, NonNegativeInt, PositiveInt
from torch import Tensor, nn

from crossevent.components.tagger import SpanNetwork
from crossevent.core.document import Span
from crossevent.core.settings import Settings
from crossevent.layers import adversary
from crossevent.layers.crf import SpanCRF
from crossevent.layers.devices import in_float32
from crossevent.layers.embeddings import Vocabulary, embedding
from crossevent.layers.encoder import Encoded, TunedEncoder
from crossevent.layers.padding import length_mask, padded
from crossevent.layers.pretrained import EncoderSettings
from crossevent.layers.recurrent import Bidirectional
from crossevent.text.passages import Passage
from crossevent.text.words import PLACES, words_of_units


class ModelSettings(Settings):
    words: bool
    word_size: PositiveInt
    place_size: PositiveInt
    character_size: PositiveInt
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    threshold: float | None = Field(default=None, ge=0.01, lt=1)


class ArgumentConfig(Settings):
    """All that rebuilds a network, apart from its weights."""

    model: ModelSettings
    encoder: EncoderSettings
    encoder_width: NonNegativeInt
    passage_length: NonNegativeInt
    languages: list[str]
    labels: list[str]
    characters: list[str]
    words: list[str]
    has_linker: bool = False


@dataclass(frozen=True)
class ArgumentExample:
    characters: Tensor  # (units,)
    words: Tensor
    places: Tensor
    encoded: Encoded | None
    spans: Sequence[Span]  # in units


class ArgumentNetwork(SpanNetwork[ArgumentExample]):
    description: ArgumentConfig

    def __init__(self, description: ArgumentConfig, epsilon: float = 0.0) -> None:
        super().__init__()
        settings = description.model
        self.description, self.epsilon = description, epsilon
        self.characters = Vocabulary(description.characters)
        self.words = Vocabulary(description.words)
        if description.encoder.name:
            self.encoder = TunedEncoder(description.encoder)
            size = description.encoder_width
        else:
            self.character_vectors = embedding(len(self.characters), settings.character_size)
            size = settings.character_size
        if settings.words:
            self.word_vectors = embedding(len(self.words), settings.word_size)
            self.place_vectors = embedding(len(PLACES), settings.place_size)
            size += settings.word_size + settings.place_size
        self.dropout = nn.Dropout(settings.dropout)
        self.gru = Bidirectional(nn.GRU, size, settings.hidden_size)
        self.crf = SpanCRF(description.labels)
        self.output = nn.Linear(2 * settings.hidden_size, len(self.crf.tags))

    def example(
        self, passage: Passage, encoded: Encoded | None, spans: Sequence[Span] = ()
    ) -> ArgumentExample:
        words = words_of_units(passage.text, passage.units) if self.description.model.words else []
        return ArgumentExample(
            torch.tensor(self.characters.numbers(passage.text[a:b] for a, b in passage.units)),
            torch.tensor(self.words.numbers(word for word, _ in words)),
            torch.tensor([PLACES.index(place) for _, place in words]),
            encoded,
            spans,
        )

    def join(self, batch: Sequence[ArgumentExample]) -> tuple[Tensor, Tensor]:
        """Equation 1, R = t ⊕ C, as (batch, units, size); and the mask, (batch, units)."""
        device = self.output.weight.device
        if self.description.encoder.name:
            parts = [self.encoder([example.encoded for example in batch], device)]
        else:
            parts = [self.character_vectors(padded(e.characters for e in batch).to(device))]
        if self.description.model.words:
            parts.append(self.word_vectors(padded(e.words for e in batch).to(device)))
            parts.append(self.place_vectors(padded(e.places for e in batch).to(device)))
        mask = length_mask([len(example.characters) for example in batch], device)
        return self.dropout(torch.cat(parts, dim=2)), mask

    def forward(self, joined: Tensor, mask: Tensor) -> Tensor:
        """Each tag's score: (batch, units, tags)."""
        emissions: Tensor = self.output(self.dropout(self.gru(joined, mask)))
        return emissions

    def backpropagate(self, batch: Sequence[ArgumentExample]) -> Tensor:
        """Equations 2 to 4: learn from R and from R + r together."""
        joined, mask = self.join(batch)
        spans = [example.spans for example in batch]

        def loss_of(vectors: Tensor) -> Tensor:
            return in_float32(self.crf.loss, self(vectors, mask), spans, mask)

        return adversary.backpropagate(loss_of, joined, self.epsilon)

    @torch.no_grad()
    def predict(self, batch: Sequence[ArgumentExample]) -> list[list[Span]]:
        joined, mask = self.join(batch)
        return self.crf.spans(self(joined, mask), mask, self.description.model.threshold)

    @torch.no_grad()
    def vectors(self, example: ArgumentExample) -> Tensor:
        """What the GRU reads, and the linker too: (units, size), in half precision."""
        return self.join([example])[0][0].half().cpu()
