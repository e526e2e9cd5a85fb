"""Writing a folder for brat: each text beside its `.ann`, and the `annotation.conf` for all."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from crossevent.core.document import Document, Span
from crossevent.core.errors import CrosseventError
from crossevent.core.files import replacing
from crossevent.corpora.formats.brat import ARGUMENT_TYPE, CONFIGURATION, SUFFIX, role_of
from crossevent.corpora.formats.columns import ARGUMENT_PREFIX, TRIGGER_PREFIX
from crossevent.corpora.formats.losses import Losses
from crossevent.corpora.formats.relations import COREFERENCE, graph_of

_LINE = re.compile(r"\S(?:[^\r\n\v\f\x1c-\x1e\x85\u2028\u2029]*\S)?")
_UNSAFE_FILE = re.compile(
    r"[^\w.#-]+|^\.|^(?=(?:con|prn|aux|nul|com\d|lpt\d|readme|licen[cs]e)(?:\.|$))", re.I
)


class _Labels:
    """Those that `annotation.conf` must declare."""

    def __init__(self) -> None:
        self.entities: set[str] = set()
        self.events: dict[str, set[str]] = defaultdict(set)


def write_folder(documents: Iterable[Document], folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CrosseventError(f"{folder} is not an empty folder; name a new one for brat's files")
    lost, labels, taken = Losses(), _Labels(), Counter[str]()
    with replacing(folder) as draft:
        draft.mkdir()
        for document in documents:
            stem = _stem(document.id, taken)
            lines = "".join(f"{line}\n" for line in _lines(document, labels, lost))
            (draft / f"{stem}.txt").write_bytes(document.text.encode())
            (draft / f"{stem}{SUFFIX}").write_bytes(lines.encode())
            lost.compare(document, Document(f"{stem}.txt", document.text))
        (draft / CONFIGURATION).write_bytes(_configuration(labels).encode())
    lost.report("brat cannot hold")


def _stem(name: str, taken: Counter[str]) -> str:
    """A file's name that no other has, on any system."""
    safe = _UNSAFE_FILE.sub("_", unicodedata.normalize("NFC", name.removesuffix(".txt")))
    stem = safe = safe.encode()[:180].decode(errors="ignore") or "_"
    while taken[stem.casefold()]:
        taken[safe.casefold()] += 1
        stem = f"{safe}_{taken[safe.casefold()]}"
    taken[stem.casefold()] += 1
    return stem


def _lines(document: Document, labels: _Labels, lost: Losses) -> Iterator[str]:
    spans, relations = graph_of(document, lost)

    def spelt(label: str) -> str:
        safe = re.sub(r"[\s:,]|[?*+]$", "_", label) or "_"
        lost["labels' spellings"] += safe != label
        return safe

    for number, span in enumerate(spans):
        is_trigger = span.label.startswith(TRIGGER_PREFIX)
        label = span.label.removeprefix(TRIGGER_PREFIX)
        label = spelt(re.sub(f"^{ARGUMENT_PREFIX}", ARGUMENT_TYPE, label))
        yield _mention(document.text, number + 1, label, span)
        if not is_trigger:
            labels.entities.add(label)
            continue
        cells, uses = [f"{label}:T{number + 1}"], Counter[str]()
        labels.events.setdefault(label, set())
        for _, target, kind in (
            r for r in relations if r.source == number and r.type != COREFERENCE
        ):
            role = spelt(kind)
            labels.events[label].add(role)
            uses[role] += 1
            lost["labels' spellings"] += role_of(role) != role
            repeat = uses[role] if uses[role] > 1 and not role[-1].isdigit() else ""
            cells.append(f"{role}{repeat}:T{target + 1}")
        yield f"E{number + 1}\t{' '.join(cells)}"
    for source, target, kind in relations:
        if kind == COREFERENCE:
            yield f"*\t{COREFERENCE} E{target + 1} E{source + 1}"


def _mention(text: str, number: int, label: str, span: Span) -> str:
    """A span stops at each line's end, and goes on in another piece."""
    pieces = [each.span() for each in _LINE.finditer(text, span.start, span.end)]
    offsets = ";".join(f"{start} {end}" for start, end in pieces or [(span.start, span.end)])
    return f"T{number}\t{label} {offsets}\t{' '.join(text[start:end] for start, end in pieces)}"


def _configuration(labels: _Labels) -> str:
    def roles(own: set[str]) -> str:
        return ", ".join(f"{r}{'?' if r[-1].isdigit() else '*'}:<ENTITY>" for r in sorted(own))

    lines = [
        "[entities]",
        *sorted(labels.entities),
        "[relations]",
        f"{COREFERENCE}\tArg1:<EVENT>, Arg2:<EVENT>, <REL-TYPE>:symmetric-transitive",
        "<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>",
        "[events]",
        *(f"{kind}\t{roles(own)}".rstrip() for kind, own in sorted(labels.events.items())),
        "[attributes]",
    ]
    return "".join(f"{line}\n" for line in lines)
