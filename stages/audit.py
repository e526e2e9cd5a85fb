"""Audit a section's prepared corpus. No other stage waits for it."""

import sys
from pathlib import Path

from crossevent.auditing.readable import readable, summary
from crossevent.auditing.report import Corpus, audit
from crossevent.corpora.stored import read_splits
from crossevent.errors import exit_status
from crossevent.files import write_json, write_text


def main(section: str) -> None:
    folder, written = Path("data", section, "corpus"), Path("data", section, "audit.txt")
    report = audit(Corpus(folder.as_posix(), read_splits(folder)))
    write_text(written, readable(report))
    write_json(Path("metrics", "audit", f"{section}.json"), report.metrics())
    print(*summary(report), f"The whole report is {written}", sep="\n")


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
