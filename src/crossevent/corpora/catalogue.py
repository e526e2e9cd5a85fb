"""The public corpora, and the settings that choose a corpus."""

from functools import cache
from pathlib import Path
from typing import ClassVar

from pydantic import field_validator

from crossevent.settings import Settings, read_yaml, validate

SAMPLE, OWN = "sample", "own"
ACE = ("ace2005-en", "ace2005-zh")  # licensed: read from `path`, and only their lists are fetched
ACE_LISTS = "ace2005-splits"
WIKIANN = "wikiann"  # Vietnamese, with English and Chinese beside it


def is_sample(path: str) -> bool:
    return Path(path).parts[:2] == ("data", "sample")


class Archive(Settings):
    repository: str
    commit: str
    paths: list[str]
    digest: str
    credit: str
    terms: str
    packed: str | None = None  # one of `paths` that is a tar archive, to unpack beside itself


class Entry(Archive):
    language: str
    format: str
    folder: str
    has_names: bool = True  # false where entities are marked only to serve as arguments
    held_out: dict[str, list[int]] | None = None


@cache
def catalogue() -> dict[str, Entry]:
    path = Path(__file__).with_suffix(".yaml")
    return {
        name: validate(Entry, entry, str(path), name) for name, entry in read_yaml(path).items()
    }


class CorpusChoice(Settings):
    further_corpora: ClassVar[tuple[str, ...]] = ()  # that a subclass reads in its own way
    corpus: str

    @field_validator("corpus")
    @classmethod
    def _is_known(cls, name: str) -> str:
        known = [SAMPLE, OWN, *catalogue(), *cls.further_corpora, *ACE]
        if name not in known:
            raise ValueError(
                f'"{name}" is not one of {", ".join(known)}; '
                f'for your own files, say "{OWN}" and set path'
            )
        return name
