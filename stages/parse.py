"""Parse each mention's sentence in both languages, and find its event clause."""

from pathlib import Path

from crossevent.core.files import write_json
from crossevent.core.parameters import parameter
from crossevent.core.splits import read_splits
from crossevent.core.tables import read_route
from crossevent.papers.coreference.augment import survival
from crossevent.papers.coreference.mentions import (
    PARTS,
    SURVIVAL,
    parse_sentences,
    parsed_mentions,
    read_parses,
    write_mentions,
    write_parses,
)
from crossevent.papers.coreference.settings import ClauseWords
from crossevent.text.parses import ParserSettings, pin
from stages import run

DATA = Path("data/coreference")


def sentences(part: str) -> None:
    from crossevent.layers.devices import choose_device

    parser = pin(parameter("coreference.parser", ParserSettings))
    device = str(choose_device(parameter("coreference.device", str)))
    original, translated = DATA / part, DATA / "translated" / part
    splits = [*read_splits(original).values(), *read_splits(translated).values()]
    parses = parse_sentences((document for split in splits for document in split), parser, device)
    route = read_route(translated) | {"parser": parser.model_dump()}
    write_parses(DATA / "parses" / part, parses, route)


def clauses() -> None:
    words, named, shares = parameter("coreference.clause_words", ClauseWords), {}, {}
    for part in PARTS:
        parses = read_parses(DATA / "parses" / part)
        translated = read_splits(DATA / "translated" / part)
        for split, documents in read_splits(DATA / part).items():
            pairs = zip(documents, translated[split], strict=True)
            named[f"{part}_{split}"] = [parsed_mentions(*pair, parses, words) for pair in pairs]
        if translated["train"]:
            shares[part] = survival(document for split in translated.values() for document in split)
    route = read_route(DATA / "parses/corpus") | {"clause_words": words}
    write_mentions(DATA / "clauses", named, route)
    write_json(DATA / "clauses" / SURVIVAL, shares)


if __name__ == "__main__":
    run(sentences, clauses)
