"""Raw text in; names, events and chains out."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args, overload

from crossevent.document import Document
from crossevent.errors import CrosseventError, gpu_memory
from crossevent.extraction import Annotator
from crossevent.extraction.steps import Step, read_steps
from crossevent.heads import bundle
from crossevent.heads.encoder import Article, Precision, SharedEncoder, SharedSettings, is_int8
from crossevent.heads.head import Head, Part
from crossevent.text.languages import LANGUAGES, detect, named
from crossevent.text.raw import checked, without_pictures
from crossevent.training.device import choose_device

logger = logging.getLogger(__name__)

Folder = str | os.PathLike[str]
PARTS: tuple[Part, ...] = get_args(Part)
NONE = "none"
DOCUMENTS_AT_ONCE, CHARACTERS_AT_ONCE = 64, 30_000


class Extractor:
    """For each part, a document goes to the first step that serves its language."""

    def __init__(
        self, steps: Sequence[Step], language: str | None, device: str, precision: Precision
    ) -> None:
        self._steps, self._language = steps, language
        self._parts = [part for part in PARTS if any(step.part == part for step in steps)]
        self.reads_events = "chains" in self._parts and "events" not in self._parts
        heads = [step.model for step in steps if isinstance(step.model, Head)]
        self._encoders = {
            settings: SharedEncoder(settings, choose_device(device), precision)
            for settings in {head.description.encoder for head in heads}
        }
        self._said: set[str] = set()

    @overload
    def __call__(self, texts: str) -> Document: ...  # type: ignore[overload-overlap]

    @overload
    def __call__(self, texts: Iterable[str]) -> Iterator[Document]: ...

    def __call__(self, texts: str | Iterable[str]) -> Document | Iterator[Document]:
        """A string's document or, lazily and in order, one for each string. Ids count from 1."""
        if isinstance(texts, str):
            return next(self([texts]))
        return self.annotate(_document(n, text) for n, text in enumerate(texts, start=1))

    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield the documents in order, each part that is found in place of any that they had."""
        for group in groups(map(checked, documents)):
            yield from self._annotated(group)

    @gpu_memory()
    def _annotated(self, given: Sequence[Document]) -> list[Document]:
        documents = [replace(each, text=without_pictures(each.text)) for each in given]
        documents = [replace(each, language=self._language_of(each)) for each in documents]
        read: dict[tuple[SharedSettings, int], Article] = {}
        for part in self._parts:
            chosen = [self._step(part, document.language) for document in documents]
            for step in self._steps:
                if own := {n: documents[n] for n, each in enumerate(chosen) if each is step}:
                    if not (step.languages or isinstance(step.model, Head)):
                        # It cuts sentences and checks languages as it did in training: undetected.
                        told = {n: given[n].language or self._language for n in own}
                        own = {n: replace(own[n], language=told[n]) for n in own}
                    for number, found in zip(own, self._run(step, own, read), strict=True):
                        documents[number] = replace(found, language=documents[number].language)
        return [
            replace(found, text=document.text, language=document.language or found.language)
            for document, found in zip(given, documents, strict=True)
        ]

    def _run(
        self, step: Step, own: dict[int, Document], read: dict[tuple[SharedSettings, int], Article]
    ) -> Iterable[Document]:
        """`read` keeps each encoder's pass over a document for the heads that follow."""
        if not isinstance(step.model, Head):
            return step.model.annotate(own.values())
        encoder = step.model.description.encoder
        unread = [number for number in own if (encoder, number) not in read]
        articles = self._encoders[encoder].read([own[number] for number in unread])
        read.update(((encoder, n), each) for n, each in zip(unread, articles, strict=True))
        return step.model.annotate([replace(read[encoder, n], document=own[n]) for n in own])

    def _step(self, part: Part, language: str | None) -> Step | None:
        steps = [step for step in self._steps if step.part == part]
        serves = (s for s in steps if not s.languages or language in (None, *s.languages))
        if (step := next(serves, None)) is None:
            self._say(f'this model finds no {part} in documents in "{language}"')
        return step

    def _language_of(self, document: Document) -> str | None:
        learnt = {language for step in self._steps for language in step.languages}
        if document.language in learnt:
            return document.language
        if language := named(document.language) or self._language:
            return language
        language, other = detect(document.text)
        if other in learnt:
            return other
        if language and other:
            self._say(f'some text is in "{other}", which no model knows; it is read as {language}')
        return language

    def _say(self, warning: str) -> None:
        if warning not in self._said:
            self._said.add(warning)
            logger.warning("%s", warning)


@gpu_memory("choose a larger card")
def load(
    model: Folder = bundle.DEFAULT,
    *,
    names: Folder | None = None,
    events: Folder | None = None,
    chains: Folder | None = None,
    language: str | None = None,
    device: str = "auto",
    precision: str = "auto",
) -> Extractor:
    """`model` is "news", "casie", or a trained model's folder, which then runs alone.

    `names`, `events` and `chains` put a folder in place of that part, for the languages that it was
    trained on, or leave the part out with "none". `language` is for texts that name none, and is
    otherwise detected. `precision` is auto, int8 or float32.
    """
    if language is not None and named(language) is None:
        raise CrosseventError(f'language "{language}" is not one of {", ".join(LANGUAGES)}')
    if precision not in get_args(Precision):
        raise CrosseventError(f'precision "{precision}" is not auto, int8 or float32')
    is_int8(cast(Precision, precision), choose_device(device))
    steps = _model(model, device)
    if events == NONE and chains is None:
        chains = NONE
    for part, folder in zip(PARTS, (names, events, chains), strict=True):
        if folder == NONE:
            steps = [step for step in steps if step.part != part]
        elif folder is not None:
            steps = _in_place(part, Path(folder), device) + steps
    if not steps:
        raise CrosseventError('every part is "none", so there is nothing to find')
    return Extractor(steps, named(language), device, cast(Precision, precision))


@gpu_memory("choose a larger card")
def load_folder(folder: Folder, device: str) -> Annotator:
    """One system's model as it is, or heads with their encoder."""
    steps = read_steps(Path(folder), device)
    first = steps[0].model
    return Extractor(steps, None, device, "auto") if isinstance(first, Head) else first


def _model(model: Folder, device: str) -> list[Step]:
    # A user's own folder may bear a shipped model's name, and then it is the one that is meant.
    if not (Path(model) / "model.json").is_file():
        shipped = list(bundle.read_bundle(bundle.SHIPPED).models)
        if isinstance(model, str) and model.lower() in shipped:
            return read_steps(bundle.SHIPPED, device, model.lower())
        if not Path(model).is_dir():
            raise CrosseventError(
                f"{model} is not a model's folder, nor a shipped model: {', '.join(shipped)}"
            )
    steps = read_steps(Path(model), device)
    # A model that runs alone reads whatever it is given, and says so if that is new to it.
    return steps if len(steps) > 1 else [steps[0], replace(steps[0], languages=())]


def _in_place(part: Part, folder: Path, device: str) -> list[Step]:
    steps = read_steps(folder, device)
    if own := [step for step in steps if step.part == part]:
        return own
    raise CrosseventError(f"{folder} finds {steps[0].part}, not {part}")


def groups(documents: Iterable[Document]) -> Iterator[list[Document]]:
    """The documents that are read at once."""
    group, size = [], 0
    for document in documents:
        group.append(document)
        size += len(document.text)
        if len(group) == DOCUMENTS_AT_ONCE or size >= CHARACTERS_AT_ONCE:
            yield group
            group, size = [], 0
    if group:
        yield group


def _document(number: int, text: object) -> Document:
    if not isinstance(text, str):
        raise CrosseventError(
            f"text {number} is {type(text).__name__}, not a string; pass documents to `annotate`"
        )
    return Document(str(number), text)
