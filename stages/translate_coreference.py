"""Translate the corpus or its partner into the other language, a sentence for each mention."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_json
from crossevent.core.splits import read_splits, write_splits
from crossevent.papers.coreference.augment import translate_documents
from crossevent.papers.coreference.clauses import ROUTE
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.service import TranslationService, pin
from crossevent.papers.translation.settings import ServiceSettings
from stages.parameters import read_parameters

DATA = Path("data/coreference")


def main(part: str) -> None:
    settings = read_parameters(ServiceSettings, "translation")
    splits = read_splits(DATA / part)
    if splits["train"]:
        language = str(splits["train"][0].language)
        direction = Direction.out_of(language)
        service = TranslationService(
            settings, direction, Path("data/translation", direction, "model")
        )
        splits = {s: translate_documents(d, language, service.translate) for s, d in splits.items()}
        settings = pin(settings, direction)
    write_splits(DATA / "translated" / part, splits)
    write_json(DATA / "translated" / part / ROUTE, {"translation": settings.model_dump()})


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
