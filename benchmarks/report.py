"""The results as a metrics file, and as the marked sections of docs/speed.md."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from benchmarks.measure import Row

Results = Mapping[str, Mapping[str, Any]]  # by benchmark: its machine, and its `rows`
ARTICLES, DAY = 10_000_000, 86_400
LONG_ARTICLE = 1500  # characters: CEC's are brief


def stored(row: Row) -> dict[str, Any]:
    plain = {name: value for name, value in asdict(row).items() if value is not None}
    plain["figures"] = {name: round(value, 3) for name, value in row.figures.items()}
    if row.value is not None:
        plain["value"] = round(row.value, 2)
    return plain


def table(results: Results) -> str:
    lines = ["| Work | crossevent | Beside | Result |", "|---" * 4 + "|"]
    machines: dict[str, list[str]] = {}
    for name, result in results.items():
        machines.setdefault(_machine(result), []).append(f"`{name}`")
        for row in result["rows"]:
            value = f"{row['value']:g} {row['unit']}" if "value" in row else ""
            lines.append(f"| {row['work']} | {row['ours']} | {row['beside']} | {value} |")
    notes = [f"{', '.join(names)}: measured on {machine}." for machine, names in machines.items()]
    return "\n".join([*lines, "", *notes])


def ten_million(extract: Mapping[str, Any]) -> str:
    figures = extract["rows"][0]["figures"]
    lines = [
        f"At the rate of the table's first row, with each worker on {_machine(extract)}:",
        "",
        "| Characters an article | Articles an hour, each worker | Days for 1 worker | 16 | 128 |",
        "|---" * 5 + "|",
    ]
    average = round(figures["characters"] / figures["articles"])
    for length, note in ((average, ", as in CEC"), (LONG_ARTICLE, "")):
        seconds = length / figures["characters_per_second"]
        days = " | ".join(f"{ARTICLES * seconds / DAY / workers:,.1f}" for workers in (1, 16, 128))
        lines.append(f"| {length:,}{note} | {3600 / seconds:,.0f} | {days} |")
    return "\n".join(lines)


def filled(page: str, results: Results) -> str:
    sections = {"table": table(results)}
    if "extract" in results:
        sections["ten million"] = ten_million(results["extract"])
    for name, text in sections.items():
        opening, closing = f"<!-- {name} -->", f"<!-- end of {name} -->"
        marked = re.search(f"{opening}.*{closing}", page, re.DOTALL)
        if marked is None:
            raise ValueError(f"the page lacks {opening} and {closing}")
        page = page.replace(marked[0], f"{opening}\n{text}\n{closing}")
    return page


def _machine(result: Mapping[str, Any]) -> str:
    threads = f"{result['threads']} thread{'s' * (result['threads'] > 1)}"
    return f"{result['processor']}, {threads}, PyTorch {result['torch']}"
