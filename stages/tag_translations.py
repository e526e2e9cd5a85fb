"""Run the English tagger over the translations, and keep its last hidden states."""

import sys
from pathlib import Path

from tqdm import tqdm

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import SPLITS
from crossevent.papers.chinese_ner import stored
from crossevent.papers.chinese_ner.settings import EnglishSettings
from crossevent.papers.chinese_ner.transfer import EnglishTagger, english_passage, pin
from stages.parameters import read_parameters

DATA = Path("data/chinese_ner")


class Parameters(Settings):
    device: str
    english: EnglishSettings


def main() -> None:
    settings, output = read_parameters(Parameters, "chinese_ner"), DATA / "english"
    if (route := stored.read_route(DATA / "translations")) is None:
        stored.write_unused(output)
        return
    english = pin(settings.english)
    tagger, splits = EnglishTagger(english, DATA / "bilstm", settings.device), {}
    for split in SPLITS:
        own = [
            english_passage(t.text) for t in stored.read_translations(DATA / "translations", split)
        ]
        splits[split] = list(tqdm(tagger.states(own), split, len(own), False, disable=None))
    route |= {"english": english.model_dump(), "width": tagger.width}
    stored.write_states(output, splits, route)


if __name__ == "__main__":
    sys.exit(exit_status(main))
