"""Read the public dictionaries, or the user's, as pairs of words."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json, write_json
from crossevent.corpora.datasets.dictionaries import read_columns, read_public

DATA = Path("data/vietnamese_ner")


def main() -> None:
    need, pair = (read_json(DATA / "needs" / f"{part}.json") for part in ("dictionary", "pair"))
    pairs = []
    for name in need["fetch"]:
        pairs += read_public(name, DATA / "text/dictionary" / name, pair["language"])
    if pair["is_read"] and not need["fetch"]:
        pairs = read_columns(Path(need["path"]), pair["language"], need["encoding"])
    write_json(DATA / "dictionary.json", sorted(set(pairs)))


if __name__ == "__main__":
    sys.exit(exit_status(main))
