"""The public corpora and resources, and the settings that choose among them."""

from functools import cache
from pathlib import Path
from typing import ClassVar

from pydantic import field_validator

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import S, Settings, read_yaml, validate

SAMPLE, OWN = "sample", "own"
ACE = ("ace2005-en", "ace2005-zh")  # licensed: read from `path`, and only their lists are fetched
ACE_LISTS = "ace2005-splits"
WIKIANN = "wikiann"  # Vietnamese, with English and Chinese beside it
PARALLEL = ("wmt-news", "news-commentary", "ted", "tatoeba", "un", "tico19")
ALIGNMENTS = "alignments-zh-en"
ENGLISH_NAMES = "wikigold"


class Archive(Settings):
    """Files at a pinned commit of a Git repository."""

    repository: str
    commit: str
    paths: list[str]
    digest: str
    credit: str
    terms: str
    packed: str | None = None  # one of `paths` that is a tar archive, to unpack beside itself


class Entry(Archive):
    """A labelled corpus, and how to read it."""

    language: str
    format: str
    folder: str
    has_names: bool = True  # false where entities are marked only to serve as arguments
    held_out: dict[str, list[int]] | None = None


@cache
def catalogue() -> dict[str, Entry]:
    """The labelled corpora."""
    return _read("catalogue.yaml", Entry)


@cache
def resources() -> dict[str, Archive]:
    """Raw text, parallel text, dictionaries and the like."""
    return _read("resources.yaml", Archive)


def _read(file: str, kind: type[S]) -> dict[str, S]:
    path = Path(__file__).with_name(file)
    return {name: validate(kind, entry, str(path), name) for name, entry in read_yaml(path).items()}


class CorpusChoice(Settings):
    further_corpora: ClassVar[tuple[str, ...]] = ()  # more names that a subclass accepts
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


def is_sample(path: str) -> bool:
    return Path(path).parts[:2] == ("data", "sample")


def is_public(section: str, corpus: str, resources: str, key: str, path: str) -> bool:
    """Whether a public resource replaces the `path` at `key`. Only the sample's is ever replaced.

    The sample's is refused for any other corpus.
    """
    if is_sample(path) and resources != "public" and corpus != SAMPLE:
        raise CrosseventError(
            f"{section}.corpus is {corpus}, but {key} is the sample's, which is too small to "
            f"serve it; set resources to public, or {key} to your own files"
        )
    return is_sample(path) and resources == "public"
