"""A study's plan, `studies/NAME.yaml`, and the experiments that it expands to."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, NonNegativeInt, model_validator

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import Settings, read_yaml, suggestion, validate
from crossevent.corpora.datasets.splits import FOLDS
from crossevent.scoring.counts import is_f1
from crossevent.workflow.sections import SECTIONS

Value = str | int | float | bool | None
UNTRAINED = "extraction"  # the section that only scores a model, and so has no seeds
ON_A_MODEL = (UNTRAINED, "own_types", "merging")  # their key `model` names an extractor
NEWS_MODEL = "news_model"  # its studies end with the joint training, which is scored on dev


def _distinct(seeds: list[int]) -> list[int]:
    if not seeds or len(set(seeds)) < len(seeds):
        raise ValueError("give at least one seed, and none twice")
    return seeds


def _known_section(name: str) -> str:
    if name not in SECTIONS:
        raise ValueError(f'"{name}" is not one of {", ".join(SECTIONS)}')
    return name


Seeds = Annotated[list[NonNegativeInt], AfterValidator(_distinct)]


class Row(Settings):
    set: dict[str, Value] = Field(default_factory=dict)
    seeds: Seeds | None = None
    compare_with: str | None = None
    baselines: list[str] = Field(default_factory=list)
    paper_difference: float | None = None


class Figure(Settings):
    x_label: str
    x: list[str]
    lines: dict[str, list[str]]  # a row for each of `x`


class Experiment(NamedTuple):
    row: str
    name: str  # of the row and the seed; folds share it
    overrides: dict[str, Value]


class Plan(Settings):
    section: Annotated[str, AfterValidator(_known_section)]
    metric: str | None = None
    compare_with: str | None = None
    columns: list[str] = Field(default_factory=list)
    seeds: Seeds | None = None
    split: Literal["dev", "test"] = "test"
    folds: bool = False
    set: dict[str, Value] = Field(default_factory=dict)
    rows: dict[Annotated[str, Field(pattern=r"^\w[\w-]*$")], Row]
    figure: Figure | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for other in (self.compare_with, *map(self.against, self.rows)):
            if other is not None and other not in self.rows:
                raise ValueError(f'compare_with is "{other}", which is not a row')
        for name, row in self.rows.items():
            if strays := [other for other in row.baselines if other not in self.rows]:
                raise ValueError(f'the baseline "{strays[0]}" of "{name}" is not a row')
        if self.folds and self.section != "coreference":
            raise ValueError("only coreference has folds")
        if self.metric is None and (self.figure or any(map(self.against, self.rows))):
            raise ValueError("metric is missing, which compare_with and figure need")
        if self.metric and not is_f1(self.metric):
            raise ValueError(f'metric is "{self.metric}", but rows are compared by an F1')
        if self.section != UNTRAINED and self.seeds is None:
            raise ValueError("seeds is missing")
        if self.section == UNTRAINED and any(map(self.seeds_of, self.rows)):
            raise ValueError(f"{UNTRAINED} trains nothing, so it has no seeds; leave them out")
        if self.figure:
            for line, rows in self.figure.lines.items():
                if len(rows) != len(self.figure.x) or set(rows) - self.rows.keys():
                    raise ValueError(f'the line "{line}" must name a row for each of figure.x')
        return self

    def named_metrics(self) -> list[str]:
        return [*([self.metric] if self.metric else []), *self.columns]

    def seeds_of(self, row: str) -> list[int]:
        return self.rows[row].seeds or self.seeds or []

    def against(self, row: str) -> str | None:
        return self.rows[row].compare_with or self.compare_with

    def overrides(self, row: str) -> dict[str, Value]:
        return self.set | self.rows[row].set

    def experiments(self) -> Iterator[Experiment]:
        """One for each row, seed and fold, in that order."""
        folds = [{f"{self.section}.fold": n + 1} for n in range(FOLDS)] if self.folds else [{}]
        for row in self.rows:
            seeds = {f"{row}-{n}": {f"{self.section}.training.seed": n} for n in self.seeds_of(row)}
            for (name, seed), fold in product((seeds or {row: {}}).items(), folds):
                yield Experiment(row, name, {**self.overrides(row), **seed, **fold})


def read_plan(root: Path, name: str) -> Plan:
    path = Path("studies", f"{name}.yaml")
    known = sorted(file.stem for file in (root / "studies").glob("*.yaml"))
    if name not in known:
        hint = f"choose from {', '.join(known)}" if known else "run this in the project's folder"
        raise CrosseventError(f"there is no {path}; {hint}")
    plan = validate(Plan, read_yaml(root / path), str(path))
    for row in plan.rows:  # validate every row before any is trained
        values = parameters(root, plan, row)
        if plan.seeds:
            values["training"]["seed"] = plan.seeds[0]
        validate(SECTIONS[plan.section], values, f'{path}, row "{row}"', plan.section)
    return plan


def parameters(root: Path, plan: Plan, row: str) -> dict[str, Any]:
    """A row's section of `params.yaml` and the sections that it uses, without the seed."""
    values = read_yaml(root / "params.yaml")
    unseeded = {f"{plan.section}.training.seed": None} if plan.seeds else {}
    for key, value in (unseeded | plan.overrides(row)).items():
        holder = values
        parts = key.split(".")
        for depth, part in enumerate(parts, start=1):
            if not isinstance(holder, dict) or part not in holder:
                hint = suggestion(part, list(holder)) if isinstance(holder, dict) else ""
                raise CrosseventError(f'row "{row}" sets {key}, which params.yaml lacks{hint}')
            if depth == len(parts):
                holder[part] = value
            holder = holder[part]
    section: dict[str, Any] = values[plan.section]
    if plan.section == NEWS_MODEL:
        section = {key: section[key] for key in section if key in SECTIONS[NEWS_MODEL].model_fields}
    if plan.seeds and section["training"].pop("seed") is not None:
        raise CrosseventError(f'row "{row}" sets the seed; list it under seeds instead')
    return section | {
        key: values[key] for key in SECTIONS[plan.section].model_fields if key in values
    }
