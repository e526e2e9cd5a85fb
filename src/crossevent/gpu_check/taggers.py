"""Trials of the three systems' taggers. Each has every part switched on."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from crossevent.core.document import Span
from crossevent.gpu_check.material import WORDS, Material
from crossevent.gpu_check.trial import DROPOUT, Trial
from crossevent.papers.arguments import network as arguments
from crossevent.papers.chinese_ner import settings as chinese
from crossevent.papers.chinese_ner.network import EntityNetwork, Features
from crossevent.papers.translation.settings import ServiceSettings
from crossevent.papers.vietnamese_ner import network as vietnamese
from crossevent.papers.vietnamese_ner.lexicon import MOST_TRANSLATIONS, Lexicon
from crossevent.papers.vietnamese_ner.settings import (
    ModelSettings,
    SentenceAdversarySettings,
    TransferConfig,
)
from crossevent.text.passages import Passage

EPSILON = 0.1
ENTRIES, LETTERS = [word.lower() for word in WORDS], sorted(set("".join(WORDS)))


def argument_tagger(material: Material) -> Trial:
    sizes = dict.fromkeys(("word_size", "place_size", "character_size"), 16)
    description = arguments.Description(
        model=arguments.ModelSettings(
            words=True, hidden_size=material.width, dropout=DROPOUT, threshold=0.5, **sizes
        ),
        encoder_width=material.width,
        characters=[],
        words=ENTRIES,
        **_common(material),
    )
    return _trial(
        material, lambda: arguments.ArgumentNetwork(description, EPSILON), material.encoded
    )


def chinese_tagger(material: Material) -> Trial:
    width = material.width
    # The network reads only the route's width.
    route = chinese.Route.model_construct(translation=ServiceSettings.model_construct(), width=8)
    description = chinese.Description(
        model=chinese.ModelSettings(hidden_size=width, dropout=DROPOUT, join="both"),
        width=width,
        spelling_size=16,
        route=route,
        units=[],
        letters=LETTERS,
        **_common(material),
    )
    features = [
        Features(each, material.vectors(len(each.rows))[:, :8].half()) for each in material.encoded
    ]
    return _trial(material, lambda: EntityNetwork(description, EPSILON), features)


def vietnamese_tagger(material: Material) -> Trial:
    model = ModelSettings(
        alignment="both",
        words=True,
        characters=True,
        translations=True,
        nearest_words=False,
        fusion="attention",
        shared_encoder="attention",
        context_encoder="bilstm",
        size=material.width,
        heads=material.heads,
        dropout=DROPOUT,
        word_dropout=DROPOUT,
    )
    description = TransferConfig(
        model=model,
        encoder_width=material.width,
        word_width=material.width,
        translation_width=material.width,
        syllables=ENTRIES,
        letters=LETTERS,
        **_common(material),
    )
    table = material.vectors(len(ENTRIES) + 1).half()
    choices = (torch.arange(len(table))[:, None] - torch.arange(MOST_TRANSLATIONS)).clamp(min=0)
    lexicon = Lexicon("vi", "syllable", ENTRIES, table, table, choices.int())
    features = [
        vietnamese.Features("vi", lexicon, each, is_source=number % 2 == 0)
        for number, each in enumerate(material.encoded)
    ]
    adversary = SentenceAdversarySettings(weight=0.1, smoothing=0.1)
    return _trial(material, lambda: vietnamese.TransferNetwork(description, adversary), features)


def _common(material: Material) -> dict[str, Any]:
    return {"encoder": material.encoder, "passage_length": 0, "languages": [], "labels": ["LOC"]}


def _trial(material: Material, build: Callable[[], Any], features: Sequence[object]) -> Trial:
    tagged: list[tuple[Passage, list[Span]]] = [
        (article.passages[0], article.passages[0].to_units(article.document.entities))
        for article in material.articles
    ]
    reader = build()
    examples = [
        reader.example(passage, own, spans)
        for (passage, spans), own in zip(tagged, features, strict=True)
    ]
    return Trial(
        build,
        examples,
        lambda network: [sorted(spans) for spans in network.predict(examples)],
        [spans for _, spans in tagged],
        material.learning_rate,
    )
