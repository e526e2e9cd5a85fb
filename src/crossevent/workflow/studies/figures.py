"""A recorded study as a line chart."""

import io
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from crossevent.workflow.studies.tables import Record


def figure(record: Record) -> str:
    """SVG: each line's rows, by the mean of the study's metric."""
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
