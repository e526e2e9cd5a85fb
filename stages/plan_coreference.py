"""Choose the partner corpus and the vectors' text. Each runs again only if its answer changes."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_json
from crossevent.core.splits import read_splits
from crossevent.papers.coreference.corpus import language_of
from crossevent.papers.coreference.needs import SystemChoice, needs
from crossevent.papers.translation.settings import TranslatorChoice
from stages.parameters import read_parameters, read_resources

DATA = Path("data/coreference")


def main() -> None:
    system = read_parameters(SystemChoice, "coreference")
    translation = read_parameters(TranslatorChoice, "translation")
    language = language_of(read_splits(DATA / "corpus", ["train"]))
    for part, need in needs(system, translation, read_resources(), language).items():
        write_json(DATA / "needs" / f"{part}.json", need)


if __name__ == "__main__":
    sys.exit(exit_status(main))
