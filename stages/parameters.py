"""A stage's share of `params.yaml`."""

from pathlib import Path
from typing import Any, Literal

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import S, Settings, read_yaml, suggestion, validate


def read_parameters(kind: type[S], section: str) -> S:
    """The section's keys that `kind` has. A key that no stage reads is a slip, so an error."""
    values: dict[str, Any] = read_yaml(Path("params.yaml"))[section]
    known = {
        name.split(".")[1]
        for stage in read_yaml(Path("dvc.yaml"))["stages"].values()
        for name in stage.get("do", stage).get("params", ())
        if isinstance(name, str) and name.startswith(f"{section}.")
    }
    for key in values.keys() - known:
        hint = suggestion(str(key), sorted(known))
        raise CrosseventError(f"params.yaml: {section}.{key} is not a known key{hint}")
    own = {key: value for key, value in values.items() if key in kind.model_fields}
    return validate(kind, own, "params.yaml", section)


class _Shared(Settings):
    resources: Literal["sample", "public"]


def read_resources() -> str:
    values = {"resources": read_yaml(Path("params.yaml")).get("resources")}
    return validate(_Shared, values, "params.yaml").resources
