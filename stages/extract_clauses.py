"""Find each mention's words and its event clause, in both languages."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json, write_json
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits
from crossevent.papers.coreference.augment import survival
from crossevent.papers.coreference.clauses import (
    PARTS,
    ROUTE,
    SURVIVAL,
    read_parses,
    readings,
    write_readings,
)
from crossevent.papers.coreference.settings import ClauseWords
from stages.parameters import read_parameters

DATA = Path("data/coreference")


class Parameters(Settings):
    clause_words: ClauseWords


def main() -> None:
    words, named, shares = read_parameters(Parameters, "coreference").clause_words, {}, {}
    for part in PARTS:
        parses, translated = (
            read_parses(DATA / "parses" / part),
            read_splits(DATA / "translated" / part),
        )
        for split, documents in read_splits(DATA / part).items():
            pairs = zip(documents, translated[split], strict=True)
            named[f"{part}_{split}"] = [readings(*pair, parses, words) for pair in pairs]
        if translated["train"]:
            shares[part] = survival(document for own in translated.values() for document in own)
    route = read_json(DATA / "parses/corpus" / ROUTE) | {"clause_words": words}
    write_readings(DATA / "clauses", named, route)
    write_json(DATA / "clauses" / SURVIVAL, shares)


if __name__ == "__main__":
    sys.exit(exit_status(main))
