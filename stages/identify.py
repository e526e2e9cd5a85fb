"""Write a digest of each folder that a parameter names as a model, and of the heads' sources.

A model may instead be on the hub, and sources come and go, so neither can be among a stage's deps.
This runs every time, and a stage that depends on a digest reruns only if its folder has changed.
"""

from functools import reduce
from pathlib import Path
from typing import Any

from crossevent.components.bundle import shipped
from crossevent.core.files import digest, model_digest, project_root, write_text
from crossevent.core.parameters import parameter
from crossevent.core.settings import read_yaml
from stages import run

DATA = Path("data/folders")
PARAMETERS = {
    **{
        f"{section}_encoder": [f"{section}.encoder.name"]
        for section in (
            "arguments",
            "chinese_ner",
            "coreference",
            "vietnamese_ner",
            "heads",
            "merging",
        )
    },
    "english_tagger": ["chinese_ner.english.tagger"],
    "teacher": ["heads.teacher.name"],
    "news_model": ["news_model.encoder.name", "news_model.teacher.name"],
    "translator": [f"translation.{key}.name" for key in ("hub.zh_en", "hub.en_zh", "encoder")],
    "parser": ["coreference.parser.en", "coreference.parser.zh"],
}


def _within(section: Any, key: str) -> Any:
    return section and section[key]


def folders() -> None:
    values = read_yaml(Path("params.yaml"))
    for part, keys in PARAMETERS.items():
        if keys[0].partition(".")[0] in values:  # a project may hold only some systems
            names = filter(None, (reduce(_within, key.split("."), values) for key in keys))
            paths = filter(Path.is_dir, (project_root() / Path(str(n)).expanduser() for n in names))
            digests = (model_digest(path, is_flat=part != "parser") for path in paths)
            write_text(DATA / part, " ".join([*digests, *_translations(part)]) or "no folder")
    if "heads" in values:
        sources = parameter("heads.sources", dict[str, dict[str, Any]]).values()
        named = (Path(str(each[k])) for each in sources for k in ("path", "chains") if each.get(k))
        write_text(DATA / "heads_sources", " ".join(map(digest, named)) or "no path")
        start, schema = (parameter(f"heads.{k}", str | None) for k in ("start_from", "schema_file"))
        own = (
            [model_digest(shipped().get(start) or project_root() / Path(start).expanduser())]
            if start
            else []
        )
        own += [digest(project_root() / schema)] if schema else []
        write_text(DATA / "heads_start", " ".join(own) or "no path")


def _translations(part: str) -> list[str]:
    """The digest of the user's own, if they stand in for the translator."""
    if part != "translator" or parameter("translation.translator", str) != "file":
        return []
    return [digest(project_root() / Path(parameter("translation.folder", str)).expanduser())]


def extractor(section: str) -> None:
    """Apart from the others, since it may be a model that other stages train."""
    from crossevent.extraction import identity

    model = parameter(f"{section}.model", str)
    write_text(DATA / f"{section}_model", identity.model_digest(model, project_root()))


if __name__ == "__main__":
    run(folders, extractor)
