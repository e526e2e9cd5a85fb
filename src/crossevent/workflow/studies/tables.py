"""Recorded studies as Markdown tables and charts, kept up to date inside the docs.

A page asks for a table with the lines `<!-- study NAME -->` and `<!-- end -->`. With
`<!-- study NAME: full best -->` it gets only those rows, and no comparison. `<!-- claims -->` asks
for the verdicts on the papers.
"""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from crossevent.core.errors import CrosseventError
from crossevent.core.files import read_json, write_text
from crossevent.scoring.counts import is_f1
from crossevent.workflow.studies.claims import lead, read_claims, verdict

Record = dict[str, Any]
_LEAD = ("difference", "low", "high")


def record_path(root: Path, name: str) -> Path:
    return root / "metrics" / "studies" / f"{name}.json"


def read_record(root: Path, name: str) -> Record:
    path = record_path(root, name)
    if not path.is_file():
        raise CrosseventError(f"{path} does not exist; run `crossevent study {name}`")
    record: Record = read_json(path)
    return record


_PLACE = re.compile(
    r"^(<!-- study ([\w.-]+)(?:: ([^>]+))? -->\n)(?:(?:(?!<!-- ).)*^(<!-- end -->))?", re.S | re.M
)
_CLAIMS = re.compile(r"^(<!-- claims -->\n)(?:(?!<!-- ).)*^(<!-- end -->)", re.S | re.M)


def table(record: Record, only: Sequence[str] = ()) -> str:
    if unknown := set(only) - set(record["rows"]):
        raise CrosseventError(f'a page asks for the row "{min(unknown)}", which the study lacks')
    every_f1 = dict.fromkeys(n for means in record["mean"].values() for n in means if is_f1(n))
    rows, metrics = list(only or record["rows"]), list(record.get("columns", every_f1))
    metric, papers = record["metric"], record["paper_difference"]
    against = record.get("against")
    notes = {row: seeds[0] for row, seeds in record.get("notes", {}).items()}
    has_seeds = any(record["signature"]["seeds"].values())
    has_translator = any("translator" in note for note in notes.values())
    if only and has_translator:
        metrics = metrics[:2]  # the two averages
    header = ["Row", *["Seeds"] * has_seeds, *["Translator"] * has_translator]
    header += [f"`{name}`" for name in metrics]
    if not only and (against or record["compare_with"]):
        other = "another row" if against else f"`{record['compare_with']}`"
        header += [f"`{metric}` against {other}", "95% interval", "p"]
        header += ["The paper's difference"] if papers else []
    lines = []
    for row in rows:
        cells = [f"`{row}`"]
        cells += [str(max(map(len, record["rows"][row].values())))] if has_seeds else []
        cells += [_translator(notes[row])] if has_translator else []
        cells += [_score(record, row, name) for name in metrics]
        cells += _comparison(record["bootstrap"].get(row, {}).get(metric))
        cells[-3] += f" on `{against[row]}`" if against and cells[-3] else ""
        cells.append(_signed(papers[row]) if row in papers else "")
        lines.append(cells[: len(header)])
    text = _markdown(header, lines)
    if not only and "baselines" in record:
        text += f"\n\n{_leads(record, metrics)}"
    for labels in sorted({note["labels"] for note in notes.values() if "labels" in note}):
        text += f"\n\nThe chains that these scores rest on are {labels}."
    golds = {row: notes[row]["gold"] for row in rows if "gold" in notes.get(row, {})}
    for note in dict.fromkeys(golds.values()):
        text += f"\n\n{', '.join(f'`{row}`' for row in golds if golds[row] == note)}: {note}"
    if reason := record.get("stale"):  # recording it again clears this
        text += f"\n\n**Stale:** {reason}"
    if only:
        return text
    signature = record["signature"]
    commit = re.sub(r"(?<=^\w{10})\w+", "", signature["commit"])
    return f"{text}\n\nScores on {record['split']} data; commit `{commit}`; {signature['device']}."


def with_tables(root: Path, page: str, name: str | None = None) -> str:
    """The page with the tables of one study, or of all, as they are recorded."""

    def fill(place: re.Match[str]) -> str:
        if name not in (None, place[2]):
            return place[0]
        if not place[4]:
            raise CrosseventError(f"a page has {place[1].strip()} with no <!-- end --> after it")
        rows = (place[3] or "").split()
        return f"{place[1]}{table(read_record(root, place[2]), rows)}\n{place[4]}"

    return _CLAIMS.sub(lambda p: f"{p[1]}{claims_table(root)}\n{p[2]}", _PLACE.sub(fill, page))


def claims_table(root: Path) -> str:
    papers, lines = read_claims(root), []
    for name, paper in papers.items():
        for claim in paper.claims:
            record = read_record(root, claim.study)
            test = lead(record, claim) or {}
            ours = "{} ({} to {})".format(*(_signed(test[k]) for k in _LEAD)) if test else ""
            rows = f"`{claim.study}`: `{claim.row}` over `{claim.over}`"
            theirs = _signed(claim.paper) if claim.paper else "not in our copy"
            lines.append([name, claim.says, rows, theirs, ours, verdict(record, claim)])
    header = ["Paper", "Claim", "Study and rows", "The paper's lead", "Ours (95% interval)"]
    lacks = [f"- [{name}]({each.page}): {each.lacks}" for name, each in papers.items()]
    listed = _markdown([*header, "Verdict"], lines, figures=range(3, 5))
    return "\n".join([listed, "", "What our setting lacks:", "", *lacks])


def figure(record: Record) -> str:
    """SVG: each line's rows, by the mean of the study's metric."""
    from matplotlib import rc_context  # slow to import, and few studies have a figure
    from matplotlib.figure import Figure

    plan, metric, drawing = record["figure"], record["metric"], io.StringIO()
    # Fixed ids and no date, so that the same record gives the same file.
    with rc_context({"svg.hashsalt": "", "svg.fonttype": "none", "text.parse_math": False}):
        page = Figure(figsize=(6, 3.6), layout="constrained")
        axes = page.subplots()
        for name, rows in plan["lines"].items():
            axes.plot(plan["x"], [record["mean"][row][metric] for row in rows], "o-", label=name)
        axes.set(xlabel=plan["x_label"], ylabel=f"{metric} on {record['split']} data")
        axes.grid(axis="y", alpha=0.3)
        axes.legend()
        page.savefig(drawing, format="svg", metadata={"Date": None, "Creator": None})
    return drawing.getvalue()


def figure_path(root: Path, name: str) -> Path:
    return root / "docs" / "figures" / f"{name}.svg"


def pages(root: Path) -> list[Path]:
    return sorted([*root.glob("README.md"), *root.glob("docs/**/*.md")])


def refresh_docs(root: Path, name: str) -> None:
    for path in pages(root):
        page = path.read_text(encoding="utf-8")
        if (fresh := with_tables(root, page, name)) != page:
            write_text(path, fresh)
    if "figure" in (record := read_record(root, name)):
        write_text(figure_path(root, name), figure(record))


def _markdown(header: list[str], lines: list[list[str]], figures: range | None = None) -> str:
    """`figures` are the columns that align right: by default all but the first."""
    columns = range(len(header))
    rule = ["---:" if column in (figures or columns[1:]) else "---" for column in columns]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, rule, *lines))


def _leads(record: Record, metrics: list[str]) -> str:
    """Each row's lead over each of its baselines, in the metrics where the two differ."""
    pairs = {
        f"`{row}` over `{other}`": {n: t for n, t in tests.items() if t["low"] or t["high"]}
        for row, baselines in record["baselines"].items()
        for other, tests in baselines.items()
    }
    metrics = [name for name in metrics if any(name in tests for tests in pairs.values())]
    lines = [
        [pair, *("{} ({})".format(*_comparison(tests[n])) if n in tests else "" for n in metrics)]
        for pair, tests in pairs.items()
    ]
    return _markdown(["Lead (95% interval)", *(f"`{name}`" for name in metrics)], lines)


def _translator(notes: dict[str, Any]) -> str:
    glossed = notes["triggers"]["corpus"]["glossed"]
    share = f" ({glossed:.0f}% glossed)" if glossed >= 0.5 and notes["translator"] != "none" else ""
    return f"{notes['translator']}{share}"


def _score(record: Record, row: str, metric: str) -> str:
    if metric not in record["mean"][row]:
        return ""
    deviation = record["deviation"][row].get(metric)
    spread = "" if deviation is None else f" ± {deviation:.1f}"
    return f"{record['mean'][row][metric]:.1f}{spread}"


def _comparison(test: dict[str, float] | None) -> list[str]:
    if test is None:
        return ["", "", ""]
    p = "< 0.001" if test["p"] < 0.001 else f"{test['p']:.3f}"
    return [_signed(test["difference"]), f"{_signed(test['low'])} to {_signed(test['high'])}", p]


def _signed(value: float) -> str:
    return f"{value:+.1f}".replace("-", "−")
