"""The manual's examples run, and what it names exists."""

import copy
import csv
import inspect
import io
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import replace
from functools import cache, reduce
from importlib import import_module
from operator import getitem
from pathlib import Path
from typing import get_args
from urllib.parse import parse_qs, unquote

import manual
import pytest
from conftest import ROOT, Project
from dvc.cli.parser import get_main_parser
from dvc.utils.hydra import get_hydra_sweeps, to_hydra_overrides
from manual import PAGES
from ruamel.yaml import YAML
from toy_heads import ENCODER, TRAINING, linked_markup

from crossevent import CrosseventError
from crossevent.components.building import Continuing, HeadsTraining
from crossevent.components.corpus import HeadsCorpus
from crossevent.components.model import Part
from crossevent.components.news_model.corpus import NewsCorpus
from crossevent.components.news_model.training import Finishing, Tuning
from crossevent.core.files import read_json
from crossevent.core.parameters import Resources
from crossevent.core.settings import validate
from crossevent.corpora.formats import read_documents, write_documents
from crossevent.serving.messages import Extraction, Search
from crossevent.workflow.pipeline import SYSTEMS, outputs, stages
from crossevent.workflow.sections import SECTIONS, TranslationSection
from crossevent.workflow.studies.plan import read_plan
from crossevent.workflow.studies.tables import read_record

PARAMETERS = YAML(typ="safe").load(ROOT / "params.yaml")
STAGES = dict(stages(YAML(typ="safe").load(ROOT / "dvc.yaml")))
SECTION_KINDS = {name: [kind] for name, kind in SECTIONS.items()}
SECTION_KINDS |= {
    "translation": [TranslationSection],
    "heads": [HeadsCorpus, HeadsTraining, Continuing],
}
SECTION_KINDS |= {"news_model": [NewsCorpus, Tuning, Finishing]}
# These train, download, or need a project, a GPU or Ray, so only their arguments are checked.
COSTLY = {"init", "upgrade", "study", "check-gpu", "fetch-parsers", "ray", "serve"}
NEEDS_A_MODEL = re.compile(
    r"crossevent extract|crossevent\.load|add_pipe|crossevent .* data/(?!sample|news)"
)

each_page = pytest.mark.parametrize("page", PAGES, ids=manual.name)


def examples(language):
    return [
        pytest.param(code, id=place, marks=[pytest.mark.sample] * bool(NEEDS_A_MODEL.search(code)))
        for page in PAGES
        for place, code in manual.blocks(page, language).items()
    ]


@pytest.fixture(scope="module")
def named_files(tmp_path_factory):
    """The files that the examples name, made from the sample."""
    folder = tmp_path_factory.mktemp("named")
    chinese = read_documents(ROOT / "data/sample/zh/reports.markup")[:8]
    english = read_documents(ROOT / "data/sample/en/reports.markup")[:2]
    text = next(each for each in chinese if each.entities).text
    for name in ("my-corpus", "articles", "studies"):
        (folder / name).mkdir()
    for name in ("article.txt", "articles/a.txt", "articles/b.txt"):
        (folder / name).write_text(text, encoding="utf-8")
    with (folder / "news.csv").open("w", encoding="utf-8", newline="") as table:
        csv.writer(table).writerows([("url", "body"), ("a", text)])
    for name, documents, format in [
        ("my-corpus/articles.jsonl", chinese, None),
        ("gold.jsonl", chinese, None),
        ("predicted.jsonl", [replace(each, entities=()) for each in chinese], None),
        ("train.txt", chinese, "columns"),
        ("events.jsonl", english, None),
    ]:
        write_documents(documents, folder / name, format)
    shutil.copy(ROOT / "params.yaml", folder)
    shutil.copytree(ROOT / "studies", folder / "studies", dirs_exist_ok=True)
    for path, plan in plans_shown().items():
        (folder / path).write_text(plan, encoding="utf-8")
    return folder


@pytest.fixture
def scratch(named_files, tmp_path, monkeypatch):
    shutil.copytree(named_files, tmp_path, dirs_exist_ok=True)
    (tmp_path / "data").symlink_to(ROOT / "data")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def plans_shown():
    shown = (code for page in PAGES for code in manual.blocks(page, "yaml").values())
    return {code.split()[1]: code for code in shown if code.startswith("# studies/")}


@pytest.mark.parametrize("script", examples("sh"))
def test_a_shell_example_runs(script, scratch, cli, monkeypatch):
    for pipeline in manual.pipelines(script):
        output = ""
        for program, *arguments in pipeline:
            if program == "crossevent" and COSTLY.isdisjoint(arguments):
                monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(output.encode())))
                status, output, error = cli(*arguments)
                assert status == 0, error
            elif len(pipeline) > 1:
                command = [program, *arguments]
                output = subprocess.check_output(command, input=output, encoding="utf-8")
            else:
                check_without_running(program, arguments, cli, monkeypatch)


def check_without_running(program, arguments, cli, monkeypatch):
    if program == "crossevent":
        with monkeypatch.context() as patch:
            patch.setattr("crossevent.cli.main.exit_status", lambda run: 0)
            status, _, error = cli(*arguments)
        assert status == 0, error
        assert arguments[0] != "study" or Path("studies", f"{arguments[1]}.yaml").is_file()
    elif program == "dvc":
        check_dvc(dvc_parser().parse_args(arguments))
    elif program == "make":
        assert f"\n{arguments[0]}:" in (ROOT / "Makefile").read_text(encoding="utf-8")
    elif program == "pip":
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        extras = re.fullmatch(r"\.(?:\[(.+)\])?", arguments[1])[1] or "dev"
        assert arguments[0] == "install"
        assert project["optional-dependencies"].keys() >= set(extras.split(","))
    elif program == "python":
        with monkeypatch.context() as patch:
            module = import_module(f"{arguments[1]}.__main__")
            patch.setattr(module, "exit_status", lambda run: 0)
            patch.setattr(sys, "argv", arguments[1:])
            assert module.main() == 0
    elif program == "curl":
        path, _, query = arguments[0].removeprefix("http://127.0.0.1:8000").partition("?")
        assert path in ("/extract", "/articles", "/clusters")
        assert parse_qs(query).keys() <= Search.model_fields.keys()
        assert query or Extraction.model_validate_json(arguments[arguments.index("-d") + 1])
    elif program == "cat":
        assert arguments[0] in {path for stage in STAGES.values() for path in outputs(stage)}
    else:
        assert program in ("cd", "cp", "git", "rm"), f"nothing checks {program}"


dvc_parser = cache(get_main_parser)


def check_dvc(options):
    assert set(getattr(options, "targets", None) or ()) <= STAGES.keys()
    for sweep in get_hydra_sweeps({"params.yaml": getattr(options, "set_param", [])}):
        values, keys = copy.deepcopy(PARAMETERS), []
        for override in to_hydra_overrides(sweep["params.yaml"]):
            *parents, last = override.key_or_group.split(".")
            holder = reduce(getitem, parents, values)
            assert (last in holder) != override.is_add(), override.input_line
            holder[last] = override.value()
            keys.append(override.key_or_group)
        for key in keys:
            check_value(values, key)


def check_value(values, key):
    """With the settings class of its whole section."""
    section = key.partition(".")[0]
    if section == "resources":
        assert values[key] in get_args(Resources)
        return
    kinds = SECTION_KINDS[section]
    assert any(key.split(".")[1] in kind.model_fields for kind in kinds), f"no stage reads {key}"
    for kind in kinds:
        own = {k: v for k, v in (values | values[section]).items() if k in kind.model_fields}
        validate(kind, own, "the example", section)


@pytest.mark.parametrize(
    "command",
    [
        "dvc exp run score_argumnts",
        "dvc exp run -S arguments.adversary.epsilom=0",
        "dvc exp run --queue -S arguments.adversary.epsilon=0,-1",
        "dvc exp run -S resources=mine",
        "dvc exp run -S heads.corpora=mine",
        "dvc exp run view_extraction",
        "crossevent study arguments --gpu-count 2",
        "make everything",
    ],
)
def test_a_stale_command_is_caught(command, cli, monkeypatch):
    program, *arguments = command.split()
    with pytest.raises((AssertionError, CrosseventError)):
        check_without_running(program, arguments, cli, monkeypatch)


@pytest.mark.parametrize("code", examples("python"))
def test_a_python_example_runs(code, scratch):
    exec(code, {})


def test_the_plan_shown_is_a_study(scratch):
    [path] = plans_shown()
    assert read_plan(scratch, Path(path).stem).section == "arguments"


@pytest.mark.slow
def test_the_walk_through_goes_from_files_to_a_model_in_use(tmp_path):
    """Its four steps in a real shell, with a tiny encoder in place of the default."""
    (tmp_path / "my-corpus").mkdir()
    (tmp_path / "my-corpus/articles.markup").write_text(linked_markup(40), encoding="utf-8")
    start, project = Project(tmp_path), Project(tmp_path / "my-project")
    first, *rest, _papers = manual.blocks(ROOT / "docs/own-corpus.md", "sh").values()
    start.run("bash", "-ec", re.sub(r"(?m)^pip .*", "", first))
    (project.root / "article.txt").write_text("昨天，货车起火，在合肥，仓库突然爆炸。", "utf-8")
    quick = {f"parts__own_{kind}__training": dict(TRAINING) for kind in get_args(Part)}
    quick |= {f"parts__own_{kind}__model__hidden_size": 16 for kind in get_args(Part)}
    project.set("heads", encoder=ENCODER.model_dump(), **quick)
    for script in rest:
        project.run("bash", "-ec", script)
    scores = read_json(project.root / "metrics/heads.json")
    assert scores["own_events"]["sources"]["own"]["test"]["triggers_f1"] > 50
    (found,) = read_documents(project.root / "found.jsonl")
    assert found.entities and found.events
    assert (project.root / "errors.html").is_file()


@each_page
def test_links_lead_somewhere(page):
    for link in manual.links(page):
        if not link.startswith("https://"):
            path, _, anchor = unquote(link).partition("#")
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), link
            assert not anchor or anchor in manual.anchors(target), link


def test_the_readme_leads_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in manual.links(ROOT / "README.md")}
    assert set(PAGES[1:]) <= linked


def test_the_reference_has_every_command_and_flag_and_no_other(cli):
    def commands(*words):
        text = cli(*words, "--help")[1]
        yield words, set(re.findall(r"(?<![\w-])--[a-z][\w-]*", text))
        for word in re.findall(r"(?m)^    ([a-z][\w-]*)(?:  |$)", text):
            yield from commands(*words, word)

    page = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    flags = dict(commands())
    assert ("score", "spans") in flags
    assert [words for words in flags if f"\ncrossevent {' '.join(words)}" not in page] == []
    assert set(re.findall(r"(?<![\w-])--[a-z][\w-]*", page)) == set().union(*flags.values())


def test_the_reference_gives_the_true_arguments_of_each_python_name():
    for row in manual.rows(ROOT / "docs/reference.md"):
        if "Name" in row:
            dotted, _, listed = manual.quoted(row["Name"])[0].partition("(")
            module, _, name = dotted.rpartition(".")
            found = getattr(import_module(module), name)
            if listed:
                names = re.findall(r"(?:^|, )(\w+)", listed)
                assert names == list(inspect.signature(found).parameters), dotted


@each_page
def test_the_parameters_and_stages_named_exist(page):
    sections = "|".join(SYSTEMS)
    for code in manual.inline_code(page):
        key = re.match(r"(?:-S )?((\w+)(\.[\w-]+)+)(?:$|[=:])", code)
        if key and key[2] in PARAMETERS and not key[3].endswith((".json", ".yaml", ".md")):
            reduce(getitem, key[1].split("."), PARAMETERS)
        if re.fullmatch(rf"[a-z]+_({sections})", code) and code != "unlinked_arguments":
            assert code in STAGES


def test_the_list_of_systems_is_the_pipelines():
    rows = (row for row in manual.rows(ROOT / "docs/experiments.md") if "Last stage" in row)
    assert {row["Section"].strip("`"): row["Last stage"].strip("`") for row in rows} == SYSTEMS


def test_the_list_of_packages_is_in_the_order_that_imports_keep():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    rows = [row for row in manual.rows(ROOT / "docs/architecture.md") if "Package" in row]
    listed = [set(manual.quoted(row["Package"])) for row in reversed(rows)]
    assert listed == [set(layer.split(" | ")) for layer in layers]


def test_the_readmes_headlines_are_the_recorded_ones():
    rows = [row for row in manual.rows(ROOT / "README.md") if "Study" in row]
    assert len(rows) == 4
    for row in rows:
        [study], [metric] = manual.quoted(row["Study"]), manual.quoted(row["Metric"])
        means = {name: own[metric] for name, own in read_record(ROOT, study)["mean"].items()}
        [papers], highest = manual.quoted(row["The paper's system"]), max(means, key=means.get)
        assert row["The paper's system"] == f"`{papers}` {means[papers]:.1f}"
        assert row["Our highest"] == f"`{highest}` {means[highest]:.1f}"
