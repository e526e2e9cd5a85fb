"""Which of a model's events the caller wants."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from crossevent.core.document import Document, Event
from crossevent.core.errors import CrosseventError
from crossevent.core.schema import OTHER
from crossevent.core.settings import suggestion


@dataclass(frozen=True)
class Selection:
    all_events: bool = False
    prefixes: tuple[str, ...] = ()  # of the types, in any letter case; none means all
    min_confidence: float = 0.0

    @classmethod
    def of(cls, all_events: bool, types: str | Iterable[str], min_confidence: float) -> "Selection":
        prefixes = tuple(each.strip() for each in ([types] if isinstance(types, str) else types))
        if not all(prefixes):
            raise CrosseventError("a type is empty; give one such as Justice or Life.Death")
        if not 0 <= min_confidence <= 1:
            raise CrosseventError(
                f"the least confidence is {min_confidence:g}; give one from 0 to 1, such as 0.8"
            )
        asks_for_others = OTHER.casefold().startswith(tuple(map(str.casefold, prefixes)))
        return cls(all_events or asks_for_others, prefixes, min_confidence)

    def require_known(self, types: Collection[str]) -> None:
        """A mistyped prefix would silently select nothing."""
        for prefix in self.prefixes:
            if not any(name.casefold().startswith(prefix.casefold()) for name in types):
                within = [name for name in types if prefix.casefold() in name.casefold()]
                groups = sorted({name.partition(".")[0] for name in types})
                hint = suggestion(within[0] if within else prefix, [*types, *groups])
                fault = f'no type of this model starts with "{prefix}"{hint}'
                raise CrosseventError(f"{fault}; it has {', '.join(groups)}")

    def __call__(self, document: Document) -> Document:
        return replace(document, events=tuple(filter(self._wants, document.events)))

    def _wants(self, event: Event) -> bool:
        confidence, kind = event.trigger.confidence, event.type.casefold()
        is_sure = confidence is None or confidence >= self.min_confidence
        return is_sure and kind.startswith(tuple(map(str.casefold, self.prefixes)) or "")
