"""A new project's files, and its first commit."""

import shutil
import subprocess
from pathlib import Path

from crossevent.core.errors import CrosseventError
from crossevent.core.files import remove_tree, write_text
from crossevent.workflow.pipeline import for_installed_package, output_folders
from crossevent.workflow.version import write_version

# pyproject.toml puts the same paths in the wheel.
CARRIED = (
    "data/cec-chains",
    "data/news",
    "data/sample",
    "stages",
    "studies",
    "dvc.yaml",
    "params.yaml",
)
_IGNORED = ("/.venv/", "/.cache/", "/dvc_plots/", "__pycache__/", ".*.partial/")
_README = """\
# A crossevent project

`params.yaml` holds every setting, and `studies/` the plans of results tables. Scores go to
`metrics/`, and models to `data/`. Work in the environment where crossevent is installed.

```sh
crossevent fetch-parsers                              # once, for coreference
dvc repro                                             # train and score on the sample
dvc exp run -S arguments.corpus=cec score_arguments   # try a setting
crossevent study arguments                            # record a results table
```
"""
_FIXED_FILES = {
    "README.md": _README,
    ".dvc/config": "[core]\n    analytics = false\n    check_update = false\n",
    ".dvc/.gitignore": "/config.local\n/tmp\n/cache\n",
    ".dvcignore": "__pycache__\n.*.partial\n",
}


def create_project(folder: Path) -> None:
    """Fill a new or empty folder. After a fault it is as it was."""
    is_new = not folder.exists()
    if not is_new and (not folder.is_dir() or any(folder.iterdir())):
        raise CrosseventError(f"{folder} is not an empty folder; name a new or an empty one")
    if shutil.which("git") is None:
        raise CrosseventError("a project needs Git, which is not on PATH; install it")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        _write_files(folder)
        _commit(folder)
    except BaseException:
        for path in [folder] if is_new else list(folder.iterdir()):
            if path.is_dir():
                remove_tree(path)
            else:
                path.unlink()
        raise


def template_folder() -> Path:
    """The wheel's copy or, in an editable install, the checkout itself."""
    here = Path(__file__).resolve().parent
    return here / "template" if (here / "template").is_dir() else here.parents[2]


def _write_files(folder: Path) -> None:
    origin = template_folder()
    for name in CARRIED:
        path = origin / name
        for file in path.rglob("*") if path.is_dir() else [path]:
            copy = folder / file.relative_to(origin)
            if not file.is_dir() and file.parent.name != "__pycache__":
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)  # without its mode: an install may be read-only
    pipeline = for_installed_package((origin / "dvc.yaml").read_text(encoding="utf-8"))
    ignored = [*(f"/{name}/" for name in output_folders(pipeline)), *_IGNORED]
    write_text(folder / "dvc.yaml", pipeline)
    write_text(folder / ".gitignore", "".join(f"{line}\n" for line in ignored))
    for name, text in _FIXED_FILES.items():
        write_text(folder / name, text)
    write_version(folder)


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
