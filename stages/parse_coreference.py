"""Parse each mention's sentence, in both languages."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits
from crossevent.layers.devices import choose_device
from crossevent.papers.coreference.clauses import ROUTE, parse_sentences, write_parses
from crossevent.text.parses import ParserSettings, pin
from stages.parameters import read_parameters

DATA = Path("data/coreference")


class Parameters(Settings):
    device: str
    parser: ParserSettings


def main(part: str) -> None:
    chosen = read_parameters(Parameters, "coreference")
    settings, device = pin(chosen.parser), str(choose_device(chosen.device))
    original, translated = DATA / part, DATA / "translated" / part
    splits = [*read_splits(original).values(), *read_splits(translated).values()]
    parses = parse_sentences((document for own in splits for document in own), settings, device)
    route = read_json(translated / ROUTE) | {"parser": settings.model_dump()}
    write_parses(DATA / "parses" / part, parses, route)


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
