"""Audit a section's prepared corpus. No other stage waits for it."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_json, write_text
from crossevent.core.splits import read_splits
from crossevent.corpora.audit.readable import readable, summary
from crossevent.corpora.audit.report import Corpus, audit


def main(section: str) -> None:
    folder, written = Path("data", section, "corpus"), Path("data", section, "audit.txt")
    report = audit(Corpus(folder.as_posix(), read_splits(folder)))
    write_text(written, readable(report))
    write_json(Path("metrics", "audit", f"{section}.json"), report.metrics())
    print(*summary(report), f"The whole report is {written}", sep="\n")


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
