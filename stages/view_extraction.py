"""Show the first test documents' predictions beside their gold."""

import sys
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_text
from crossevent.core.splits import read_splits
from crossevent.corpora.datasets.gold import note_on
from crossevent.viewing.page import render_page

DATA = Path("data/extraction")
MOST_CHARACTERS = 100_000  # a page of a whole large corpus would be too heavy for a browser


def main() -> None:
    gold, found = (read_splits(DATA / name, ["test"])["test"] for name in ("corpus", "scored"))
    shown = max(1, bisect_right(list(accumulate(len(d.text) for d in gold)), MOST_CHARACTERS))
    title = " ".join([f"{shown} of {len(gold)} test documents.", *note_on(gold).values()])
    write_text(DATA / "page.html", render_page(found[:shown], gold[:shown], title=title))


if __name__ == "__main__":
    sys.exit(exit_status(main))
