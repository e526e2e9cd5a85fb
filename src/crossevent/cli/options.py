"""The options of every command that reads or writes documents."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from crossevent.corpora.formats import FORMATS, STDIO, WRITABLE
from crossevent.corpora.inputs import Input, Reading
from crossevent.document import Document


def add_reading_options(parser: ArgumentParser) -> None:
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
    )


def read(path: str, options: Namespace, default_format: str | None = None) -> list[Document]:
    return list(Input(path, reading(options, default_format)))


def _column(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise ArgumentTypeError(f'"{value}" is not a column number; the first is 1')
    return int(value)
