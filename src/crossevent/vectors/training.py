"""Training fastText's skip-gram model."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from crossevent.errors import CrosseventError
from crossevent.settings import Settings
from crossevent.vectors.files import Entry

LINE_END = "</s>"  # fastText's word for it


class FastTextSettings(Settings):
    size: PositiveInt
    window: PositiveInt
    epochs: PositiveInt
    min_count: PositiveInt
    threads: PositiveInt
    seed: NonNegativeInt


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
    """Give every row its first values.

    fastText fills a tenth of its matrix for each thread and leaves the rest as raw memory, so
    below ten threads it may learn from leftovers, or stop at a NaN.
    """
    generator = np.random.default_rng(settings.seed)
    with path.open("w", encoding="utf-8") as stream:
        print(len(words), settings.size, file=stream)
        for word in words:
            row = generator.uniform(-1, 1, settings.size) / settings.size
            print(word, *row.round(6), file=stream)
