"""Two toy languages whose names only their vectors can tell apart."""

import random

import torch

from crossevent import Document, Span
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.vectors.table import Vectors
from crossevent.papers.vietnamese_ner.alignment import RefinementSettings, fit_maps, orthogonal
from crossevent.papers.vietnamese_ner.corpus import visible
from crossevent.papers.vietnamese_ner.examples import Inputs
from crossevent.papers.vietnamese_ner.lexicon import Spaces, lexicons

KINDS = ["PER", "LOC", "POL", None, None, None]
WORDS = {
    "en": [first + rest for first in "bcdgh" for rest in ("en", "it", "ol", "um", "ar", "ys")],
    "vi": [first + rest for rest in ("òa", "ên", "ứ", "ình", "ạ") for first in "lmntvx"],
}


def documents(language, count, seed):
    generator, found = random.Random(seed), []
    for number in range(count):
        text, spans = "", []
        for row in generator.choices(range(30), k=5):
            word, kind = WORDS[language][row], KINDS[row % 6]
            if kind:
                spans.append(Span(len(text), len(text) + len(word), kind))
            text += (word.title() if kind else word) + " "
        found.append(Document(str(number), text.strip(), language, tuple(spans)))
    return found


def corpus(language):
    return {"train": documents(language, 60, language), "dev": documents(language, 15, 1)}


def inputs(labelled, alignment, vietnamese=None):
    torch.manual_seed(0)
    matrix = 2 * torch.randn(6, 8).repeat(5, 1) + 0.3 * torch.randn(30, 8)
    source = Vectors(WORDS["en"], matrix.numpy())
    target = Vectors(WORDS["vi"], (matrix @ orthogonal(torch.randn(8, 8))).numpy())
    pairs = [(n, n) for n in range(20)]
    maps, _ = fit_maps(
        source, target, pairs, torch.eye(8), RefinementSettings(most_words=30, rounds=1)
    )
    known = lexicons(Spaces("en", "syllable", source, target), pairs, maps, alignment)
    shown = visible(vietnamese or corpus("vi"), labelled)
    return Inputs(*shown, corpus("en"), known, EncoderSettings(name=None), lambda split: None)
