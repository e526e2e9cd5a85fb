"""Translate each passage into English, keeping every layer's attention."""

import sys
from pathlib import Path

from pydantic import NonNegativeInt

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits
from crossevent.papers.chinese_ner.stored import write_translations, write_unused
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.service import TranslationService, pin
from crossevent.papers.translation.settings import ServiceSettings
from crossevent.text.passages import passages
from stages.parameters import read_parameters

DATA = Path("data/chinese_ner")


class Parameters(Settings):
    passage_length: NonNegativeInt


def main() -> None:
    length = read_parameters(Parameters, "chinese_ner").passage_length
    settings = read_parameters(ServiceSettings, "translation")
    if (DATA / "needs/translation").read_text() == "none":
        write_unused(DATA / "translations")
        return
    service = TranslationService(settings, Direction.ZH_EN, Path("data/translation/zh_en/model"))
    splits = {
        split: service.translate([each.text for d in documents for each in passages(d, length)])
        for split, documents in read_splits(DATA / "corpus").items()
    }
    route = {"translation": pin(settings, Direction.ZH_EN).model_dump()}
    write_translations(DATA / "translations", splits, route)


if __name__ == "__main__":
    sys.exit(exit_status(main))
