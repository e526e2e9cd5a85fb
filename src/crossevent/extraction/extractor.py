"""Raw text in; names, events and chains out."""

import logging
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, cast, get_args, overload

from crossevent.components import bundle
from crossevent.components.encoders import load_encoder
from crossevent.components.model import Article, Model, Part, SharedEncoder, encode_articles
from crossevent.components.own_types.teaching import with_schema
from crossevent.core.document import Document, Extent
from crossevent.core.errors import CrosseventError, DocumentError, gpu_memory
from crossevent.core.schema import Schema
from crossevent.extraction import DOCUMENTS_AT_ONCE, Annotator, groups, is_model_folder, mixed
from crossevent.extraction.kinds import read_models
from crossevent.extraction.selection import Selection
from crossevent.layers import quantised
from crossevent.layers.devices import choose_device
from crossevent.layers.pretrained import Precision
from crossevent.text.languages import LANGUAGES, by_paragraph, declared, named
from crossevent.text.raw import checked, without_pictures
from crossevent.text.schemas import SchemaSource, read_schema
from crossevent.text.times import with_time_values

logger = logging.getLogger(__name__)

Folder = str | os.PathLike[str]
Encoded = dict[tuple[SharedEncoder, int, str | None], Article]  # by encoder, document and language
Warn = Callable[[str, str], None]  # of a document's id, and the message
PARTS: tuple[Part, ...] = get_args(Part)
NONE = "none"
LEAST_KNOWN = 0.1  # the share of a foreign document that may be only a banner or a byline


@dataclass(frozen=True)
class Step:
    model: Model
    languages: Collection[str]  # that it serves; empty means all

    @property
    def part(self) -> Part:
        return self.model.part


class Extractor:
    """For each part, a document goes to the first step that serves its language."""

    def __init__(
        self,
        steps: Sequence[Step],
        language: str | None,
        device: str,
        precision: Precision,
        reload: Callable[[], Annotator],
    ) -> None:
        self._selection = Selection()
        self._warn: Warn | None = None
        self._steps, self._language, self._reload = steps, language, reload
        self._untaught = steps
        self._parts = [part for part in PARTS if any(step.part == part for step in steps)]
        self.reads_events = "chains" in self._parts and "events" not in self._parts
        self._encoders = {
            settings: load_encoder(settings, choose_device(device), precision)
            for settings in {step.model.shared_encoder for step in steps}
            if settings
        }
        self._unserved: set[tuple[Part, str | None]] = set()  # each is warned of once

    def __reduce__(self) -> tuple[Callable[[], Annotator], tuple[()]]:
        """Packed int8 weights cannot be pickled, so another process loads the model anew."""
        return self._reload, ()

    @property
    def newest_types(self) -> set[str]:
        """Those of its schema or its last training."""
        return {name for step in self._steps for name in step.model.newest_types}

    def taught(self, schema: Schema, *, uses_cache: bool = False) -> "Extractor":
        """An extractor for those types. Like the next two, it shares this one's encoders."""

        def changed(model: Model) -> Model:
            encoder = self._encoders.get(model.shared_encoder or Path())
            return with_schema(model, schema, encoder, uses_cache=uses_cache)

        if "events" not in self._parts:
            raise CrosseventError("a schema needs a model that finds events, and this has none")
        return self._with_finders(changed, self._untaught)

    def asked(
        self, selection: Selection, language: str | None = None, warn: Warn | None = None
    ) -> "Extractor":
        """One for those events. `warn` takes the warnings, which are otherwise logged."""
        extractor = self._with_finders(lambda model: model.seeking(selection.all_events))
        finders = [step.model for step in extractor._steps if step.part == "events"]
        if finders and all(each.event_types for each in finders):
            selection.require_known([name for each in finders for name in each.event_types])
        extractor._selection, extractor._language = selection, language or self._language
        extractor._warn = warn
        return extractor

    def eager(self, threshold: float) -> "Extractor":
        """One that keeps every trigger that is at least that likely."""
        return self._with_finders(lambda model: model.seeking(threshold=threshold))

    def _with_finders(
        self, changed: Callable[[Model], Model], steps: Sequence[Step] = ()
    ) -> "Extractor":
        extractor, changed = object.__new__(Extractor), cache(changed)
        vars(extractor).update(vars(self))
        extractor._steps = [
            replace(step, model=changed(step.model)) if step.part == "events" else step
            for step in steps or self._steps
        ]
        return extractor

    @overload
    def __call__(self, texts: str) -> Document: ...  # type: ignore[overload-overlap]

    @overload
    def __call__(self, texts: Iterable[str]) -> Iterator[Document]: ...

    def __call__(self, texts: str | Iterable[str]) -> Document | Iterator[Document]:
        """A string's document or, lazily and in order, one for each string. Ids count from 1.

        A data frame stands for its column `text`.
        """
        if isinstance(texts, str):
            return next(self([texts]))
        return self.annotate(_document(n, text) for n, text in enumerate(_texts(texts), start=1))

    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Yield the documents in order. Each part that the models find replaces the input's."""
        for group in groups(map(checked, documents)):
            yield from self._annotated(group)

    @gpu_memory()
    def _annotated(self, given: Sequence[Document]) -> list[Document]:
        views = [replace(each, text=without_pictures(each.text)) for each in given]
        split = [self._by_language(view) for view in views]
        tags = [view.language for view, pieces in zip(views, split, strict=True) for _ in pieces]
        annotated = iter(self._run_steps([piece for pieces in split for piece in pieces], tags))
        documents = []
        for document, view, pieces in zip(given, views, split, strict=True):
            found = [next(annotated) for _ in pieces]
            is_whole = pieces[0].text == view.text
            whole = found[0] if is_whole else mixed.joined(document, found, self._parts)
            language = document.language or found[0].language
            documents.append(self._selection(replace(whole, text=document.text, language=language)))
        return documents

    def _run_steps(self, documents: list[Document], tags: Sequence[str | None]) -> list[Document]:
        """`tags` has each document's declared language, before detection."""
        encoded: Encoded = {}
        for part in self._parts:
            chosen = [self._step(part, document) for document in documents]
            for step in self._steps:
                if batch := {n: documents[n] for n, each in enumerate(chosen) if each is step}:
                    if not step.languages:
                        # As in its training, a detected language must not respell Vietnamese.
                        for n in batch:
                            batch[n] = replace(batch[n], language=tags[n] or self._language)
                    articles = self._articles(step.model.shared_encoder, batch, encoded)
                    for number, found in zip(batch, step.model.annotate(articles), strict=True):
                        documents[number] = replace(found, language=documents[number].language)
        return list(map(with_time_values, documents)) if "events" in self._parts else documents

    def _articles(
        self, encoder: SharedEncoder | None, documents: dict[int, Document], encoded: Encoded
    ) -> list[Article]:
        """`encoded` keeps each encoder's output, so that later steps do not encode again."""
        if encoder is None:
            return list(map(Article, documents.values()))
        keyed = {(encoder, n, document.language): document for n, document in documents.items()}
        missing = [key for key in keyed if key not in encoded]
        articles = encode_articles(self._encoders[encoder], [keyed[key] for key in missing])
        encoded.update(zip(missing, articles, strict=True))
        return [replace(encoded[key], document=document) for key, document in keyed.items()]

    def _step(self, part: Part, document: Document) -> Step | None:
        steps, language = [step for step in self._steps if step.part == part], document.language
        serves = (s for s in steps if not s.languages or language in (None, *s.languages))
        if (step := next(serves, None)) is None:
            message = f'this model finds no {part} in documents in "{language}"'
            if self._warn:
                self._warn(document.id, message)
            elif (part, language) not in self._unserved:
                self._unserved.add((part, language))
                logger.warning("%s", message)
        return step

    def _by_language(self, document: Document) -> list[Document]:
        """A document for each language that is read, the main one first."""
        paragraphs = self._paragraphs(document)
        if len(paragraphs) > 1 and not self.reads_events:
            for other in (each for each in paragraphs if not self._knows(each)):
                (self._warn or _log)(document.id, f'its paragraphs in "{other}" are not read')
            known = {code: extents for code, extents in paragraphs.items() if self._knows(code)}
            return mixed.by_language(document, known)
        return [replace(document, language=next(filter(self._knows, paragraphs), None))]

    def _paragraphs(self, document: Document) -> dict[str, list[Extent]]:
        """Each language's paragraphs. A document mostly in an unknown language is refused."""
        tag = document.language
        is_learnt = any(tag in step.languages for step in self._steps)
        language = tag if is_learnt else declared(tag)
        if self._language and not (is_learnt or language in LANGUAGES):
            return {self._language: []}
        if language and (self._language or language not in LANGUAGES):
            paragraphs: dict[str, list[Extent]] = {language: []}
        else:
            paragraphs = by_paragraph(document.text, language)
        sizes = {
            code: sum(end - start for start, end in extents) for code, extents in paragraphs.items()
        }
        known = sum(size for code, size in sizes.items() if self._knows(code))
        main = next(iter(paragraphs), LANGUAGES[0])
        if not self._knows(main) and known <= LEAST_KNOWN * sum(sizes.values()):
            raise DocumentError(
                document.id,
                f'it is in "{main}", which this model was not trained on; to read it all the same, '
                "name a language with --lang (language= in Python)",
            )
        return paragraphs

    def _knows(self, language: str) -> bool:
        """A model whose training documents named no language may have learnt any."""
        served = (language in step.languages or not step.languages for step in self._steps)
        return language in LANGUAGES or any(served)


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
    allow_google: bool = False,
    all_events: bool = False,
    types: str | Iterable[str] = (),
    min_confidence: float = 0.0,
    schema: SchemaSource | None = None,
) -> Extractor:
    """`model` is "news", "casie", or a trained model's folder, which then runs alone.

    `names`, `events` and `chains` put a folder in place of that part, for the languages that it was
    trained on, or leave the part out with "none". `language` is for texts that name none, and is
    otherwise detected. `precision` is auto, int8 or float32. A model that sends the text to
    Google to translate it is refused without `allow_google`.

    `all_events` adds the events outside the news schema, as `Other`. `types` keeps only events
    whose type starts with one of them, and `min_confidence` those whose trigger is that sure.
    `schema` is a file or a mapping with your own types, which take the place of the model's.
    """
    selection = Selection.of(all_events, types, min_confidence)
    own = None if schema is None else read_schema(schema)
    if language is not None and named(language) is None:
        raise CrosseventError(f'language "{language}" is not one of {", ".join(LANGUAGES)}')
    if precision not in get_args(Precision):
        raise CrosseventError(f'precision "{precision}" is not auto, int8 or float32')
    quantised.is_chosen(cast(Precision, precision), choose_device(device))
    read = partial(_steps, device=device, allow_google=allow_google)
    steps = _model(model, read)
    if events == NONE and chains is None:
        chains = NONE
    for part, folder in zip(PARTS, (names, events, chains), strict=True):
        if folder == NONE:
            steps = [step for step in steps if step.part != part]
        elif folder is not None:
            given = read(Path(folder))
            if not (matching := [step for step in given if step.part == part]):
                raise CrosseventError(f"{Path(folder)} finds {given[0].part}, not {part}")
            steps = matching + steps
    if not steps:
        raise CrosseventError('every part is "none", so there is nothing to find')
    folders = {"names": names, "events": events, "chains": chains}
    reload = partial(
        load,
        Path(model).absolute() if is_model_folder(model) else model,
        **{k: f if f is None or f == NONE else Path(f).absolute() for k, f in folders.items()},
        language=language,
        device=device,
        precision=precision,
        allow_google=allow_google,
        all_events=all_events,
        types=selection.prefixes,
        min_confidence=min_confidence,
        schema=own,
    )
    extractor = Extractor(steps, named(language), device, cast(Precision, precision), reload)
    return (extractor.taught(own, uses_cache=True) if own else extractor).asked(selection)


@gpu_memory("choose a larger card")
def load_folder(folder: Folder, device: str, allow_google: bool = False) -> Annotator:
    """Heads run in an extractor, which owns their encoder. Any other model runs as it is."""
    steps = _steps(Path(folder), device=device, allow_google=allow_google)
    if steps[0].model.shared_encoder is None:
        return Standalone(steps[0].model)
    reload = partial(load_folder, Path(folder).absolute(), device)
    return Extractor(steps, None, device, "auto", reload)


@dataclass(frozen=True)
class Standalone:
    """One model on the documents as they are given, with no language detected."""

    model: Model

    def annotate(self, documents: Iterable[Document]) -> Iterator[Document]:
        articles = map(Article, documents)
        while group := list(islice(articles, DOCUMENTS_AT_ONCE)):
            yield from self.model.annotate(group)


def _log(name: str, message: str) -> None:
    logger.warning('document "%s": %s', name, message)


def _steps(folder: Path, **options: Any) -> list[Step]:
    return [Step(model, model.languages) for model in read_models(folder, **options)]


def _model(model: Folder, read: Callable[..., list[Step]]) -> list[Step]:
    if not is_model_folder(model):
        shipped = bundle.shipped()
        if isinstance(model, str) and model.lower() in shipped:
            return read(shipped[model.lower()])
        if not Path(model).is_dir():
            raise CrosseventError(
                f"{model} is not a model's folder, nor a shipped model: {', '.join(shipped)}"
            )
    steps = read(Path(model))
    # A model that runs alone also serves all three languages, trained on them or not.
    return steps if len(steps) > 1 else [steps[0], replace(steps[0], languages=LANGUAGES)]


def _texts(given: Any) -> Iterable[object]:
    """Iterating over a table or a mapping would give its column names."""
    columns = getattr(given, "column_names", getattr(given, "columns", None))
    if isinstance(given, Mapping):
        raise CrosseventError("a mapping is no list of texts; pass its text, or its values()")
    if columns is None:
        return cast(Iterable[object], given)
    names = [str(name) for name in columns]
    found = [n for n in names if n == "text"] or [n for n in names if n.strip().lower() == "text"]
    if len(found) != 1:
        raise CrosseventError('the table has no one column "text"; pass one, as table["body"]')
    column = given[found[0]]
    return cast(Iterable[object], getattr(column, "to_pylist", lambda: column)())


def _document(number: int, text: object) -> Document:
    if not isinstance(text, str):
        raise CrosseventError(
            f"text {number} is {type(text).__name__}, not a string; pass documents to `annotate`"
        )
    return Document(str(number), text)
