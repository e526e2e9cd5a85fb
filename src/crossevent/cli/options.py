"""The options of every command that reads or writes documents."""

import logging
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from crossevent.corpora.formats import FORMATS, STDIO, WRITABLE
from crossevent.corpora.inputs import Input, Reading
from crossevent.document import Document

logger = logging.getLogger(__name__)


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
        help="the language of documents that name none",
    )
    parser.add_argument("--encoding", help="such as gbk (default: detected)")
    parser.add_argument(
        "--tag-column", type=_column, metavar="N", help="which of several columns of tags, from 1"
    )
    parser.add_argument(
        "--text-column", metavar="NAME", help="a table's column of articles (default: text)"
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
    parser.add_argument("-o", "--output", default=STDIO, metavar="OUT", help="default: stdout")
    parser.add_argument(
        "--to",
        dest="target_format",
        type=str.lower,
        choices=WRITABLE,
        metavar="FORMAT",
        help=f"{', '.join(WRITABLE)} (default: by OUT's suffix, else jsonl); "
        "csv, events-csv and events-parquet have an event a row",
    )


def reading(options: Namespace, default_format: str | None = None) -> Reading:
    if options.text_column and default_format == "text":  # a pipe, or a suffix that says nothing
        default_format = "csv"
    return Reading(
        options.source_format or default_format,
        options.lang,
        options.encoding,
        options.tag_column,
        options.text_column,
        options.id_column,
        options.skip_bad,
    )


def read(path: str, options: Namespace, default_format: str | None = None) -> list[Document]:
    return list(Input(path, reading(options, default_format)))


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


def _column(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise ArgumentTypeError(f'"{value}" is not a column number; the first is 1')
    return int(value)
