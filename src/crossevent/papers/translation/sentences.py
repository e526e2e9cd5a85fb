"""Translating many sentences with any translator: cut to its limit, batched and cached."""

import hashlib
import logging
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TypeVar

import numpy as np
import regex
from safetensors import SafetensorError
from safetensors.numpy import load, save
from tqdm import tqdm

from crossevent.core.document import Extent
from crossevent.core.errors import CrosseventError, DocumentError
from crossevent.papers.translation.interface import Aligner, Alignment, Translation, Translator
from crossevent.text.sentences import sentence_ends

logger = logging.getLogger(__name__)

# The alignment of a sentence grows with the square of its length.
LONGEST_SENTENCE = 5000
# Where to cut a sentence, best first, and not within a number.
_BREAKS = [
    regex.compile(r"[；;][”’」』）)]*"),
    regex.compile(r"[，、：]|[,:](?!\d)"),
    regex.compile(r"\s"),
    regex.compile(r"(?![\d.,]{2})\X"),
]
_BRACKETED = regex.compile(r"\[[^\[\]]*\]")
_VISIBLE = regex.compile(r"[^\s\p{Cf}\p{Cc}\p{Variation_Selector}]")

Result = TypeVar("Result")


class TranslationCache:
    """Translations by sentence, kept outside DVC's outputs so that an interruption loses none."""

    def __init__(self, path: Path, identity: str) -> None:
        self.path, self.translator = path, hashlib.sha256(identity.encode()).hexdigest()[:24]

    def read(self, sentences: Collection[str]) -> dict[str, Translation]:
        query = "SELECT text, alignment FROM translations WHERE translator = ? AND source = ?"
        return self._run(
            lambda database: {
                sentence: Translation(text, unpack(alignment) if alignment else None)
                for sentence in sentences
                for text, alignment in database.execute(query, (self.translator, sentence))
            }
        )

    def write(self, translations: dict[str, Translation]) -> None:
        rows = [
            (self.translator, sentence, found.text, found.alignment and pack(found.alignment))
            for sentence, found in translations.items()
        ]
        statement = "INSERT OR REPLACE INTO translations VALUES (?, ?, ?, ?)"
        self._run(lambda database: database.executemany(statement, rows))

    def _run(self, action: Callable[[sqlite3.Connection], Result]) -> Result:
        try:
            return self._transaction(action)
        except (sqlite3.DatabaseError, SafetensorError):
            aside = self.path.replace(self.path.with_suffix(".damaged"))
            logger.warning("the translation cache is damaged; it is set aside as %s", aside)
            return self._transaction(action)

    def _transaction(self, action: Callable[[sqlite3.Connection], Result]) -> Result:
        """Report disk and lock errors. Any other error means that the file is damaged."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self.path, timeout=60)) as database, database:
                database.execute(
                    "CREATE TABLE IF NOT EXISTS translations "
                    "(translator, source, text, alignment, PRIMARY KEY (translator, source))"
                )
                return action(database)
        except sqlite3.OperationalError as error:
            raise CrosseventError(
                f"cannot use {self.path} ({error}); see that its disk has room, that you may write "
                "there and that no other program holds it, and run this again"
            ) from error


def pack(alignment: Alignment) -> bytes:
    sides = {side: np.array(getattr(alignment, side), np.int32) for side in ("source", "target")}
    return save({**sides, "weights": np.ascontiguousarray(alignment.weights)})


def unpack(data: bytes) -> Alignment:
    arrays = load(data)
    source, target = ([(a, b) for a, b in arrays[side].tolist()] for side in ("source", "target"))
    return Alignment(source, target, arrays["weights"])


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
    cuts = [list(_pieces(sentence, translator)) for sentence in sentences]
    pieces = {s[a:b] for s, extents in zip(sentences, cuts, strict=True) for a, b in extents}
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
        pairs = sorted((piece, found.text) for piece, found in done.items())
        for (piece, _), alignment in zip(pairs, aligner.align(pairs), strict=True):
            done[piece] = replace(done[piece], alignment=alignment)
    space = " " if translator.direction.target == "en" else ""
    return [
        _joined([(start, done[sentence[start:end]]) for start, end in extents], space)
        for sentence, extents in zip(sentences, cuts, strict=True)
    ]


def _pieces(text: str, translator: Translator) -> Iterator[Extent]:
    """Cut a sentence to the length that the translator takes, never inside brackets."""
    inside = {n for m in _BRACKETED.finditer(text) for n in range(m.start() + 1, m.end())}
    stops = set(sentence_ends(text)) - inside
    start, longest = 0, translator.longest
    while visible := _VISIBLE.search(text, start):
        start = visible.start()
        end = min(start + longest, len(text))
        if translator.takes_one_sentence and (inner := stops.intersection(range(start + 1, end))):
            end = min(inner)
        elif end < len(text):
            allowed = set(range(start + longest // 4 + 1, end + 1)) - inside
            end = _break(text, allowed or {end}, stops)
        yield start, start + len(text[start:end].rstrip())
        start = end


def _break(text: str, allowed: set[int], stops: set[int]) -> int:
    """The last of the best places to cut."""
    matches = (kind.finditer(text, min(allowed) - 1, max(allowed) + 5) for kind in _BREAKS)
    kinds = chain([stops], ({match.end() for match in found} for found in matches))
    return max(next(filter(None, (ends & allowed for ends in kinds)), allowed))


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
