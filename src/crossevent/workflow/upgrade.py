"""Bringing a project that an earlier release laid out up to the installed one."""

import hashlib
import logging
import re
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from crossevent.core.decoding import decode
from crossevent.core.errors import CrosseventError
from crossevent.core.files import remove_tree, write_text
from crossevent.core.settings import read_yaml
from crossevent.workflow.pipeline import (
    SYSTEMS,
    dump,
    dump_pipeline,
    load,
    parameters_for,
    pipeline_for,
)
from crossevent.workflow.project import add_missing_files, match_lock
from crossevent.workflow.template import VERSION_FILE

logger = logging.getLogger(__name__)

BACKUPS = Path(".cache/before-upgrade")
_LATER_SYSTEMS = {"news_model", "own_types", "merging"}
_RETIRED = ("extraction.edition",)
# They made up `news`, from sources that are gone. One that names its kind brings its own.
_RETIRED_PARTS = [
    f"heads.parts.{name}"
    for name in (
        "chinese_events",
        "english_events",
        "vietnamese_events",
        "english_chains",
        "chains",
    )
]
# A key that the user left out of one of these stays out.
_TAKEN_WHOLE = ("heads.parts.*.sources", "heads.sources.*", "heads.models")


def upgrade(root: Path) -> bool:
    """Whether anything changed. The user's own settings, stages, scripts and studies stay."""
    if not all((root / name).is_file() for name in (VERSION_FILE, "dvc.yaml", "params.yaml")):
        raise CrosseventError(
            "this is not the folder of a project that `crossevent init` made; change to that"
        )
    old_pipeline, settings = _read(root / "dvc.yaml"), _read(root / "params.yaml")
    systems = [name for name, last in SYSTEMS.items() if last in old_pipeline.get("stages", ())]
    if set(systems) >= SYSTEMS.keys() - _LATER_SYSTEMS:  # it held every system of its release
        systems = list(SYSTEMS)
    pipeline = pipeline_for(systems)
    parameters = parameters_for(pipeline)
    add_missing_files(root, pipeline, systems)
    scripts = read_yaml(Path(__file__).with_name("copied_scripts.yaml"))
    _keep_settings(parameters, settings)
    _keep_stages(pipeline, old_pipeline, scripts)
    changes = [
        _replace(root, "params.yaml", dump(parameters)),
        _replace(root, "dvc.yaml", dump_pipeline(pipeline)),
    ]
    match_lock(root, pipeline)
    return _remove_scripts(root / "stages", scripts) or any(changes)


def _read(path: Path) -> Any:
    if not isinstance(read_yaml(path), dict):  # which also names any fault in it
        raise CrosseventError(f"{path} holds no settings; restore it with Git")
    return load(decode(path.read_bytes(), str(path)).replace("\r\n", "\n"))


def _keep_settings(defaults: Any, settings: Any, prefix: str = "") -> None:
    """Write the user's values over today's, whose comments and new keys stay."""
    for key, value in settings.items():
        name, default = f"{prefix}{key}", defaults.get(key)
        is_whole = any(fnmatchcase(name, pattern) for pattern in _TAKEN_WHOLE)
        if name in _RETIRED or (name in _RETIRED_PARTS and "kind" not in value):
            logger.info("%s is no longer a setting", name)
        elif isinstance(value, dict) and isinstance(default, dict) and not is_whole:
            _keep_settings(default, value, f"{name}.")
        elif key not in defaults or repr(default) != repr(value):  # their order counts too
            defaults[key] = value


def _keep_stages(pipeline: Any, old: Any, scripts: dict[str, str]) -> None:
    """Those that run the user's own commands, and the user's own plots and other keys."""
    for name, stage in old.pop("stages", {}).items():
        match = re.match(
            r"python -m (crossevent\.|stages\.(\w+))", str(stage.get("do", stage).get("cmd"))
        )
        if not match or (match[2] and f"{match[2]}.py" not in scripts):
            logger.info("kept your stage %s", name)
            pipeline["stages"][name] = stage
    for key, value in old.items():
        if key == "plots" and key in pipeline:
            names = {name for plot in pipeline[key] for name in plot}
            pipeline[key].extend(p for p in value if isinstance(p, str) or names.isdisjoint(p))
        else:
            pipeline[key] = value


def _replace(root: Path, name: str, text: str) -> bool:
    old = (root / name).read_bytes()
    if old == text.encode():
        return False
    backup = BACKUPS / f"{_digest(old)[:8]}-{name}"
    (root / BACKUPS).mkdir(parents=True, exist_ok=True)
    (root / backup).write_bytes(old)
    write_text(root / name, text)
    logger.info("rewrote %s; the old one is %s", name, backup)
    return True


def _remove_scripts(folder: Path, scripts: dict[str, str]) -> bool:
    """Those that are as they were copied. Return whether there were any."""
    removed = False
    for file in sorted(folder.glob("*.py")):
        if scripts.get(file.name) == _digest(file.read_bytes().replace(b"\r\n", b"\n")):
            file.unlink()
            removed = True
        elif file.name in scripts:
            logger.warning(
                "kept %s, which you edited, but no stage runs it now; to keep its effect, run it "
                "from a stage of your own, with today's imports",
                file,
            )
    remove_tree(folder / "__pycache__")
    with suppress(OSError):
        folder.rmdir()
    return removed


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
