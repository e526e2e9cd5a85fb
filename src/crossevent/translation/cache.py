"""Translations by sentence, kept outside DVC's outputs so that an interrupted run loses none."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from crossevent.errors import CrosseventError
from crossevent.translation.interface import Alignment, Translation


class TranslationCache:
    def __init__(self, path: Path, identity: str) -> None:
        self.path, self.translator = path, hashlib.sha256(identity.encode()).hexdigest()[:24]

    def read(self, sentences: Iterable[str]) -> dict[str, Translation]:
        query = "SELECT text, alignment FROM translations WHERE translator = ? AND source = ?"
        with self._connection() as database:
            return {
                sentence: Translation(text, unpack(alignment) if alignment else None)
                for sentence in sentences
                for text, alignment in database.execute(query, (self.translator, sentence))
            }

    def write(self, translations: dict[str, Translation]) -> None:
        rows = [
            (self.translator, sentence, each.text, each.alignment and pack(each.alignment))
            for sentence, each in translations.items()
        ]
        with self._connection() as database:
            database.executemany("INSERT OR REPLACE INTO translations VALUES (?, ?, ?, ?)", rows)

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self.path, timeout=60)) as database, database:
                database.execute(
                    "CREATE TABLE IF NOT EXISTS translations "
                    "(translator, source, text, alignment, PRIMARY KEY (translator, source))"
                )
                yield database
        except sqlite3.Error as error:
            raise CrosseventError(
                f"{self.path}: {error}; deleting it costs only the time to translate again"
            ) from error


def pack(alignment: Alignment) -> bytes:
    return save(
        {
            "source": np.array(alignment.source, np.int32),
            "target": np.array(alignment.target, np.int32),
            "weights": np.ascontiguousarray(alignment.weights),
        }
    )


def unpack(data: bytes) -> Alignment:
    arrays = load(data)
    source, target = ([(a, b) for a, b in arrays[side].tolist()] for side in ("source", "target"))
    return Alignment(source, target, arrays["weights"])
