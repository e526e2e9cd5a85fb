"""Parse each mention's sentence in both languages, and find its event clause."""

from pathlib import Path

from crossevent.core.files import read_json, write_json
from crossevent.core.parameters import parameter
from crossevent.core.splits import read_splits
from crossevent.papers.coreference.clauses import (
    PARTS,
    ROUTE,
    SURVIVAL,
    parse_sentences,
    read_parses,
    readings,
    write_parses,
    write_readings,
)
from stages import run

DATA = Path("data/coreference")


def sentences(part: str) -> None:
    from crossevent.layers.devices import choose_device
    from crossevent.text.parses import ParserSettings, pin

    parser = pin(parameter("coreference.parser", ParserSettings))
    device = str(choose_device(parameter("coreference.device", str)))
    original, translated = DATA / part, DATA / "translated" / part
    splits = [*read_splits(original).values(), *read_splits(translated).values()]
    parses = parse_sentences((document for split in splits for document in split), parser, device)
    route = read_json(translated / ROUTE) | {"parser": parser.model_dump()}
    write_parses(DATA / "parses" / part, parses, route)


def clauses() -> None:
    from crossevent.papers.coreference.augment import survival
    from crossevent.papers.coreference.settings import ClauseWords

    words, named, shares = parameter("coreference.clause_words", ClauseWords), {}, {}
    for part in PARTS:
        parses = read_parses(DATA / "parses" / part)
        translated = read_splits(DATA / "translated" / part)
        for split, documents in read_splits(DATA / part).items():
            pairs = zip(documents, translated[split], strict=True)
            named[f"{part}_{split}"] = [readings(*pair, parses, words) for pair in pairs]
        if translated["train"]:
            shares[part] = survival(document for split in translated.values() for document in split)
    route = read_json(DATA / "parses/corpus" / ROUTE) | {"clause_words": words}
    write_readings(DATA / "clauses", named, route)
    write_json(DATA / "clauses" / SURVIVAL, shares)


if __name__ == "__main__":
    run(sentences, clauses)
