"""Translations by sentence, kept outside DVC's outputs so that an interrupted run loses none."""

import hashlib
import logging
import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from crossevent.core.errors import CrosseventError
from crossevent.papers.translation.interface import Alignment, Translation

logger = logging.getLogger(__name__)

Result = TypeVar("Result")


class TranslationCache:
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
            (self.translator, sentence, each.text, each.alignment and pack(each.alignment))
            for sentence, each in translations.items()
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
        """Faults of the disk or of a lock are reported here. Those that pass are damage."""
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
