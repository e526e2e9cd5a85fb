import re
import tomllib
from importlib.metadata import version

import pytest
from conftest import ROOT, Project

from crossevent.cli import init
from crossevent.core.settings import read_yaml
from crossevent.workflow.project import create_project
from crossevent.workflow.template import CARRIED, VERSION_FILE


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
    return {name: s.get("do", s) for name, s in read_yaml(root / "dvc.yaml")["stages"].items()}


def test_a_project_has_this_pipeline_with_the_version_in_place_of_src(cli, tmp_path, git_config):
    root = tmp_path / "my project"
    status, out, _ = cli("init", root)
    assert status == 0 and f"cd '{root}'" in out and out.endswith("dvc repro\n")
    assert Project(root).run("git", "status", "--porcelain", "--ignored").stdout == ""
    assert Project(root).run("dvc", "config", "core.analytics").stdout.strip() == "false"
    assert read_yaml(root / "dvc.yaml")["plots"] == read_yaml(ROOT / "dvc.yaml")["plots"]
    new, old = stages(root), stages(ROOT)
    assert list(new) == ["record_version", *old]
    for name, stage in old.items():
        deps = {VERSION_FILE if path.startswith("src/") else path for path in stage["deps"]}
        assert sorted(new[name]["deps"]) == sorted(deps)
        assert new[name] | {"deps": None} == stage | {"deps": None}
    # All that the pipeline reads is either there or a stage's output, which Git ignores.
    ignored = tuple(line.strip("/") for line in (root / ".gitignore").read_text().split())
    defaults = re.findall(r"^ *path: (\S+)", (root / "params.yaml").read_text("utf-8"), re.M)
    for path in {*defaults, *(path for stage in new.values() for path in stage.get("deps", ()))}:
        if path.startswith(("data/", "stages/")) and "$" not in path:
            assert (root / path).exists() != path.startswith(ignored), path


def test_an_upgrade_reruns_a_stage_and_experiments_work(tmp_path, git_config):
    git_config.write_text("[user]\nname = Test\nemail = test@example.invalid\n")
    create_project(tmp_path / "project")
    project = Project(tmp_path / "project")
    ran = "Running stage 'score_cec_chains'"
    assert ran in project.run("dvc", "repro", "score_cec_chains").stdout
    assert (project.root / VERSION_FILE).read_text().split()[0] == version("crossevent")
    assert ran not in project.run("dvc", "repro", "score_cec_chains").stdout

    upgrade = tmp_path / "upgrade" / "crossevent-99.dist-info"
    upgrade.mkdir(parents=True)
    (upgrade / "METADATA").write_text("Name: crossevent\nVersion: 99\n")
    project.environment["PYTHONPATH"] = str(upgrade.parent)
    assert ran in project.run("dvc", "exp", "run", "score_cec_chains").stdout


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
    monkeypatch.setattr(init, "find_spec", lambda name: None)
    status, _, error = cli("init", tmp_path / "project")
    assert status == 1 and "[pipeline]" in error
    assert not (tmp_path / "project").exists()


def test_both_distributions_carry_what_a_project_needs():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for target in settings["tool"]["hatch"]["build"]["targets"].values():
        included = {*target["only-include"], *target.get("force-include", ())}
        assert included == {"src/crossevent", *CARRIED}
