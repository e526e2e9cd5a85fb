"""Read the corpus in the other language. Only its training documents are kept."""

import sys
from pathlib import Path

from crossevent.coreference.corpus import load_partner
from crossevent.corpora.stored import write_splits
from crossevent.errors import exit_status
from crossevent.files import read_json

DATA = Path("data/coreference")


def main() -> None:
    need = read_json(DATA / "needs/partner.json")
    write_splits(DATA / "partner", {"train": load_partner(need, DATA / "text/partner")})


if __name__ == "__main__":
    sys.exit(exit_status(main))
