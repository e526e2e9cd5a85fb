"""A stored tagger on raw text, with the translator and the English tagger that it names."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from torch import Tensor

from crossevent.chinese_ner.description import ENGLISH, TRANSLATOR, Route, trained_parts
from crossevent.chinese_ner.english import EnglishTagger, english_passage
from crossevent.chinese_ner.tagger import EntityTagger, Transfer, read_network
from crossevent.chinese_ner.transfer import carry
from crossevent.errors import CrosseventError
from crossevent.tagging.passages import Passage
from crossevent.translation.interface import Direction
from crossevent.translation.service import TranslationService

logger = logging.getLogger(__name__)


def load_tagger(path: Path, device: str = "auto") -> EntityTagger:
    network = read_network(path, device)
    route = network.description.route
    return EntityTagger(network, _transfer(route, path, device) if route else None)


def _transfer(route: Route, path: Path, device: str) -> Transfer:
    for name in trained_parts(route, path, path):
        if not (path / name).is_dir():
            raise CrosseventError(f"{path} lacks its folder {name}; copy the model whole")
    if route.translation.translator == "google":
        logger.warning("this model sends the text to Google to translate it")
    settings = route.translation.model_copy(update={"device": device})
    service = TranslationService(settings, Direction.ZH_EN, path / TRANSLATOR)
    english = EnglishTagger(route.english, path / ENGLISH, device)

    def transfer(flat: Sequence[Passage]) -> Iterator[Tensor]:
        with TemporaryDirectory() as scratch:  # what users extract from is left nowhere
            translations = service.translate([p.text for p in flat], Path(scratch, "cache"))
        states = english.states([english_passage(each.text) for each in translations])
        return (carry(*row, route.transfer) for row in zip(flat, translations, states, strict=True))

    return transfer
