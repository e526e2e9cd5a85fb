"""A verdict on each claim of the papers, from the recorded studies."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import PositiveFloat

from crossevent.core.settings import Settings, read_yaml, validate

CLAIMS = Path("docs/claims.yaml")
LEAST_SEEDS = 3
Test = Mapping[str, float]


class Claim(Settings):
    """That `row` scores higher than `over`, by the study's metric."""

    says: str
    study: str
    row: str
    over: str
    paper: PositiveFloat | None = None  # the lead, if the paper's text gives it


class Paper(Settings):
    page: str
    lacks: str  # what our setting lacks of the paper's
    claims: list[Claim]


def read_claims(root: Path) -> dict[str, Paper]:
    papers = read_yaml(root / CLAIMS)
    return {name: validate(Paper, each, str(CLAIMS), name) for name, each in papers.items()}


def lead(record: Mapping[str, Any], claim: Claim) -> Test | None:
    """The study may have compared the two rows either way round, or not at all."""

    def compared(row: str, other: str) -> Test | None:
        tests = record.get("baselines", {}).get(row, {}).get(other)
        if record.get("against", {}).get(row, record["compare_with"]) == other:
            tests = record["bootstrap"].get(row)
        found: Test | None = tests and tests[record["metric"]]
        return found

    if test := compared(claim.over, claim.row):
        return {"difference": -test["difference"], "low": -test["high"], "high": -test["low"]}
    return compared(claim.row, claim.over)


def verdict(record: Mapping[str, Any], claim: Claim) -> str:
    if (test := lead(record, claim)) is None:
        return "undecided: not run"
    if "stale" in record:
        return "undecided: stale"
    if min(len(record["signature"]["seeds"][row]) for row in (claim.row, claim.over)) < LEAST_SEEDS:
        return "undecided: too few seeds"
    if test["low"] > 0:
        return "confirmed"
    return "refuted here" if test["high"] < (claim.paper or 0) else "undecided"
