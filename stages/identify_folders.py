"""Write a digest of each folder that a parameter names as a model, which DVC cannot depend on.

A parameter may as well name a hub model, or nothing. So this runs every time, and a stage that
depends on one of its files runs again only if that folder's contents have changed.
"""

import sys
from functools import reduce
from operator import getitem
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import model_digest, project_root, write_text
from crossevent.core.settings import read_yaml
from crossevent.extraction.identity import model_digest as extractor_digest

DATA = Path("data/folders")
PARAMETERS = {
    **{
        f"{section}_encoder": [f"{section}.encoder.name"]
        for section in ("arguments", "chinese_ner", "coreference", "vietnamese_ner", "heads")
    },
    "english_tagger": ["chinese_ner.english.tagger"],
    "teacher": ["heads.teacher.name"],
    "translator": ["translation.hub.zh_en.name", "translation.hub.en_zh.name"],
    "parser": ["coreference.parser.en", "coreference.parser.zh"],
}


def main(kind: str) -> None:
    values = read_yaml(Path("params.yaml"))
    if kind == "extractor":  # on its own, since it may be what other stages train
        write_text(
            DATA / kind, extractor_digest(str(values["extraction"]["model"]), project_root())
        )
        return
    for part, keys in PARAMETERS.items():
        names = filter(None, (reduce(getitem, key.split("."), values) for key in keys))
        folders = filter(Path.is_dir, (project_root() / Path(str(n)).expanduser() for n in names))
        digests = (model_digest(folder, is_flat=part != "parser") for folder in folders)
        write_text(DATA / part, " ".join(digests) or "no folder")


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
