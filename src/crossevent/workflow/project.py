"""A new project's files, and its first commit."""

import shutil
import subprocess
from collections.abc import Collection
from pathlib import Path
from typing import Any

from crossevent.core.errors import CrosseventError
from crossevent.core.files import remove_tree, write_text
from crossevent.core.settings import read_yaml
from crossevent.workflow.pipeline import (
    COMMAND,
    SYSTEMS,
    dump,
    dump_pipeline,
    load,
    outputs,
    parameters_for,
    pipeline_for,
    stages,
)
from crossevent.workflow.template import CARRIED, VERSION_FILE, installed_version, template_folder

_IGNORED = ("/.venv/", "/.cache/", "/dvc_plots/", "__pycache__/", ".*.partial/")
_README = """\
# A crossevent project

`params.yaml` holds every setting, and `studies/` the plans of results tables. Scores go to
`metrics/`, and models to `data/`. Work in the environment where crossevent is installed.

```sh
dvc repro                        # train and score
dvc exp run -S NAME=VALUE        # try a setting of params.yaml
dvc metrics diff                 # against the last commit
crossevent upgrade               # after installing a later crossevent
```
"""
_FIXED_FILES = {
    "README.md": _README,
    ".dvc/config": "[core]\n    analytics = false\n    check_update = false\n",
    ".dvc/.gitignore": "/config.local\n/tmp\n/cache\n",
    ".dvcignore": "__pycache__\n.*.partial\n",
}


def create_project(folder: Path, systems: Collection[str] = SYSTEMS.keys()) -> None:
    """Fill a new or empty folder. After a fault it is as it was."""
    is_new = not folder.exists()
    if not is_new and (not folder.is_dir() or any(folder.iterdir())):
        raise CrosseventError(f"{folder} is not an empty folder; name a new or an empty one")
    if shutil.which("git") is None:
        raise CrosseventError("a project needs Git, which is not on PATH; install it")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        pipeline = pipeline_for(systems)
        write_text(folder / "dvc.yaml", dump_pipeline(pipeline))
        write_text(folder / "params.yaml", dump(parameters_for(pipeline)))
        add_missing_files(folder, pipeline, systems)
        match_lock(folder, pipeline)
        _commit(folder)
    except BaseException:
        for path in [folder] if is_new else list(folder.iterdir()):
            if path.is_dir():
                remove_tree(path)
            else:
                path.unlink()
        raise


def add_missing_files(folder: Path, pipeline: Any, systems: Collection[str]) -> None:
    """All that a project holds beside `dvc.yaml` and `params.yaml`. No file of its own changes."""
    origin, defined = template_folder(), [stage for _, stage in stages(pipeline)]
    inputs = {"data/sample", *(path for stage in defined for path in stage.get("deps", ()))}
    data = (origin / name for name in CARRIED if any(Path(p).is_relative_to(name) for p in inputs))
    studies = (f for f in origin.glob("studies/*.yaml") if read_yaml(f)["section"] in systems)
    for file in (*(file for path in data for file in path.rglob("*") if file.is_file()), *studies):
        if not (copy := folder / file.relative_to(origin)).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)  # without its mode: an install may be read-only
    # DVC warns of a metrics file that a commit lacks, so each starts empty.
    scores = (path for stage in defined for path in outputs(stage) if path.startswith("metrics/"))
    for name, text in (_FIXED_FILES | dict.fromkeys(scores, "{}\n")).items():
        if not (folder / name).exists():
            write_text(folder / name, text)
    written = (path.split("/") for stage in defined for path in outputs(stage))
    ignored = [
        *sorted({f"/data/{parts[1]}/" for parts in written if parts[0] == "data"}),
        *_IGNORED,
    ]
    file = folder / ".gitignore"
    lines = file.read_text("utf-8", "surrogateescape").splitlines() if file.exists() else []
    if missing := [line for line in ignored if line not in lines]:
        file.write_text("\n".join([*lines, *missing, ""]), "utf-8", "surrogateescape")
    write_text(folder / VERSION_FILE, installed_version())


def match_lock(folder: Path, pipeline: Any) -> None:
    """Give `dvc.lock` an entry for each stage, and no others.

    `dvc exp run` warns of every output that the lock lacks, so a stage that has never run gets an
    entry whose outputs have a digest that no file has.
    """
    file = folder / "dvc.lock"
    old = file.read_text(encoding="utf-8") if file.is_file() else "schema: '2.0'\nstages: {}\n"
    locked = load(old)["stages"]
    entries = {n: entry for n, entry in locked.items() if n.partition("@")[0] in pipeline["stages"]}
    for name, stage in stages(pipeline):
        if name not in entries and COMMAND in stage["cmd"]:
            unmade = [{"path": path, "hash": "md5", "md5": "0" * 32} for path in outputs(stage)]
            entries[name] = {"cmd": stage["cmd"], "outs": unmade}
    if entries.keys() != locked.keys():
        write_text(file, dump({"schema": "2.0", "stages": entries}))


def _commit(folder: Path) -> None:
    """`dvc exp run` and studies start from a commit."""

    def git(*arguments: str, check: bool = True) -> bool:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, capture_output=True, text=True, errors="replace"
        )
        if check and done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise CrosseventError(f"Git failed in {folder} ({cause}); mend that and try again")
        return not done.returncode

    git("init", "--quiet")
    git("add", "--all", "--force")
    has_author = git("var", "GIT_AUTHOR_IDENT", check=False)
    author = () if has_author else ("-c", "user.name=crossevent", "-c", "user.email=")
    git(*author, "commit", "--quiet", "--message=Lay out the project")
