"""A stored tagger on raw text, with the translator and the English tagger that it names."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from torch import Tensor

from crossevent.chinese_ner.description import ENGLISH, TRANSLATOR, Route
from crossevent.chinese_ner.english import EnglishTagger, english_passage
from crossevent.chinese_ner.tagger import EntityTagger, Transfer, read_network
from crossevent.chinese_ner.transfer import carry
from crossevent.tagging.loading import required_part
from crossevent.tagging.passages import Passage
from crossevent.translation.interface import Direction
from crossevent.translation.stored import stored_translator


def load_tagger(path: Path, device: str = "auto", allow_google: bool = False) -> EntityTagger:
    network = read_network(path, device)
    route = network.description.route
    return EntityTagger(network, _transfer(route, path, device, allow_google) if route else None)


def _transfer(route: Route, path: Path, device: str, allow_google: bool) -> Transfer:
    for name in route.parts:
        required_part(path, name)
    translate = stored_translator(
        route.translation, Direction.ZH_EN, path / TRANSLATOR, device, allow_google
    )
    english = EnglishTagger(route.english, path / ENGLISH, device)

    def transfer(flat: Sequence[Passage]) -> Iterator[Tensor]:
        translations = translate([passage.text for passage in flat])
        states = english.states([english_passage(each.text) for each in translations])
        return (carry(*row, route.transfer) for row in zip(flat, translations, states, strict=True))

    return transfer
