"""Translating many sentences with any translator: cut to its limit, batched and cached."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import regex
from tqdm import tqdm

from crossevent.document import Extent
from crossevent.errors import DocumentError
from crossevent.translation.cache import TranslationCache
from crossevent.translation.interface import Aligner, Alignment, Translation, Translator

# The alignment of a sentence grows with the square of its length.
LONGEST_SENTENCE = 5000
# Where to cut, best first: not within a number, and not after an abbreviation.
_BREAKS = [
    regex.compile(
        r"([。！？；]+|(?<=\p{Han})[!?;]+)[”’」』）)]*|(?<=\p{Ll}{3})[.!?;][\"”’)]*(?=\s)"
    ),
    regex.compile(r"[，、：]|[,:](?!\d)"),
    regex.compile(r"\s"),
    regex.compile(r"(?![\d.,]{2})\X"),
]
_BRACKETED = regex.compile(r"\[[^\[\]]*\]")
_VISIBLE = regex.compile(r"[^\s\p{Cf}\p{Cc}\p{Variation_Selector}]")


def translate(
    translator: Translator, sentences: Sequence[str], cache: Path, aligner: Aligner | None = None
) -> list[Translation]:
    """`aligner` replaces the translator's own alignment. A blank sentence has no alignment."""
    for sentence in sentences:
        if len(sentence) > LONGEST_SENTENCE:
            raise DocumentError(
                None,
                f'the sentence "{sentence[:20]}…" has {len(sentence)} characters, and at most '
                f"{LONGEST_SENTENCE} are translated; split it",
            )
    cuts = [list(_pieces(sentence, translator.longest)) for sentence in sentences]
    pieces = {s[a:b] for s, own in zip(sentences, cuts, strict=True) for a, b in own}
    store = TranslationCache(cache, translator.identity)
    done = store.read(pieces)
    waiting = sorted(pieces - done.keys(), key=lambda piece: (len(piece), piece))
    size = translator.batch_size
    for first in tqdm(range(0, len(waiting), size), "translating", leave=False, disable=None):
        batch = waiting[first : first + size]
        fresh = dict(zip(batch, translator.translate_batch(batch), strict=True))
        store.write(fresh)
        done |= fresh
    if aligner:
        pairs = sorted((piece, each.text) for piece, each in done.items())
        for (piece, _), alignment in zip(pairs, aligner.align(pairs), strict=True):
            done[piece] = replace(done[piece], alignment=alignment)
    space = " " if translator.direction.target == "en" else ""
    return [
        _joined([(start, done[sentence[start:end]]) for start, end in own], space)
        for sentence, own in zip(sentences, cuts, strict=True)
    ]


def _pieces(text: str, longest: int) -> Iterator[Extent]:
    start = 0
    while visible := _VISIBLE.search(text, start):
        start = visible.start()
        end = min(start + longest, len(text))
        if end < len(text):
            end = _break(text, range(start + longest // 4 + 1, end + 1))
        yield start, start + len(text[start:end].rstrip())
        start = end


def _break(text: str, allowed: range) -> int:
    """The last of the best places to cut. A bracketed span is to stay in one piece."""
    inside = {
        n for match in _BRACKETED.finditer(text) for n in range(match.start() + 1, match.end())
    }
    for pattern in _BREAKS:
        ends = {match.end() for match in pattern.finditer(text, allowed[0] - 1, allowed[-1] + 5)}
        if usable := ends.intersection(allowed) - inside:
            return int(max(usable))
    return allowed[-1]


def _joined(parts: list[tuple[int, Translation]], space: str) -> Translation:
    """One translation from those of a sentence's pieces, each with where its source starts."""
    text = space.join(part.text for _, part in parts)
    aligned = [(start, part.text, part.alignment) for start, part in parts if part.alignment]
    if not aligned:
        return Translation(text)
    shapes = np.array([alignment.weights.shape for _, _, alignment in aligned])
    weights = np.zeros((shapes[0, 0], *shapes[:, 1:].sum(0)), np.float32)
    source: list[Extent] = []
    target: list[Extent] = []
    written = 0
    for start, piece, alignment in aligned:
        row, column = len(target), len(source)
        source += [(a + start, b + start) for a, b in alignment.source]
        target += [(a + written, b + written) for a, b in alignment.target]
        weights[:, row : len(target), column : len(source)] = alignment.weights
        written += len(piece) + len(space)
    return Translation(text, Alignment(source, target, weights))
