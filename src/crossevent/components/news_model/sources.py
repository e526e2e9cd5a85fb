"""What the news model learns from, once prepared: each source's documents, and what it marks."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeFloat

from crossevent.core.document import Status
from crossevent.core.errors import CrosseventError
from crossevent.core.files import read_json, write_json
from crossevent.core.settings import Settings, suggestion
from crossevent.core.splits import Splits, read_splits, write_splits

WRITTEN = "written"
MARKS = "marks.json"
Corpora = Literal["sample", "public"]


class Marks(Settings):
    """What a source marks exhaustively. Nothing else that it lacks is learnt as absent."""

    names: bool = False
    types: list[str] = Field(default_factory=list)
    roles: list[str] = Field(default_factory=list)
    statuses: list[Status] = Field(default_factory=list)
    is_ours: bool = False  # it follows our guidelines, and has chains
    is_parallel: bool = False  # it has no labels, and every second text translates the one before
    # Labels outside the schema, with their descriptions, which teach the model to read one.
    own_types: dict[str, str] = Field(default_factory=dict)
    own_roles: dict[str, str] = Field(default_factory=dict)
    roles_of: dict[str, list[str]] = Field(default_factory=dict)  # by type, where each has its own

    @property
    def tells_of_events(self) -> bool:
        """Even in a sentence where it marks none."""
        return bool(self.types) or self.is_parallel


@dataclass(frozen=True)
class Source:
    marks: Marks
    splits: Splits


class SourceChoice(Settings):
    corpora: Corpora
    sources: dict[str, NonNegativeFloat]

    def passes(self, corpus: Mapping[str, Source]) -> dict[str, float]:
        """Over each source in use, in an epoch."""
        if self.corpora == "sample":
            return {WRITTEN: 1.0}
        for name in self.sources.keys() - corpus.keys():
            hint = suggestion(name, list(corpus))
            raise CrosseventError(f'news_model.sources has "{name}", which is no source{hint}')
        chosen = {name: passes for name, passes in self.sources.items() if passes}
        if not any(corpus[name].marks.is_ours for name in chosen):
            raise CrosseventError(
                f"news_model.sources uses none in the news schema; give {WRITTEN} some passes"
            )
        return chosen


def write_source(folder: Path, source: Source) -> None:
    write_splits(folder, source.splits)
    write_json(folder / MARKS, source.marks.model_dump())


def read_corpus(folder: Path) -> dict[str, Source]:
    return {
        each.name: Source(Marks.model_validate(read_json(each / MARKS)), read_splits(each))
        for each in sorted((folder / "sources").iterdir())
    }
