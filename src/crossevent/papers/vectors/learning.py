"""Vectors for characters and for words: fastText's skip-gram on raw text, or a user's file."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import regex
from pydantic import NonNegativeInt, PositiveInt

from crossevent.core.errors import CrosseventError
from crossevent.core.files import read_json
from crossevent.core.settings import Settings
from crossevent.papers.vectors.files import Entry, read_bin, read_vec
from crossevent.papers.vectors.table import Vectors
from crossevent.text.normalise import UNIT, is_chinese, key, normalise
from crossevent.text.vietnamese import respell, word_key
from crossevent.text.words import Unit, segment, words

logger = logging.getLogger(__name__)

SOURCE, LINES = "source.json", "lines.txt"  # what `sources.write_source` leaves
LINE_END = "</s>"  # fastText's word for it
MOST_LATIN_WORDS = 2000  # and numbers; otherwise they would far outnumber the characters
_WORD = regex.compile(r"'s\b|\w+|\S")


class FastTextSettings(Settings):
    size: PositiveInt
    window: PositiveInt
    epochs: PositiveInt
    min_count: PositiveInt
    threads: PositiveInt
    seed: NonNegativeInt


class VectorSettings(FastTextSettings):
    path: str
    format: str | None
    encoding: str | None


class WordVectorSettings(VectorSettings):
    most_words: PositiveInt


class BothVectors(Settings):
    en: WordVectorSettings
    zh: WordVectorSettings


class ThreeVectors(BothVectors):
    vi: WordVectorSettings


class Folding(dict[int, str]):
    """A `str.translate` table that normalises: much faster than `normalise`, but no offsets."""

    def __missing__(self, code: int) -> str:
        self[code] = " " if chr(code).isspace() else normalise(chr(code)).text
        return self[code]


def character_vectors(settings: VectorSettings, source: Path) -> Vectors:
    """For each character and the commonest Latin words. 国 takes 國's only if it has none."""
    folding, kept = Folding(), {}
    latin = total = 0
    for word, vector in _entries(settings, source, lambda line: UNIT.findall(key(line))):
        total += 1
        unit = key(word.translate(folding))
        if unit in kept:
            if unit == word:
                kept[unit] = vector
        elif UNIT.fullmatch(unit) and (len(unit) == 1 or latin < MOST_LATIN_WORDS):
            kept[unit] = vector
            latin += len(unit) > 1
    if not any(map(is_chinese, kept)):
        raise CrosseventError(f"{settings.path} gives no vector for any single Chinese character")
    logger.info("%d of %d vectors are for characters or common Latin words", len(kept), total)
    return Vectors(list(kept), np.stack(list(kept.values())))


def word_vectors(settings: WordVectorSettings, source: Path, language: str) -> Vectors:
    """For the first `most_words` words. Of those that normalise alike, the first is kept."""
    tokens = partial(_words, language, read_json(source / SOURCE)["unit"])
    folding, kept = Folding(), {}
    for word, vector in _entries(settings, source, tokens):
        spelling = (word_key if language == "vi" else key)(word.translate(folding))
        if spelling not in kept:
            kept[spelling] = vector
        if len(kept) == settings.most_words:
            logger.info("keeping the first %d words' vectors (most_words)", len(kept))
            break
    if not any(is_chinese(word) == (language == "zh") for word in kept if word.isalpha()):
        name = {"zh": "Chinese", "en": "English", "vi": "Vietnamese"}[language]
        raise CrosseventError(f"{settings.path} gives no vector for any {name} word")
    return Vectors(list(kept), np.stack(list(kept.values())))


def _words(language: str, unit: Unit, line: str) -> list[str]:
    if language == "vi":  # capitals guide the segmenter
        cased = " ".join(respell(line).split())
        units = [match.span() for match in UNIT.finditer(cased)]
        return [key("_".join(word)) for word in words(cased, units, language, unit)]
    if language == "zh":
        return [word for word, _, _ in segment(key(line)) if word.strip()]
    return list(_WORD.findall(key(line)))


def _entries(
    settings: VectorSettings, source: Path, tokens: Callable[[str], Sequence[str]]
) -> Iterator[Entry]:
    """The vectors in the user's file or, if the source is text, those learnt from it."""
    kind = read_json(source / SOURCE)["kind"]
    if kind == "bin":
        return read_bin(Path(settings.path))
    if kind == "vec":
        return read_vec(Path(settings.path), settings.encoding)
    folding, lines = Folding(), (source / LINES).read_text(encoding="utf-8").split("\n")
    return train_fasttext((tokens(line.translate(folding)) for line in lines), settings)


def train_fasttext(lines: Iterable[Sequence[str]], settings: FastTextSettings) -> Iterator[Entry]:
    """A vector for each token, commonest first. It learns no subwords."""
    import fasttext

    with TemporaryDirectory() as scratch:
        text, start = Path(scratch, "text"), Path(scratch, "start.vec")
        counts: Counter[str] = Counter()
        with text.open("w", encoding="utf-8") as stream:
            for tokens in filter(None, lines):
                counts.update(tokens)
                stream.write(" ".join(tokens) + "\n")
        words = [word for word, count in counts.most_common() if count >= settings.min_count]
        if not words:
            raise CrosseventError(
                f"nothing occurs {settings.min_count} times in the text for fastText; "
                "give more text, or lower vectors.min_count"
            )
        _write_start(start, [*words, LINE_END], settings)
        model = fasttext.train_unsupervised(
            str(text),
            model="skipgram",
            dim=settings.size,
            ws=settings.window,
            epoch=settings.epochs,
            minCount=settings.min_count,
            maxn=0,
            bucket=0,
            thread=settings.threads,
            pretrainedVectors=str(start),
            verbose=0,
        )
    return ((word, model[word]) for word in words)


def _write_start(path: Path, words: list[str], settings: FastTextSettings) -> None:
    """Write initial values for every row.

    fastText fills a tenth of its matrix for each thread and leaves the rest uninitialised, so
    below ten threads it may start from garbage, or stop at a NaN.
    """
    generator = np.random.default_rng(settings.seed)
    with path.open("w", encoding="utf-8") as stream:
        print(len(words), settings.size, file=stream)
        for word in words:
            row = generator.uniform(-1, 1, settings.size) / settings.size
            print(word, *row.round(6), file=stream)
