"""Typed settings, read from YAML."""

import difflib
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from crossevent.core.decoding import decode
from crossevent.core.errors import CrosseventError


class Settings(BaseModel):
    """One component's parameters. An unknown key or a value of the wrong type is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class FileSettings(Settings):
    """A user's own files, and how to read them."""

    path: str
    format: str | None = None
    encoding: str | None = None
    tag_column: PositiveInt | None = None
    skip_bad: bool = False


class SectionFiles(FileSettings):
    """A section's file settings alone. Its other keys are checked by the stage that uses them."""

    model_config = ConfigDict(extra="ignore")


S = TypeVar("S", bound=Settings)


def read_yaml(path: Path) -> Any:
    """Parse YAML 1.2, as DVC does: `1e-3` is a number and `no` is a word."""
    try:
        return YAML(typ="safe", pure=True).load(decode(path.read_bytes(), str(path)))
    except YAMLError as error:
        raise CrosseventError(f"{path}: {' '.join(str(error).split())}") from error


def validate(kind: type[S], values: object, source: str, prefix: str = "") -> S:
    """Build `kind`, or name every bad key. `prefix` is where `values` stand in `source`."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            key = ".".join(str(part) for part in (prefix, *fault["loc"]) if part != "")
            if fault["type"] == "missing":
                faults.append(f"{key} is missing")
            elif fault["type"] == "extra_forbidden":
                hint = suggestion(str(fault["loc"][-1]), _keys_at(kind, fault["loc"][:-1]))
                faults.append(f"{key} is not a known key{hint}")
            elif fault["type"] == "value_error":
                faults.append(f"{key}: {fault['ctx']['error']}".removeprefix(": "))
            else:
                message = fault["msg"].removeprefix("Input ")
                faults.append(f"{key or 'the file'} is {fault['input']!r}: {message}")
        raise CrosseventError(f"{source}: {'; '.join(faults)}") from error


def _keys_at(kind: Any, place: tuple[int | str, ...]) -> list[str]:
    """The keys that may stand at `place`, through mappings and in any member of a union."""
    if get_origin(kind) is dict:
        return _keys_at(get_args(kind)[1], place[1:]) if place else []
    if members := get_args(kind):
        return [key for member in members for key in _keys_at(member, place)]
    fields = kind.model_fields if isinstance(kind, type) and issubclass(kind, BaseModel) else {}
    if not place:
        return list(fields)
    return _keys_at(fields[key].annotation, place[1:]) if (key := str(place[0])) in fields else []


def suggestion(word: str, known: list[str]) -> str:
    close = difflib.get_close_matches(word, known, n=1)
    return f" (did you mean {close[0]}?)" if close else ""
