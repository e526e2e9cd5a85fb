"""Words, parts of speech and dependency heads, by spaCy or stanza."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from crossevent.core.errors import CrosseventError, first_line
from crossevent.core.files import model_digest, project_root, require_unchanged
from crossevent.core.settings import Settings

SPACY_DEFAULTS = {"en": "en_core_web_sm", "zh": "zh_core_web_sm"}
TAGS = "X ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB".split()  # noqa: SIM905


class Word(NamedTuple):
    start: int
    end: int
    tag: str  # a universal part of speech
    head: int  # a position in the same parse; a root's is its own


Parser = Callable[[Sequence[str]], Iterator[list[Word]]]


class ParserSettings(Settings):
    library: Literal["spacy", "stanza"]
    en: str | None  # None is the library's default
    zh: str | None


class PinnedParser(ParserSettings):
    """The settings as a model stores them. A parser that is a folder has a digest."""

    en_digest: str | None = None
    zh_digest: str | None = None


def pin(settings: ParserSettings) -> PinnedParser:
    """Add each folder's absolute path and digest, so that a stored model finds the same parser."""
    values = settings.model_dump()
    for language in SPACY_DEFAULTS:
        if folder := _folder(values[language]):
            values |= {language: str(folder), f"{language}_digest": model_digest(folder)}
    return PinnedParser(**values)


def check_parser(settings: PinnedParser, languages: Iterable[str]) -> None:
    for language in languages:
        name, recorded = getattr(settings, language), getattr(settings, f"{language}_digest")
        if recorded and (folder := _folder(name)):
            require_unchanged("the parser", name, recorded, model_digest(folder))


@lru_cache(maxsize=2)
def load_parser(settings: ParserSettings, language: str, device: str = "cpu") -> Parser:
    """A parser of non-blank sentences. spaCy's runs on the CPU, whatever the device."""
    name = getattr(settings, language)
    name = str(_folder(name) or "") or name
    if settings.library == "stanza":
        return _stanza(name, language, device)
    return _spacy(name or SPACY_DEFAULTS[language])


def _folder(name: str | None) -> Path | None:
    folder = project_root() / Path(name or "").expanduser()
    return folder if name and folder.is_dir() else None


def _spacy(name: str) -> Parser:
    import spacy

    if Path(name, "tokenizer/pkuseg_model/features.pkl").exists():  # pkuseg would unpickle it
        raise CrosseventError(
            f'the spaCy pipeline "{name}" holds features.pkl, which could run code; '
            "save it anew with spaCy 3"
        )
    try:
        pipeline = spacy.load(name, exclude=["ner", "lemmatizer"])
    except Exception as error:  # what a damaged pipeline raises depends on the file
        cause = f" ({first_line(error)})"
        remedy = "install it anew, or copy its folder whole"
        if not (spacy.util.is_package(name) or Path(name).exists()):
            cause = ", which is not installed"
            is_default = name in SPACY_DEFAULTS.values()
            remedy = "run `crossevent fetch-parsers`" if is_default else "install it"
        raise CrosseventError(
            f'cannot load the spaCy pipeline "{name}"{cause}; {remedy}'
        ) from error
    if not any("token.head" in pipeline.get_pipe_meta(p).assigns for p in pipeline.pipe_names):
        raise CrosseventError(
            f'the spaCy pipeline "{name}" has no dependency parser; choose one that has'
        )

    def parse(sentences: Iterable[str]) -> Iterator[list[Word]]:
        for words in pipeline.pipe(sentences, batch_size=64):
            yield [Word(w.idx, w.idx + len(w), w.pos_, w.head.i) for w in words]

    return parse


def _stanza(name: str | None, language: str, device: str) -> Parser:
    """`name` is one of stanza's packages, which it downloads, or a folder of its resources."""
    try:
        import stanza
        from stanza.pipeline.core import PipelineRequirementsException
    except ImportError as error:
        raise CrosseventError("stanza is not installed; install the extra `pipeline`") from error

    options: dict[str, object] = {
        "package": name or "default",
        "download_method": "reuse_resources",
    }
    if name and Path(name).is_dir():
        options = {"dir": name, "download_method": None}
    processors = "tokenize,pos,lemma,depparse"  # stanza adds mwt where the tokenizer needs it
    fault = f'cannot load stanza\'s "{name or "default"}" for {language}'
    incomplete = f"{fault}: it lacks one of {processors}; choose a package that has them all"
    try:
        pipeline = stanza.Pipeline(
            {"zh": "zh-hans"}.get(language, language),
            processors=processors,
            tokenize_no_ssplit=True,
            logging_level="ERROR",
            device=device,
            **options,
        )
    except PipelineRequirementsException as error:  # its first line is a row of dashes
        raise CrosseventError(incomplete) from error
    except Exception as error:  # stanza's, its HTTP client's and the hub's share no base
        remedy = "check the name and the network, or name a whole folder of stanza's resources"
        raise CrosseventError(f"{fault} ({first_line(error)}); {remedy}") from error
    # stanza only logs that a package has no parser, and every word would then be a root.
    if "depparse" not in pipeline.processors:
        raise CrosseventError(incomplete)

    def parse(sentences: Sequence[str]) -> Iterator[list[Word]]:
        for first in range(0, len(sentences), 256):
            flat = [re.sub(r"\s", " ", sentence) for sentence in sentences[first : first + 256]]
            for parsed in pipeline.bulk_process(flat):
                words: list[Word] = []
                for sentence in parsed.sentences:
                    before = len(words) - 1
                    for word in sentence.words:
                        # The parts of a contraction may have no offsets of their own.
                        place = word if word.start_char is not None else word.parent
                        head = before + (word.head or word.id)
                        words.append(Word(place.start_char, place.end_char, word.upos, head))
                yield words

    return parse
