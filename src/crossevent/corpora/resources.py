"""Public text that the systems lean on, which `resources: public` chooses."""

from functools import cache
from pathlib import Path

from crossevent.corpora.catalogue import Archive
from crossevent.settings import read_yaml, validate

PARALLEL = ("wmt-news", "news-commentary", "ted", "tatoeba", "un", "tico19")
ALIGNMENTS = "alignments-zh-en"
CHINESE_TEXT, ENGLISH_NAMES = "wikipedia-zh", "wikigold"


@cache
def resources() -> dict[str, Archive]:
    path = Path(__file__).with_suffix(".yaml")
    return {
        name: validate(Archive, entry, str(path), name) for name, entry in read_yaml(path).items()
    }
