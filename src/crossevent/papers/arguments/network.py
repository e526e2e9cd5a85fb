"""The network of Liao et al.: character and word vectors, an adversary, a BiGRU and a CRF."""

from collections.abc import Sequence
from typing import Literal

import torch
from pydantic import Field, NonNegativeInt, PositiveInt
from torch import Tensor, nn

from crossevent.components.links import Linked, Linker, Mentions, link_examples, with_links
from crossevent.components.model import Article, Example, Network
from crossevent.components.tagger import BATCH_UNITS, SpanNetwork, TaggerExample, padded_ids
from crossevent.core.document import Document, Span
from crossevent.core.settings import Settings
from crossevent.layers import adversary
from crossevent.layers.crf import SpanCRF
from crossevent.layers.devices import backward, in_float32
from crossevent.layers.embeddings import Vocabulary, embedding
from crossevent.layers.encoder import Encoded, TunedLayers
from crossevent.layers.padding import in_batches, length_mask
from crossevent.layers.pretrained import EncoderSettings
from crossevent.layers.recurrent import Bidirectional, BiLSTM, LSTMSettings
from crossevent.papers.arguments.baselines import ENCODERS, LabelMemory, syntax
from crossevent.text.parses import TAGS
from crossevent.text.passages import Passage
from crossevent.text.words import PLACES, words_of_units


class ModelSettings(Settings):
    kind: Literal["bigru", "dmcnn", "jrnn", "jmee"] = "bigru"
    words: bool
    pretrained_words: bool = False
    word_size: PositiveInt
    place_size: PositiveInt
    character_size: PositiveInt
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    threshold: float | None = Field(default=None, ge=0.01, lt=1)

    @property
    def parses(self) -> bool:
        return self.kind in ("jrnn", "jmee")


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
    pretrained_words: list[str] = Field(default_factory=list)
    pretrained_width: NonNegativeInt = 0


ArgumentExample = TaggerExample[Encoded | None]


class ArgumentNetwork(SpanNetwork[ArgumentConfig, Encoded | None]):
    kind, config_type = "arguments", ArgumentConfig

    def __init__(self, config: ArgumentConfig, epsilon: float = 0.0) -> None:
        super().__init__(config)
        settings, self.epsilon = config.model, epsilon
        self.characters = Vocabulary(config.characters)
        self.words, self.known_words = Vocabulary(config.words), Vocabulary(config.pretrained_words)
        if config.encoder.name:
            self.encoder = TunedLayers(config.encoder)
            size = config.encoder_width
        else:
            self.character_vectors = embedding(len(self.characters), settings.character_size)
            size = settings.character_size
        if settings.words:
            self.word_vectors = embedding(len(self.words), settings.word_size)
            self.place_vectors = embedding(len(PLACES), settings.place_size)
            size += settings.word_size + settings.place_size
        if config.pretrained_width:  # fixed, so that words which training lacks stay comparable
            self.pretrained = nn.Buffer(torch.zeros(len(self.known_words), config.pretrained_width))
            size += config.pretrained_width
        if settings.parses:
            self.tag_vectors = embedding(len(TAGS), settings.place_size)
            size += 2 * settings.place_size
        self.dropout = nn.Dropout(settings.dropout)
        if settings.kind == "bigru":
            self.gru = Bidirectional(nn.GRU, size, settings.hidden_size)
            size = 2 * settings.hidden_size
        else:
            self.baseline = ENCODERS[settings.kind](size, settings.hidden_size)
            size = self.baseline.size
        self.crf = SpanCRF(config.labels)
        self.output = nn.Linear(size, len(self.crf.tags))
        self.memory = LabelMemory(len(self.crf.tags)) if settings.kind == "jrnn" else nn.Identity()

    def example(
        self, passage: Passage, features: Encoded | None, spans: Sequence[Span] | None = None
    ) -> ArgumentExample:
        settings = self.config.model
        reads_words = settings.words or settings.pretrained_words
        words = words_of_units(passage.text, passage.units) if reads_words else []
        ids = {
            "units": self.characters.numbers(passage.text[a:b] for a, b in passage.units),
            "words": self.words.numbers(word for word, _ in words),
            "places": [PLACES.index(place) for _, place in words],
            "known_words": self.known_words.numbers(word for word, _ in words),
            **(syntax(passage) if settings.parses else {}),
        }
        return TaggerExample({k: torch.tensor(v) for k, v in ids.items()}, features, spans)

    def join(self, batch: Sequence[ArgumentExample]) -> tuple[Tensor, Tensor]:
        """Equation 1, R = t ⊕ C, as (batch, units, size); and the mask, (batch, units)."""
        device = self.output.weight.device
        if self.config.encoder.name:
            parts = [self.encoder([example.features for example in batch], device)]
        else:
            parts = [self.character_vectors(padded_ids(batch, "units").to(device))]
        if self.config.model.words:
            parts.append(self.word_vectors(padded_ids(batch, "words").to(device)))
            parts.append(self.place_vectors(padded_ids(batch, "places").to(device)))
        if self.config.pretrained_width:
            parts.append(self.pretrained[padded_ids(batch, "known_words").to(device)])
        for name in ("tags", "head_tags") if self.config.model.parses else ():
            parts.append(self.tag_vectors(padded_ids(batch, name).to(device)))
        mask = length_mask(list(map(len, batch)), device)
        return self.dropout(torch.cat(parts, dim=2)), mask

    def forward(self, joined: Tensor, mask: Tensor, batch: Sequence[ArgumentExample]) -> Tensor:
        """Each tag's score: (batch, units, tags)."""
        settings = self.config.model
        if settings.kind == "bigru":
            states = self.gru(joined, mask)
        else:
            heads = padded_ids(batch, "heads").to(mask.device) if settings.parses else None
            states = self.baseline(joined, mask, heads)
        emissions: Tensor = self.memory(self.output(self.dropout(states)))
        return emissions

    def backpropagate(self, batch: Sequence[ArgumentExample]) -> Tensor:
        """Equations 2 to 4: learn from R and from R + r together."""
        joined, mask = self.join(batch)
        spans = [example.spans or () for example in batch]

        def loss_of(vectors: Tensor) -> Tensor:
            return in_float32(self.crf.loss, self(vectors, mask, batch), spans, mask)

        return adversary.backpropagate(loss_of, joined, self.epsilon)

    @torch.no_grad()
    def predict(self, batch: Sequence[ArgumentExample]) -> list[list[Span]]:
        joined, mask = self.join(batch)
        return self.crf.spans(self(joined, mask, batch), mask, self.config.model.threshold)

    @torch.no_grad()
    def vectors(self, example: ArgumentExample) -> Tensor:
        """The input of the GRU and of the linker: (units, size), in half precision."""
        return self.join([example])[0][0].half().cpu()


class LinkSettings(LSTMSettings):
    threshold: float = Field(gt=0, lt=1)


class LinkConfig(Settings):
    model: LinkSettings
    width: PositiveInt
    roles: list[str]
    roles_by_link: bool


class LinkNetwork(Network[LinkConfig]):
    """Not in the paper: the linker, on a BiLSTM over the vectors that a trained tagger reads."""

    kind, config_type = "links", LinkConfig

    def __init__(self, config: LinkConfig) -> None:
        super().__init__(config)
        self.reader = BiLSTM(config.width, config.model)
        self.scorer = Linker(self.reader.size, config.roles, config.roles_by_link)

    def backpropagate(self, batch: Sequence[Example[Mentions]]) -> Tensor:
        states, _ = self.reader([example.states for example in batch])
        loss = self.scorer.loss(states, [example.gold for example in batch]) / len(batch)
        backward(loss)
        return loss.detach()

    @torch.no_grad()
    def link(self, article: Article) -> Document:
        """The document's triggers and arguments, linked anew."""

        def link(batch: list[Example[Mentions]]) -> list[Linked]:
            states, _ = self.reader([each.states for each in batch])
            mentions = [each.gold for each in batch]
            return self.scorer.link(states, mentions, self.config.model.threshold)

        examples = link_examples(article, self.config.roles_by_link)
        found = in_batches(link, examples, list(map(len, examples)), BATCH_UNITS)
        return with_links(article.document, found)
