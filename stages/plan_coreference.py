"""Choose the partner corpus and the vectors' text. Each runs again only if its answer changes."""

import sys
from pathlib import Path

from crossevent.coreference.corpus import language_of
from crossevent.coreference.needs import SystemChoice, needs
from crossevent.corpora.stored import read_splits
from crossevent.errors import exit_status
from crossevent.files import write_json
from crossevent.translation.choice import TranslatorChoice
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
