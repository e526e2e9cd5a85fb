import json
import os
import re
import shutil
import tomllib
from contextlib import chdir
from functools import reduce
from importlib.metadata import version
from operator import getitem

import pytest
from conftest import ROOT, STORED, Project
from test_stages import expanded
from toy_pipeline import leaves

from crossevent.components.building import HeadsTraining
from crossevent.core.settings import read_yaml
from crossevent.workflow.pipeline import SYSTEMS, outputs
from crossevent.workflow.project import create_project
from crossevent.workflow.template import CARRIED, VERSION_FILE, VERSION_OUTPUT


@pytest.fixture
def git_config(tmp_path, monkeypatch):
    """The only Git settings, which name no author."""
    file = tmp_path / "gitconfig"
    file.write_text("[user]\nuseConfigOnly = true\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(file))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    for name in ("AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"):
        monkeypatch.delenv(f"GIT_{name}", raising=False)
    return file


def stages(root):
    return expanded(read_yaml(root / "dvc.yaml"))


def test_a_project_has_this_pipeline_and_no_python(cli, tmp_path, git_config):
    root = tmp_path / "my project"
    status, out, _ = cli("init", root)
    assert status == 0 and f"cd '{root}'" in out and out.endswith("dvc repro\n")
    assert Project(root).run("git", "status", "--porcelain", "--ignored").stdout == ""
    assert Project(root).run("dvc", "config", "core.analytics").stdout.strip() == "false"
    assert not list(root.rglob("*.py"))
    assert read_yaml(root / "params.yaml") == read_yaml(ROOT / "params.yaml")
    assert read_yaml(root / "dvc.yaml")["plots"] == read_yaml(ROOT / "dvc.yaml")["plots"]
    new, old = stages(root), stages(ROOT)
    assert list(new) == ["record_version", *old]
    for name, stage in old.items():
        if "deps" in stage:
            data = [path for path in stage["deps"] if not path.startswith(("src/", "stages/"))]
            stage["deps"] = [*data, VERSION_OUTPUT if "prepare_" in name else VERSION_FILE]
        assert new[name] == stage | {"cmd": stage["cmd"].replace("stages.", "crossevent.workflow ")}


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_systems_project_holds_all_that_it_reads_and_no_more(system, cli, tmp_path):
    root = tmp_path / "project"
    assert cli("init", root, "--system", system)[0] == 0
    found, settings = stages(root), read_yaml(root / "params.yaml")
    assert [name for name in found if name in SYSTEMS.values()] == [SYSTEMS[system]]
    assert found[SYSTEMS[system]]["metrics"]
    assert ("train_translator@en_zh" in found) == (system in ("coreference", "translation"))
    assert settings.keys() - {system} <= {"resources", "links", "translation"}
    made = {path for stage in found.values() for path in outputs(stage)}
    for stage in found.values():
        for key in stage.get("params", ()):
            reduce(getitem, key.split("."), settings)
        for path in stage.get("deps", ()):
            if path.startswith("${"):
                path = reduce(getitem, path[2:-1].split("."), settings)
            assert path in stage["cmd"].split() or (root / path).exists() != (path in made), path
    written = sorted(path for path in made if path.startswith("data/"))
    assert Project(root).run("git", "check-ignore", *written).stdout.split() == written
    assert {read_yaml(file)["section"] for file in root.glob("studies/*")} <= {system}
    assert cli_in(root, cli, "upgrade") == (0, "The project is up to date.\n", "")


def cli_in(folder, cli, *arguments):
    with chdir(folder):
        return cli(*arguments)


def test_a_later_crossevent_reruns_the_stages(project, tmp_path):
    assert (project.root / VERSION_FILE).read_text().split()[0] == version("crossevent")
    later = tmp_path / "later" / "crossevent-99.dist-info"
    later.mkdir(parents=True)
    (later / "METADATA").write_text("Name: crossevent\nVersion: 99\n")
    paths = [str(later.parent), *filter(None, [project.environment.get("PYTHONPATH")])]
    project.environment["PYTHONPATH"] = os.pathsep.join(paths)
    assert project.stages_run("repro", "encode_arguments") == [
        "prepare_arguments",
        "encode_arguments",
    ]


@pytest.fixture
def first_release(tmp_path):
    """As its `crossevent init` laid it out, less the bundled data."""
    shutil.unpack_archive(STORED / "project-1.tar.xz", tmp_path / "old", filter="data")
    project = Project(tmp_path / "old")
    project.run("git", "init", "--quiet")
    project.commit()
    return project


def test_the_first_releases_project_runs_after_an_upgrade(first_release, trained_project, cli):
    first_release.use_toy_arguments()
    status, out, _ = cli_in(first_release.root, cli, "upgrade")
    assert status == 0 and out.startswith("Upgraded")
    assert not (first_release.root / "stages").exists()
    first_release.run("dvc", "repro", "score_arguments")
    old, new = (p.root / "metrics/arguments.json" for p in (first_release, trained_project))
    assert old.read_text() == new.read_text()


def test_an_upgrade_keeps_settings_edited_scripts_and_the_users_stages(
    first_release, cli, tmp_path
):
    root = first_release.root
    first_release.set(path="语料", adversary__epsilon=4, training__optimiser="sgd")
    first_release.set("heads", parts__names__sources={"news-en": 1, "uner-zh": 2})
    own = {"cmd": "python report.py ${report.title}", "deps": ["metrics/arguments.json"]}
    pipeline = read_yaml(root / "dvc.yaml")
    pipeline["stages"]["report"] = own
    pipeline["plots"].append("report.csv")
    (root / "dvc.yaml").write_text(before := json.dumps(pipeline))
    (root / "dvc.lock").write_text("schema: '2.0'\nstages:\n  audit_arguments: {}\n  report: {}\n")
    for name, change in {
        "params.yaml": lambda text: f"\ufeff{text}report: {{title: Mine}}\n".replace("\n", "\r\n"),
        "stages/score_arguments.py": lambda text: f"{text}print('mine')\n",
        "stages/audit.py": lambda text: text.replace("\n", "\r\n"),
        "studies/arguments.yaml": lambda text: f"# mine\n{text}",
    }.items():
        (root / name).write_bytes(change((root / name).read_text("utf-8")).encode())
    (root / "stages/mine.py").write_text("print('mine')\n")
    settings = dict(leaves(read_yaml(root / "params.yaml")))

    status, _, err = cli_in(root, cli, "upgrade")
    assert status == 0 and "score_arguments.py, which you edited" in err
    assert sorted(file.name for file in root.glob("stages/*")) == ["mine.py", "score_arguments.py"]
    for name in ("stages/score_arguments.py", "studies/arguments.yaml"):
        assert "mine" in (root / name).read_text("utf-8")
    now = read_yaml(root / "params.yaml")
    lost = settings.items() - {(k, v) for k, v in leaves(now) if k in settings}
    old_news = re.compile(
        r"heads\.parts\.((chinese|english|vietnamese)_events|(english_)?chains)\."
    )
    assert {key for key, _ in lost if not old_news.match(key)} == {"extraction.edition"}
    heads = {key: now["heads"][key] for key in HeadsTraining.model_fields}
    assert HeadsTraining.model_validate(heads).in_order() == [
        "names",
        "casie_events",
        "casie_chains",
    ]
    assert now["extraction"]["allow_google"] is False
    assert list(now["heads"]["parts"]["names"]["sources"]) == ["news-en", "uner-zh"]
    create_project(tmp_path / "new")
    assert stages(root) == stages(tmp_path / "new") | {"report": own}
    assert read_yaml(root / "dvc.yaml")["plots"] == [
        *read_yaml(ROOT / "dvc.yaml")["plots"],
        "report.csv",
    ]
    assert read_yaml(root / "dvc.lock")["stages"].keys() == stages(root).keys()
    assert [file.read_text() for file in root.glob(".cache/before-upgrade/*dvc.yaml")] == [before]
    assert cli_in(root, cli, "upgrade")[1] == "The project is up to date.\n"


def test_only_a_project_is_upgraded(cli):
    status, _, err = cli_in(ROOT, cli, "upgrade")
    assert status == 1 and "not the folder of a project" in err


def test_a_folder_in_use_is_left_alone(cli, tmp_path):
    (tmp_path / ".notes").write_text("mine")
    for path in (tmp_path, tmp_path / ".notes"):
        status, _, error = cli("init", path)
        assert status == 1 and "is not an empty folder" in error
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_fault_leaves_nothing_behind(cli, tmp_path, git_config):
    git_config.write_text("not a setting")
    (tmp_path / "empty").mkdir()
    for name in ("new", "empty"):
        status, _, error = cli("init", tmp_path / name)
        assert status == 1 and "Git failed" in error
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["empty", "gitconfig"]


def test_a_plain_install_is_told_about_the_extra(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("crossevent.cli.project.find_spec", lambda name: None)
    status, _, error = cli("init", tmp_path / "project")
    assert status == 1 and "[pipeline]" in error
    assert not (tmp_path / "project").exists()


def test_both_distributions_carry_what_a_project_needs():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for target in settings["tool"]["hatch"]["build"]["targets"].values():
        included = {*target["only-include"], *target.get("force-include", ())}
        assert included == {"src/crossevent", *CARRIED}
