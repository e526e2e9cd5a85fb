"""The tagger of the paper's figure 1. Its baselines are settings of the same parts."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from crossevent.components.tagger import SpanNetwork, TaggerExample, padded_ids
from crossevent.core.document import Span
from crossevent.core.errors import DocumentError
from crossevent.layers.adversary import SentenceDiscriminator, adversarial_losses
from crossevent.layers.attention import SelfAttention
from crossevent.layers.crf import SpanCRF
from crossevent.layers.devices import backward, in_float32
from crossevent.layers.embeddings import PADDING, UNKNOWN, CharacterCNN, Vocabulary
from crossevent.layers.encoder import Encoded, TunedLayers
from crossevent.layers.padding import length_mask
from crossevent.layers.recurrent import Bidirectional
from crossevent.papers.vietnamese_ner.lexicon import Lexicon, look_up
from crossevent.papers.vietnamese_ner.settings import (
    Layer,
    ModelSettings,
    SentenceAdversarySettings,
    TransferConfig,
)
from crossevent.text.passages import Passage
from crossevent.text.vietnamese import respell


class TranslationAttention(nn.Module):
    """Equations 5 to 7: the mean of a word's translations, weighted by attention."""

    def __init__(self, word_width: int, translation_width: int) -> None:
        super().__init__()
        self.word = nn.Linear(word_width, 1)
        self.translation = nn.Linear(translation_width, 1, bias=False)
        # A plain mean at first: source words have one translation each, so give it no gradient.
        nn.init.zeros_(self.translation.weight)

    def forward(self, words: Tensor, translations: Tensor, present: Tensor) -> Tensor:
        """(batch, length, width), (batch, length, choices, width) and (batch, length, choices)"""
        scores = torch.tanh(self.word(words) + self.translation(translations).squeeze(3))
        weights = scores.masked_fill(~present, -1e9).softmax(dim=2)
        return (weights.unsqueeze(3) * translations).sum(2)


class AttentionFusion(nn.Module):
    """Equations 11 and 12. Each view is (batch, length, size)."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.score = nn.Linear(size, 1)

    def forward(self, views: Sequence[Tensor]) -> Tensor:
        stacked = torch.stack(list(views))
        return (torch.sigmoid(self.score(stacked)).softmax(dim=0) * stacked).sum(0)


class Concatenation(nn.Linear):
    """The baselines' fusion: a linear layer over the joined views."""

    def forward(self, views: Sequence[Tensor]) -> Tensor:  # type: ignore[override]
        return super().forward(torch.cat(list(views), dim=2))


MAX_UNITS = 4000  # in a sentence: attention's memory grows with their square
LETTERS_READ, LETTER_SIZE = 20, 50
NO_ADVERSARY = SentenceAdversarySettings(weight=0.0, smoothing=0.0)
_STROKE = str.maketrans({"đ": "d\u0335", "Đ": "D\u0335"})


class Features(NamedTuple):
    language: str
    lexicon: Lexicon | None
    encoded: Encoded | None
    is_source: bool = False  # even where it has been rewritten as Vietnamese


# Its ids are "units" among the tuned syllables, "words" in the lexicon, and "letters".
Example = TaggerExample[Features]


@lru_cache(maxsize=65536)
def spelling(unit: str) -> str:
    """Base letters, then diacritics, so that what is learnt of `A` in English transfers to `Ấ`."""
    apart = unicodedata.normalize("NFD", respell(unit).translate(_STROKE))
    return "".join(sorted(apart, key=lambda letter: bool(unicodedata.combining(letter))))


class Recurrent(nn.Module):
    def __init__(self, size: int, dropout: float) -> None:
        super().__init__()
        self.lstm = Bidirectional(nn.LSTM, size, size)
        self.narrow = nn.Sequential(nn.Dropout(dropout), nn.Linear(2 * size, size))

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        output: Tensor = self.narrow(self.lstm(states, mask))
        return output


def _layer(kind: Layer, model: ModelSettings) -> nn.Module:
    if kind == "bilstm":
        return Recurrent(model.size, model.dropout)
    return SelfAttention(model.size, model.heads, model.dropout / 2)


class TransferNetwork(SpanNetwork[TransferConfig, Features]):
    kind, config_type = "vietnamese_entities", TransferConfig

    def __init__(
        self, config: TransferConfig, adversary: SentenceAdversarySettings = NO_ADVERSARY
    ) -> None:
        super().__init__(config)
        self.adversary = adversary
        model, size = config.model, config.model.size
        self.syllables = Vocabulary(config.syllables)
        self.letters = {letter: n for n, letter in enumerate(config.letters, UNKNOWN + 1)}
        if model.words:
            self.words = nn.Linear(config.word_width, size)
            self.tuning = nn.Embedding(len(self.syllables), size, padding_idx=UNKNOWN)
            nn.init.zeros_(self.tuning.weight)
        if model.characters:
            cnn = CharacterCNN(len(self.letters) + 1, LETTER_SIZE)
            self.characters = nn.Sequential(cnn, nn.Linear(LETTER_SIZE, size), nn.LayerNorm(size))
        if model.translations:
            width = config.translation_width
            self.choose = TranslationAttention(config.word_width, width)
            self.widen = nn.Linear(width, size)
            self.translations = _layer("attention", model)
        if config.encoder.name:
            self.encoder = TunedLayers(config.encoder)
            self.narrow = nn.Linear(config.encoder_width, size)
        count = model.words + model.characters + model.translations + bool(config.encoder.name)
        is_attention = model.fusion == "attention"
        self.fusion = AttentionFusion(size) if is_attention else Concatenation(count * size, size)
        self.edges = nn.Parameter(0.3 * torch.randn(2, size))  # mark the first and last unit
        self.dropout = nn.Dropout(model.dropout)
        self.shared = _layer(model.shared_encoder, model)
        self.context = _layer(model.context_encoder, model) if model.context_encoder else None
        self.crf = SpanCRF(config.labels)
        self.emit = nn.Sequential(nn.LayerNorm(size), nn.Linear(size, len(self.crf.tags)))
        self.discriminator = SentenceDiscriminator(size) if adversary.weight else None

    def save(self, path: Path) -> None:
        self.discriminator = None  # only training needs it
        super().save(path)

    def example(
        self, passage: Passage, features: Features, spans: Sequence[Span] | None = None
    ) -> Example:
        units = [passage.text[start:end] for start, end in passage.units]
        if len(units) > MAX_UNITS:
            raise DocumentError(
                None,
                f'the sentence that starts "{passage.text[:30]}" has {len(units)} syllables and '
                f"signs, and the limit is {MAX_UNITS}; break it with empty lines",
            )
        nothing = torch.zeros(len(units), dtype=torch.long)
        rows = features.lexicon.rows(passage) if features.lexicon else nothing
        tuned = self.syllables.numbers(map(respell, units)) if features.language == "vi" else None
        letters = [self._letters(unit) for unit in units]
        spelt = torch.tensor([row + [PADDING] * (LETTERS_READ - len(row)) for row in letters])
        ids = {"units": torch.tensor(tuned) if tuned else nothing, "words": rows, "letters": spelt}
        return TaggerExample(ids, features, spans)

    def forward(self, batch: Sequence[Example]) -> tuple[Tensor, Tensor]:
        """The shared encoder's states, and the mask."""
        mask = length_mask(list(map(len, batch)), self.edges.device)
        fused = self.dropout(self.fusion(self._views(batch, mask)))
        positions = torch.arange(mask.size(1), device=mask.device).expand_as(mask)
        edges = torch.stack([positions == 0, positions == mask.sum(1, keepdim=True) - 1], dim=2)
        return self.shared(fused + edges.float() @ self.edges, mask), mask

    def emissions(self, shared: Tensor, mask: Tensor) -> Tensor:
        scores: Tensor = self.emit(self.context(shared, mask) if self.context else shared)
        return scores

    def backpropagate(self, batch: Sequence[Example]) -> Tensor:
        shared, mask = self(batch)
        losses = []
        if labelled := [n for n, example in enumerate(batch) if example.spans is not None]:
            spans = [batch[number].spans or () for number in labelled]
            emissions = self.emissions(shared[labelled], mask[labelled])
            losses.append(in_float32(self.crf.loss, emissions, spans, mask[labelled]))
        discriminator_losses = []
        if self.discriminator and self.adversary.weight:
            is_target = mask.new_tensor([not each.features.is_source for each in batch])
            discriminator_loss, generator_loss = adversarial_losses(  # equations 13 and 14
                self.discriminator, is_target, self.adversary.smoothing, shared, mask
            )
            discriminator_losses.append(discriminator_loss)
            losses.append(self.adversary.weight * generator_loss)
        backward(*losses, *discriminator_losses)
        return torch.stack(losses).detach().double().sum()

    @torch.no_grad()
    def predict(self, batch: Sequence[Example]) -> list[list[Span]]:
        shared, mask = self(batch)
        return self.crf.spans(self.emissions(shared, mask), mask, None)

    def _letters(self, unit: str) -> list[int]:
        """An unseen diacritic is dropped, and any other unseen letter is UNKNOWN."""
        kept = (c for c in spelling(unit) if c in self.letters or not unicodedata.combining(c))
        return [self.letters.get(letter, UNKNOWN) for letter in kept][:LETTERS_READ] or [UNKNOWN]

    def _views(self, batch: Sequence[Example], mask: Tensor) -> list[Tensor]:
        """Each (batch, length, size)."""
        model, device, views = self.config.model, mask.device, []
        if lexicons := [each.features.lexicon for each in batch if each.features.lexicon]:
            kept = mask
            if self.training:  # word dropout, so that it learns to handle unknown words
                kept = torch.rand(mask.shape, device=device) >= model.word_dropout
            found = look_up(lexicons, padded_ids(batch, "words"), model.translations)
            own, translations, present = (each.to(device) for each in found)
            own = own * kept[..., None]
        if model.words:
            syllables = padded_ids(batch, "units").to(device)
            views.append(self.words(own) + self.tuning(syllables * kept))
        if model.characters:
            views.append(self.characters(padded_ids(batch, "letters", PADDING)))
        if model.translations:
            chosen = self.choose(own, translations, present) * kept[..., None]
            views.append(self.translations(self.widen(chosen), mask))
        if self.config.encoder.name:
            texts = [each.features.encoded for each in batch if each.features.encoded]
            views.append(self.narrow(self.dropout(self.encoder(texts, device))))
        return views
