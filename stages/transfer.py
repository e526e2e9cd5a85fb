"""Tag the English translations, and carry the tagger's states back to the Chinese characters."""

from pathlib import Path

from pydantic import NonNegativeInt
from tqdm import tqdm

from crossevent.core.files import write_unused
from crossevent.core.parameters import parameter
from crossevent.core.splits import SPLITS, read_splits
from crossevent.core.tables import read_route
from crossevent.papers.chinese_ner import transfer
from crossevent.papers.chinese_ner.settings import EnglishSettings, TransferSettings
from crossevent.text.passages import passages
from stages import run

DATA = Path("data/chinese_ner")


def tag() -> None:
    settings = parameter("chinese_ner.english", EnglishSettings)
    if not (route := read_route(DATA / "translations")):
        write_unused(DATA / "english", "Nothing is transferred.")
        return
    splits = {}
    tagger = transfer.EnglishTagger(settings, DATA / "bilstm", parameter("chinese_ner.device", str))
    for split in SPLITS:
        translations = transfer.read_translations(DATA / "translations", split)
        texts = [transfer.english_passage(translation.text) for translation in translations]
        splits[split] = list(tqdm(tagger.states(texts), split, len(texts), False, disable=None))
    route |= {"english": tagger.pinned.model_dump(), "width": tagger.width}
    transfer.write_states(DATA / "english", splits, route)


def project() -> None:
    settings = parameter("chinese_ner.transfer", TransferSettings)
    if not (route := read_route(DATA / "english")):
        write_unused(DATA / "transferred", "Nothing is transferred.")
        return
    length, splits = parameter("chinese_ner.passage_length", NonNegativeInt), {}
    for split, documents in read_splits(DATA / "corpus").items():
        rows = zip(
            [passage for document in documents for passage in passages(document, length)],
            transfer.read_translations(DATA / "translations", split),
            transfer.read_states(DATA / "english", split),
            strict=True,
        )
        splits[split] = [transfer.carry(*row, settings) for row in rows]
    transfer.write_states(DATA / "transferred", splits, route | {"transfer": settings.model_dump()})


if __name__ == "__main__":
    run(tag, project)
