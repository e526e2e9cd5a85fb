"""People's labels in the news schema."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import Field

from crossevent.core.document import Document, Event, Status
from crossevent.core.schema import OTHER, ROLES, TYPES
from crossevent.core.settings import Settings, read_yaml, validate


class LabelMap(Settings):
    """label_maps.yaml explains the keys."""

    types: dict[str, str] = Field(default_factory=dict)
    roles: dict[str, str] = Field(default_factory=dict)
    statuses: list[Status] = Field(default_factory=list)

    def marked_types(self) -> list[str]:
        return [name for name in TYPES if name in self.types.values()] or [OTHER]

    def marked_roles(self) -> list[str]:
        return [name for name in ROLES if name in self.roles.values()]

    def mapped(self, document: Document, *, keeps_types: bool = False) -> Document:
        """With its events in the schema. Its names stay, and so do the chains of typed events."""
        events = (self._event(event, keeps_types) for event in document.events)
        return replace(document, events=tuple(events), unlinked_arguments=())

    def _event(self, event: Event, keeps_types: bool) -> Event:
        arguments = (
            replace(span, label=role)
            for span in event.arguments
            if (role := self.roles.get(f"{event.type}/{span.label}", self.roles.get(span.label)))
        )
        kind = event.type if keeps_types else self.types.get(event.type, OTHER)
        chain = event.chain if self.types else None
        status = "negated" if event.attributes.get("polarity") == "Negative" else event.status
        return Event(replace(event.trigger, label=kind), tuple(arguments), chain, status=status)


@cache
def label_maps() -> dict[str, LabelMap]:
    path = Path(__file__).with_suffix(".yaml")
    return {
        name: validate(LabelMap, each, str(path), name) for name, each in read_yaml(path).items()
    }
