"""Choose the source, the text and the dictionaries. Each runs again only if its answer changes."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_json
from crossevent.papers.vietnamese_ner.needs import SystemChoice, needs
from stages.parameters import read_parameters, read_resources

DATA = Path("data/vietnamese_ner")


def main() -> None:
    system = read_parameters(SystemChoice, "vietnamese_ner")
    for part, need in needs(system, read_resources()).items():
        write_json(DATA / "needs" / f"{part}.json", need)


if __name__ == "__main__":
    sys.exit(exit_status(main))
