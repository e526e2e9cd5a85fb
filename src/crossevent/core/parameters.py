"""Reading a stage's parameters from `params.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar, overload

from pydantic import create_model

from crossevent.core.errors import CrosseventError
from crossevent.core.settings import S, Settings, read_yaml, suggestion, validate

T = TypeVar("T")
Resources = Literal["sample", "public"]


def read(kind: type[S], section: str) -> S:
    """The section's keys that `kind` has. A key that no stage lists is refused as a typo."""
    values = _values(section)
    known = {
        name.split(".")[1]
        for stage in _parsed(Path("dvc.yaml").read_bytes(), "dvc.yaml")["stages"].values()
        for name in stage.get("do", stage).get("params", ())
        if isinstance(name, str) and name.startswith(f"{section}.")
    }
    for key in values.keys() - known:
        hint = suggestion(str(key), sorted(known))
        raise CrosseventError(f"params.yaml: {section}.{key} is not a known key{hint}")
    chosen = {key: value for key, value in values.items() if key in kind.model_fields}
    return validate(kind, chosen, "params.yaml", section)


@overload
def parameter(name: str, kind: type[T]) -> T: ...
@overload
def parameter(name: str, kind: object) -> Any: ...
def parameter(name: str, kind: Any) -> Any:
    """One value, by its dotted name."""
    section, _, key = name.rpartition(".")
    holder = create_model("Parameter", __base__=Settings, **{key: (kind, ...)})  # type: ignore[call-overload]
    chosen = {found: value for found, value in _values(section).items() if found == key}
    return getattr(validate(holder, chosen, "params.yaml", section), key)


def _values(section: str) -> dict[str, Any]:
    values = _parsed(Path("params.yaml").read_bytes(), "params.yaml")
    for key in filter(None, section.split(".")):
        values = values.get(key) if isinstance(values, dict) else None
    if not isinstance(values, dict):
        raise CrosseventError(f"params.yaml has no section {section}; run `crossevent upgrade`")
    return values


@cache
def _parsed(content: bytes, name: str) -> Any:
    """Cached by `content`, since parsing is slow and a stage reads many parameters."""
    return read_yaml(Path(name))
