"""Translate a corpus between Chinese and English."""

from functools import partial
from pathlib import Path

from pydantic import NonNegativeInt

from crossevent.core.files import read_json, write_json, write_unused
from crossevent.core.parameters import parameter, read
from crossevent.core.splits import read_splits, write_splits
from crossevent.core.tables import ROUTE
from crossevent.papers.translation.exchange import in_one_round
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.service import TranslationService, pin
from crossevent.papers.translation.settings import ServiceSettings
from crossevent.text.passages import passages
from stages import run


def chinese_ner() -> None:
    """Each passage, with every layer's attention."""
    from crossevent.papers.chinese_ner.transfer import write_translations

    data, settings = Path("data/chinese_ner"), read(ServiceSettings, "translation")
    length = parameter("chinese_ner.passage_length", NonNegativeInt)
    if not read_json(data / "needs/translation.json"):
        write_unused(data / "translations", "Nothing is transferred.")
        return
    translate = _service(settings, Direction.ZH_EN).translate
    jobs = {
        split: partial(translate, [each.text for d in documents for each in passages(d, length)])
        for split, documents in read_splits(data / "corpus").items()
    }
    route = {"translation": pin(settings, Direction.ZH_EN).model_dump()}
    write_translations(data / "translations", in_one_round(jobs), route)


def coreference() -> None:
    """Each mention's sentence, in the corpus and in its partner."""
    from crossevent.papers.coreference.augment import translate_documents
    from crossevent.papers.coreference.mentions import PARTS

    data = Path("data/coreference")

    def write(part: str) -> None:
        splits, settings = read_splits(data / part), read(ServiceSettings, "translation")
        if splits["train"]:
            language = str(splits["train"][0].language)
            direction = Direction.out_of(language)
            translate = _service(settings, direction).translate
            job = partial(translate_documents, language=language, translate=translate)
            splits = in_one_round({split: partial(job, own) for split, own in splits.items()})
            settings = pin(settings, direction)
        write_splits(data / "translated" / part, splits)
        write_json(data / "translated" / part / ROUTE, {"translation": settings.model_dump()})

    in_one_round({part: partial(write, part) for part in PARTS})


def _service(settings: ServiceSettings, direction: Direction) -> TranslationService:
    return TranslationService(settings, direction, Path("data/translation", direction, "model"))


if __name__ == "__main__":
    run(chinese_ner, coreference)
