"""This repository's `dvc.yaml`, rewritten for a project that has no `src/`."""

from collections.abc import Iterator
from io import StringIO
from typing import Any

from ruamel.yaml import YAML

from crossevent.workflow.version import VERSION_FILE

_VERSION_STAGE = f"""\
# A stage's deps are its data, its scripts and the installed version of crossevent.
stages:
  record_version:
    desc: Note which crossevent is installed, so that an upgrade reruns the other stages
    cmd: python -m crossevent.workflow.version
    always_changed: true
    outs:
      - {VERSION_FILE}:
          cache: false

"""


def for_installed_package(source: str) -> str:
    """The pipeline with the installed version in place of each stage's deps under `src/`."""
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 1000
    pipeline = yaml.load(source)
    for stage in _stages(pipeline):
        deps = stage.get("deps", [])
        places = [place for place, path in enumerate(deps) if path.startswith("src/")]
        for place in reversed(places[1:]):
            del deps[place]
        if places:
            deps[places[0]] = VERSION_FILE
    pipeline.move_to_end("stages", last=False)
    text = StringIO()
    yaml.dump(pipeline, text)
    return _VERSION_STAGE + f"\n{text.getvalue()}".partition("\nstages:\n")[2]


def output_folders(source: str) -> list[str]:
    """The folders under `data/` that stages write to."""
    paths = (
        out if isinstance(out, str) else next(iter(out))
        for stage in _stages(YAML(typ="safe").load(source))
        for out in stage.get("outs", ())
    )
    parts = (path.split("/") for path in paths)
    return sorted({f"data/{own[1]}" for own in parts if own[0] == "data" and len(own) > 2})


def _stages(pipeline: Any) -> Iterator[Any]:
    return (stage.get("do", stage) for stage in pipeline["stages"].values())
