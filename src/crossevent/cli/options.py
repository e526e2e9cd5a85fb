"""The options that several commands share, and reading the inputs that they name."""

import logging
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace

from crossevent.core.document import Document, layers_in
from crossevent.corpora.datasets.tasks import entities_as_arguments
from crossevent.corpora.formats import FORMATS, STDIO, WRITABLE, Input, Reading

logger = logging.getLogger(__name__)


def positive(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise ArgumentTypeError(f'"{value}" is not a whole number above 0')
    return int(value)


def add_reading_options(parser: ArgumentParser, always_skips: bool = False) -> None:
    """A command that `always_skips` malformed documents has no --skip-bad."""
    parser.add_argument(
        "--from",
        dest="source_format",
        type=str.lower,
        choices=FORMATS,
        metavar="FORMAT",
        help=f"{', '.join(FORMATS)} (default: by the file's suffix)",
    )
    parser.add_argument(
        "--lang",
        type=str.lower,
        choices=("zh", "en", "vi"),
        help="the language of documents that name none, or name an unsupported one",
    )
    parser.add_argument("--encoding", help="such as gbk (default: detected)")
    parser.add_argument(
        "--tag-column", type=positive, metavar="N", help="which of several columns of tags, from 1"
    )
    parser.add_argument(
        "--text-column",
        action="append",
        metavar="NAME",
        help="a table's column of articles; several are joined (default: text)",
    )
    parser.add_argument(
        "--id-column", metavar="NAME", help="a table's column of ids (default: id, else numbered)"
    )
    if always_skips:
        parser.set_defaults(skip_bad=False)
    else:
        parser.add_argument(
            "--skip-bad",
            action="store_true",
            help="leave out malformed files and documents, naming and counting them",
        )


def add_writing_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", default=STDIO, metavar="OUT", help="a file, or FOLDER/ (default: stdout)"
    )
    parser.add_argument(
        "--to",
        dest="target_format",
        type=str.lower,
        choices=WRITABLE,
        metavar="FORMAT",
        help=f"{', '.join(WRITABLE)} (default: by OUT's suffix, else jsonl); "
        "csv and events-* have an event a row",
    )


def reading(options: Namespace) -> Reading:
    return Reading(
        options.source_format,
        options.lang,
        options.encoding,
        options.tag_column,
        options.text_column,
        options.id_column,
        options.skip_bad,
    )


def read(path: str, options: Namespace, is_gold: bool = True) -> list[Document]:
    return list(Input(path, replace(reading(options), is_gold=is_gold)))


def comparable(
    gold: list[Document], predicted: list[Document], options: Namespace
) -> tuple[list[Document], list[Document]]:
    """A document that --skip-bad leaves out of one side must leave the other too."""
    shared = {document.id for document in gold} & {document.id for document in predicted}
    alone = sum(document.id not in shared for document in (*gold, *predicted))
    if not (options.skip_bad and shared and alone):
        return gold, predicted
    logger.warning("skipped the documents whose id only one side has: %d", alone)
    return [d for d in gold if d.id in shared], [d for d in predicted if d.id in shared]


def in_predicted_layers(gold: list[Document], predicted: list[Document]) -> list[Document]:
    """Read the gold's plain spans as arguments if the prediction has arguments and no names."""
    found = layers_in(predicted)
    if layers_in(gold) == ["entities"] and "arguments" in found and "entities" not in found:
        logger.info("the gold has no events, so its labelled spans are read as arguments")
        return entities_as_arguments(gold)
    return gold
