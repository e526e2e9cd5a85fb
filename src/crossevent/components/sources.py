"""What the heads learn from: each source's settings, and its encoded articles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from crossevent.components.model import Article
from crossevent.core.document import Span
from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings, suggestion

FolderName = Annotated[str, Field(pattern=r"^\w[\w-]*$")]  # of a source or a part
Corpora = Literal["sample", "public", "own"]
OWN = "own"


class SourceSettings(Settings):
    """One entry of `heads.sources`. params.yaml explains the keys."""

    corpus: str | None = None
    path: str | None = None
    copy_of: str | None = None

    language: str | None = None
    format: str | None = None
    encoding: str | None = None
    skip_bad: bool = False
    tag_column: PositiveInt | None = None
    chains: str | None = None
    has_test: bool = True
    has_categories: bool = False
    stand_in: str | None = None

    model_labelled: bool = False
    links_only: bool = False
    roles: dict[str, str] = Field(default_factory=dict)
    other_roles: str | None = None

    labeller: Literal["teacher", "self"] | None = None
    files: str = "**/*"
    min_length: NonNegativeInt = 0
    max_length: PositiveInt | None = None
    translates: str | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if [self.corpus, self.path, self.copy_of].count(None) != 2:
            raise ValueError("give exactly one of corpus, path and copy_of")
        if self.labeller and (self.copy_of or self.corpus == OWN):
            raise ValueError("a labeller needs raw text; give a path or a public corpus")
        if self.translates and self.labeller != "teacher":
            raise ValueError("translates needs labeller: teacher")
        return self


class SourceChoice(Settings):
    """The sources, and which of them `corpora` puts in use."""

    corpora: Corpora
    sources: dict[FolderName, SourceSettings]

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        stored = {name: each for name, each in self.sources.items() if not each.copy_of}
        local = [name for name, each in stored.items() if each.path and not each.labeller]
        taught = [
            n for n, each in stored.items() if each.labeller == "teacher" and not each.translates
        ]
        for name, source in self.sources.items():
            for key, known, noun in (
                ("copy_of", list(stored), "source with a corpus or a path"),
                ("stand_in", local, "labelled source with a path"),
                ("translates", taught, "source that the teacher reads"),
            ):
                if (other := getattr(source, key)) and other not in known:
                    hint = suggestion(other, known)
                    raise ValueError(f'sources.{name}.{key} is "{other}", which is no {noun}{hint}')
            is_public = source.corpus not in (None, OWN)
            if self.corpora == "sample" and is_public and not source.stand_in:
                raise ValueError(
                    f"sources.{name} has no stand_in for the sample; name one, "
                    "or set corpora to public"
                )
        if not self.in_use():
            wanted = "with" if self.corpora == OWN else "without"
            raise ValueError(f"corpora is {self.corpora}, so add a source {wanted} corpus: {OWN}")
        return self

    def in_use(self) -> dict[str, SourceSettings]:
        """The user's own corpus and its copies, or else all the others."""
        return {
            name: source
            for name, source in self.sources.items()
            if (self.sources[source.copy_of or name].corpus == OWN) == (self.corpora == OWN)
        }

    def resolved(self, name: str) -> SourceSettings:
        """A copy has its original's categories, and a stand-in's labels are its own labeller's."""
        source = self.sources[name]
        if source.copy_of:
            has_categories = self.sources[source.copy_of].has_categories
            return source.model_copy(update={"has_categories": has_categories})
        if self.corpora == "sample" and source.stand_in and not source.labeller:
            model_labelled = self.sources[source.stand_in].model_labelled
            return source.model_copy(update={"model_labelled": model_labelled})
        return source


@dataclass(frozen=True)
class Source:
    """Encoded articles to learn from and to score on, and how far to trust their labels."""

    train: Sequence[Article]
    scored: Mapping[str, Sequence[Article]] = field(default_factory=dict)  # dev, test, held_out
    model_labelled: bool = False
    links_only: bool = False  # its spans follow another scheme, so only its links are learnt
    is_unlabelled: bool = False  # raw text, for self-training


def as_source(
    settings: SourceSettings, splits: Mapping[str, Sequence[Article]], held_out: str | None
) -> Source:
    """With its roles renamed, and the category `held_out` as a split of its own."""
    if held_out and settings.has_categories:
        regrouped: dict[str, list[Article]] = {}
        for split, articles in splits.items():
            for article in articles:
                is_held_out = article.document.id.startswith(f"{held_out}/")
                regrouped.setdefault("held_out" if is_held_out else split, []).append(article)
        if "held_out" not in regrouped:
            raise CrosseventError(
                f'heads.held_out is "{held_out}", but no document\'s id starts with "{held_out}/"; '
                "name a category of the corpus, or set it to null"
            )
        splits = regrouped
    if settings.roles or settings.other_roles:
        splits = {split: [_renamed(each, settings) for each in splits[split]] for split in splits}
    scored = {} if settings.links_only else {s: splits[s] for s in splits if s != "train"}
    return Source(
        splits.get("train", []),
        scored,
        model_labelled=settings.model_labelled,
        links_only=settings.links_only,
        is_unlabelled=settings.labeller == "self",
    )


def _renamed(article: Article, settings: SourceSettings) -> Article:
    def renamed(spans: Sequence[Span]) -> tuple[Span, ...]:
        return tuple(
            replace(span, label=settings.roles.get(span.label, settings.other_roles or span.label))
            for span in spans
        )

    document = article.document
    events = tuple(replace(event, arguments=renamed(event.arguments)) for event in document.events)
    unlinked = renamed(document.unlinked_arguments)
    return replace(article, document=replace(document, events=events, unlinked_arguments=unlinked))
