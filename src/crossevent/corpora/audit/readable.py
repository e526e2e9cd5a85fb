"""A report as text. Words come last on a line, so that wide characters misalign no column."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from crossevent.core.document import LAYERS
from crossevent.corpora.audit.findings import KINDS, Case
from crossevent.corpora.audit.report import Report

EXAMPLES = 3
MOST_NOTES = 20
LONGEST_QUOTE, LONGEST_DETAIL = 60, 160


def readable(report: Report, examples: int = EXAMPLES) -> str:
    """`examples` is how many cases to show for each finding and layer."""
    sections = [
        _heading(report),
        ["Skipped as malformed:", *(f"  {f}" for f in report.skipped)] if report.skipped else [],
        _sizes(report),
        *_labels(report),
        summary(report),
        *_examples(report, examples),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"


def summary(report: Report) -> list[str]:
    """A row for each finding that has a case, and under it one for each layer."""
    rows = []
    for kind, meaning in KINDS.items():
        findings = [split.findings[kind] for split in report.splits.values()]
        if not any(counts := [finding.count for finding in findings]):
            continue
        rows.append(_row([*counts, sum(counts)], meaning))
        layers = {layer: [finding.layers[layer] for finding in findings] for layer in LAYERS}
        layers = {layer: row for layer, row in layers.items() if any(row)}
        if [*layers.values()] != [counts]:
            rows += [_row([*row, sum(row)], f"  {layer}") for layer, row in layers.items()]
        elif not meaning.startswith(tuple(layers)):
            rows[-1] += f" (all {next(iter(layers))})"
    return [_row([*report.splits, "total"], "FINDINGS"), *rows] if rows else ["No findings."]


def _heading(report: Report) -> list[str]:
    notes = report.notes
    if len(notes) > MOST_NOTES:  # keep the last notes, which say how it was split
        half, hidden = MOST_NOTES // 2, len(notes) - MOST_NOTES
        notes = [*notes[:half], f"... and {hidden:,} more, which --json lists", *notes[-half:]]
    return [f"Audit of {report.corpus}", *(f"  {note}" for note in notes)]


def _sizes(report: Report) -> list[str]:
    rows = [_row([*report.splits, "total"], "SIZES")]
    for name in next(iter(report.splits.values())).sizes:
        counts = [split.sizes[name] for split in report.splits.values()]
        if any(counts) or name == "documents":
            whole = max(counts) if name == "longest_sentence" else sum(counts)
            rows.append(_row([*counts, whole], name.replace("_", " ")))
    return rows


def _labels(report: Report) -> Iterator[list[str]]:
    splits = report.splits.values()
    for layer in LAYERS:
        if totals := sum((Counter(split.labels[layer]) for split in splits), Counter[str]()):
            rows = [_row([*report.splits, "total"], layer.upper())]
            for label, total in totals.most_common():
                # A stray space makes a label of its own, and must show.
                shown = label if label and label == label.strip() else repr(label)
                rows.append(_row([*(s.labels[layer].get(label, 0) for s in splits), total], shown))
            lengths = [split.lengths[layer] or {} for split in splits]
            for name in max(lengths, key=len):
                cells = [percentiles.get(name, "") for percentiles in lengths]
                rows.append(_row([*cells, ""], f"(length in characters: {name})"))
            yield rows


def _examples(report: Report, most: int) -> Iterator[list[str]]:
    explained: set[tuple[str, str, int, int]] = set()
    for kind, meaning in KINDS.items():
        lines = [_line(*each) for layer in LAYERS for each in _varied(report, kind, layer)[:most]]
        # A repeated text falls under several findings, but is shown only under the first.
        texts = {(s, c.document, c.start, c.end): c for s, c in _varied(report, kind, None)}
        lines += [_line(at[0], case) for at, case in texts.items() if at not in explained][:most]
        explained.update(texts)
        if lines:
            yield [f"{kind}: {meaning}", *lines]


def _varied(report: Report, kind: str, layer: str | None) -> list[tuple[str, Case]]:
    """Cases interleaved across splits, and ordered so that labels or texts repeat last."""
    by_split = (
        [(split, case) for case in audited.findings[kind].cases if case.layer == layer]
        for split, audited in reversed(report.splits.items())
    )
    uses: Counter[str] = Counter()

    def occurrence(each: tuple[str, Case]) -> int:
        uses[name := each[1].label or each[1].text] += 1
        return uses[name]

    return sorted((each for row in zip_longest(*by_split) for each in row if each), key=occurrence)


def _line(split: str, case: Case) -> str:
    words = [split, case.document, f"{case.start}-{case.end}", case.layer, case.label]
    detail = f": {_shortened(case.detail, LONGEST_DETAIL)}" if case.detail else ""
    return f"  {'  '.join(filter(None, words))}  {_shortened(case.text, LONGEST_QUOTE)!r}{detail}"


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length // 2]}…{text[-length // 2 :]}"


def _row(cells: Sequence[int | str], name: str) -> str:
    return " ".join(f"{c:>10,}" if isinstance(c, int) else f"{c:>10}" for c in cells) + f"  {name}"
