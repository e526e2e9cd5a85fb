"""Numbers for the characters and words that a model learns vectors for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from crossevent.text.units import key

UNKNOWN = 0


class Vocabulary:
    """Letter case and the values of digits are ignored."""

    def __init__(self, entries: Sequence[str]) -> None:
        self.entries = list(entries)
        self._numbers = {entry: number for number, entry in enumerate(entries, start=UNKNOWN + 1)}

    @classmethod
    def of(cls, items: Iterable[str], min_count: int = 2) -> "Vocabulary":
        """Rare items are left out, so that the vector for unknown ones is trained too."""
        counts = Counter(map(key, items))
        return cls(sorted(entry for entry, count in counts.items() if count >= min_count))

    def __len__(self) -> int:
        return len(self.entries) + 1

    def numbers(self, items: Iterable[str]) -> list[int]:
        return [self._numbers.get(key(item), UNKNOWN) for item in items]
