"""Sun's network: a BiLSTM over characters, joined with English states, and a CRF.

Without those states and with a character CNN, it is also the English BiLSTM-CRF.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from crossevent.components.tagger import SpanNetwork, TaggerExample, padded_ids
from crossevent.core.document import Span
from crossevent.layers import adversary
from crossevent.layers.crf import SpanCRF
from crossevent.layers.devices import in_float32
from crossevent.layers.embeddings import PADDING, UNKNOWN, CharacterCNN, Vocabulary, embedding
from crossevent.layers.encoder import Encoded, TunedLayers
from crossevent.layers.padding import length_mask, padded
from crossevent.layers.recurrent import Bidirectional
from crossevent.papers.chinese_ner.settings import EntityConfig
from crossevent.text.passages import Passage

LETTERS = 16  # the character CNN reads only this many of a word's first letters


class Features(NamedTuple):
    encoded: Encoded | None = None
    transferred: Tensor | None = None  # (units, width): the paper's T


Example = TaggerExample[Features]


class EntityNetwork(SpanNetwork[EntityConfig, Features]):
    kind, config_type = "entities", EntityConfig

    def __init__(self, config: EntityConfig, epsilon: float = 0.0) -> None:
        super().__init__(config)
        settings, size = config.model, config.width + config.spelling_size
        self.epsilon = epsilon
        self.units = Vocabulary(config.units)
        self.letters = {letter: n for n, letter in enumerate(config.letters, UNKNOWN + 1)}
        if config.encoder.name:
            self.encoder = TunedLayers(config.encoder)
        else:
            self.unit_vectors = embedding(len(self.units), config.width)
        if config.spelling_size:
            self.spelling = CharacterCNN(len(self.letters) + 1, config.spelling_size)
        english = config.route.width if config.route else 0
        self.projection = nn.Sequential()
        if english and settings.transfer_size:  # to the range of the LSTM's output
            project = nn.Linear(english, settings.transfer_size)
            self.projection.extend([nn.LayerNorm(english), project, nn.Tanh()])
            english = settings.transfer_size
        # The widths of the English states that are concatenated before the LSTM, and after it.
        self.english_before = english if settings.join != "output" else 0
        self.english_after = english if settings.join != "input" else 0
        self.dropout = nn.Dropout(settings.dropout)
        own = settings.input_dropout
        self.input_dropout = self.dropout if own is None else nn.Dropout(own)
        self.lstm = Bidirectional(nn.LSTM, size + self.english_before, settings.hidden_size)
        self.crf = SpanCRF(config.labels)
        self.output = nn.Linear(2 * settings.hidden_size + self.english_after, len(self.crf.tags))

    def example(
        self, passage: Passage, features: Features, spans: Sequence[Span] | None = None
    ) -> Example:
        units = [passage.text[start:end] for start, end in passage.units]
        letters = [
            [self.letters.get(c, UNKNOWN) for c in unit[:LETTERS]]
            + [PADDING] * (LETTERS - len(unit))
            for unit in (units if self.config.spelling_size else ())
        ]
        ids = {"units": torch.tensor(self.units.numbers(units)), "letters": torch.tensor(letters)}
        return TaggerExample(ids, features, spans)

    def read(self, batch: Sequence[Example]) -> tuple[Tensor, Tensor, Tensor]:
        """The units' vectors and the English states, each (batch, units, width); and the mask."""
        device = self.output.weight.device
        if self.config.encoder.name:
            vectors = self.encoder([example.features.encoded for example in batch], device)
        else:
            vectors = self.unit_vectors(padded_ids(batch, "units").to(device))
        if self.config.spelling_size:
            letters = padded_ids(batch, "letters", PADDING)
            vectors = torch.cat([vectors, self.spelling(letters)], dim=2)
        given = [t for example in batch if (t := example.features.transferred) is not None]
        english = padded(given).to(device).float() if given else vectors.detach()[:, :, :0]
        mask = length_mask(list(map(len, batch)), device)
        return self.input_dropout(vectors), self.input_dropout(english), mask

    def states(self, vectors: Tensor, english: Tensor, mask: Tensor) -> Tensor:
        """The paper's F = [R; T], which the labels are read from."""
        english = self.projection(english)
        hidden = self.lstm(torch.cat([vectors, english[:, :, : self.english_before]], dim=2), mask)
        return torch.cat([self.dropout(hidden), english[:, :, : self.english_after]], dim=2)

    def forward(self, vectors: Tensor, english: Tensor, mask: Tensor) -> Tensor:
        """Each tag's score: (batch, units, tags)."""
        emissions: Tensor = self.output(self.states(vectors, english, mask))
        return emissions

    def backpropagate(self, batch: Sequence[Example]) -> Tensor:
        vectors, english, mask = self.read(batch)
        spans = [example.spans or () for example in batch]

        def loss_of(own: Tensor) -> Tensor:
            return in_float32(self.crf.loss, self(own, english, mask), spans, mask)

        return adversary.backpropagate(loss_of, vectors, self.epsilon)

    @torch.no_grad()
    def predict(self, batch: Sequence[Example]) -> list[list[Span]]:
        vectors, english, mask = self.read(batch)
        return self.crf.spans(self(vectors, english, mask), mask, self.config.model.threshold)
