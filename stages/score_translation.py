"""Score the chosen translator in both directions."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_json
from crossevent.corpora.datasets.catalogue import ALIGNMENTS
from crossevent.corpora.formats.parallel import read_links
from crossevent.papers.translation.corpus import read_pairs
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.metrics import alignment_errors, quality, survival
from crossevent.papers.translation.service import TranslationService
from crossevent.papers.translation.settings import ServiceSettings
from stages.parameters import read_parameters

DATA = Path("data/translation")
GOLD = DATA / "download" / ALIGNMENTS / "examples"


def main() -> None:
    settings = read_parameters(ServiceSettings, "translation")
    report: dict[str, dict[str, float]] = {}
    for direction in Direction:
        service = TranslationService(settings, direction, DATA / direction / "model")
        scores = {}
        for split in ("dev", "test"):
            given = service.translate, read_pairs(DATA / "corpus", split), direction
            scores[split] = quality(*given) | survival(*given)
        if service.aligner and GOLD.is_dir():
            gold = read_links(GOLD / "zhen.src-tgt", GOLD / "zhen.gold")
            scores["alignment"] = alignment_errors(service.aligner, gold, direction)
        for part, own in scores.items():
            named = {f"{direction}_{name}": round(score, 2) for name, score in own.items()}
            report[part] = report.get(part, {}) | named
    write_json(Path("metrics/translation.json"), report)


if __name__ == "__main__":
    sys.exit(exit_status(main))
