"""The one pass over a sentence that all heads share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import torch
from pydantic import Field, PositiveInt
from torch import Tensor

from crossevent.core.document import Document
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings
from crossevent.layers import quantised
from crossevent.layers.cache import encode
from crossevent.layers.encoder import FrozenEncoder
from crossevent.layers.pretrained import TUNABLE, EncoderSettings
from crossevent.text.passages import CHINESE_SPACE, Passage, passages
from crossevent.text.vietnamese import respell_in_place


def sentences_of(document: Document) -> list[Passage]:
    text = respell_in_place(document.text) if document.language == "vi" else document.text
    found = passages(replace(document, text=text))
    if document.language == "zh":
        return [_punctuated(each) for each in found]
    return [replace(each, text=_recased(each.text, document.language)) for each in found]


def _punctuated(passage: Passage) -> Passage:
    """With a comma for each space, which BERT does not see. Neither mark is a unit.

    CEC labels no headline, so the heads would miss events before no stop.
    """
    stop = "。" if passage.text[-1].isalnum() else ""
    return replace(passage, text=CHINESE_SPACE.sub(",", passage.text) + stop)


def _recased(sentence: str, language: str | None) -> str:
    """A headline in capitals falls apart into single letters. No offset moves."""
    if language not in ("en", "vi") or not sentence.isupper() or len(sentence.split()) < 4:
        return sentence
    usual = sentence.title() if language == "en" else sentence.capitalize()
    return usual if len(usual) == len(sentence) else sentence


Precision = Literal["auto", "int8", "float32"]


class SharedSettings(Settings):
    name: str = Field(min_length=1)
    revision: str | None
    depth: PositiveInt
    pooled_layers: PositiveInt


@dataclass(frozen=True)
class Article:
    document: Document
    passages: Sequence[Passage]
    states: Sequence[Tensor]  # for each passage (units, width), in half precision


class SharedEncoder:
    def __init__(
        self, settings: SharedSettings, device: torch.device, precision: Precision
    ) -> None:
        whole = EncoderSettings(**settings.model_dump(exclude={"depth"}), window=None)
        kind = quantised.Int8Encoder if is_int8(precision, device) else FrozenEncoder
        self.frozen = kind(whole, device)
        model = self.frozen.model
        if model.config.model_type not in TUNABLE or settings.depth > len(model.encoder.layer):
            raise CrosseventError(
                f'"{settings.name}" cannot be cut to {settings.depth} layers; '
                f"use one of {', '.join(TUNABLE)} that has as many"
            )
        self.frozen.keep_layers(settings.depth)

    def states(self, passages: Sequence[Passage]) -> list[Tensor]:
        return [torch.cat(each.windows)[each.rows] for each in encode(self.frozen, passages)]

    def read(self, documents: Sequence[Document]) -> list[Article]:
        return as_articles(documents, self.states)


def as_articles(
    documents: Sequence[Document], states_of: Callable[[list[Passage]], Sequence[Tensor]]
) -> list[Article]:
    """`states_of` is given all the documents' sentences at once."""
    cut = [sentences_of(document) for document in documents]
    states = iter(states_of([passage for own in cut for passage in own]))
    return [
        Article(document, own, [next(states) for _ in own])
        for document, own in zip(documents, cut, strict=True)
    ]


def is_int8(precision: Precision, device: torch.device) -> bool:
    if precision == "int8" and not quantised.is_fast(device):
        raise CrosseventError(
            "int8 needs an x86 processor as its device, and a PyTorch with oneDNN's int8 "
            "operators; set precision to auto"
        )
    return precision != "float32" and quantised.is_fast(device)
