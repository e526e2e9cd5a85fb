"""Read the corpus in the other language. Only its training documents are kept."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import read_json
from crossevent.core.splits import write_splits
from crossevent.papers.coreference.corpus import load_partner

DATA = Path("data/coreference")


def main() -> None:
    need = read_json(DATA / "needs/partner.json")
    write_splits(DATA / "partner", {"train": load_partner(need, DATA / "text/partner")})


if __name__ == "__main__":
    sys.exit(exit_status(main))
