"""The `crossevent` command: every subcommand and option. A function's docstring is its help."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn

from crossevent.cli import documents, project, score
from crossevent.cli.extract import SHARD_SIZE, extract
from crossevent.cli.merge import TABLES, merge
from crossevent.cli.serve import TOKEN, serve
from crossevent.cli.suggest import suggest
from crossevent.core.document import LAYERS
from crossevent.core.errors import exit_status
from crossevent.corpora.audit.readable import EXAMPLES
from crossevent.corpora.formats import FORMATS, STDIO, WRITABLE
from crossevent.workflow.pipeline import SYSTEMS

_INPUT = 'a file, a folder, or "-" for stdin'
_SCHEMA = "your own types and roles, with descriptions and examples, in YAML"


def _positive(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise ArgumentTypeError(f'"{value}" is not a whole number above 0')
    return int(value)


def _gpus(value: str) -> list[int]:
    parts = [part.strip() for part in value.split(",")]
    if not all(part.isdecimal() for part in parts):
        raise ArgumentTypeError(f'"{value}" is not a list of GPU numbers, such as 0,1')
    return [int(part) for part in parts]


def _one_of(choices: Iterable[str]) -> dict[str, Any]:
    return {"type": str.lower, "choices": choices}


_NUMBER: dict[str, Any] = {"type": _positive, "metavar": "N"}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"error: {message}; see `{self.prog} --help`\n")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="crossevent", description="Find names, events and their chains in news.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('crossevent')}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    _add_extract(_command(commands, extract))
    _add_merge(_command(commands, merge))
    _add_serve(_command(commands, serve))
    _add_suggest(_command(commands, suggest))
    _add_view(_command(commands, documents.view))
    _add_score(commands.add_parser("score", help=score.__doc__, description=score.__doc__))
    _add_convert(_command(commands, documents.convert))
    _add_audit(_command(commands, documents.audit))
    _add_project_commands(commands)
    options = parser.parse_args(arguments)
    return exit_status(lambda: options.run(options))


def _command(commands: Any, run: Callable[[Namespace], None]) -> ArgumentParser:
    name = run.__name__.replace("_", "-")
    parser: ArgumentParser = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.set_defaults(run=run)
    return parser


def _add_extract(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_INPUT)
    add = parser.add_argument_group("models").add_argument
    about = "news (the default), casie, or a trained model's folder, which then runs alone"
    add("--model", default="news", help=about)
    for part in ("names", "events", "chains"):
        add(f"--{part}", metavar="DIR", help=f'a trained model for the {part}, or "none"')
    add("--device", default="auto", help="auto, cpu, cuda or cuda:N")
    about = "of the shipped models' encoder (default: auto)"
    add("--precision", default="auto", **_one_of(("auto", "int8", "float32")), help=about)
    about = "let a model that was trained with Google Translate send the text there"
    add("--allow-google", action="store_true", help=about)

    add = parser.add_argument_group("which events").add_argument
    add("--schema", metavar="FILE", help=_SCHEMA)
    about = "also those outside the news schema, as Other"
    add("--all-events", action="store_true", help=about)
    about = "only those whose type starts so, such as Justice; may be repeated"
    add("--type", dest="types", action="append", default=[], metavar="PREFIX", help=about)
    about = "only those whose trigger is at least this sure, from 0 to 1"
    add("--min-confidence", type=float, default=0.0, metavar="P", help=about)

    about = "-o FOLDER/ writes shards, and the same command again finishes them."
    _add_engine(add := parser.add_argument_group("many documents", about).add_argument)
    about = f"the least number of documents in a shard (default: {SHARD_SIZE})"
    add("--shard-size", **_NUMBER, help=about)
    _add_dating(parser)
    _add_reading(parser, always_skips=True)
    _add_writing(parser)


def _add_engine(add: Callable[..., object]) -> None:
    about = "this process (the default), or workers on Ray"
    add("--engine", default="process", **_one_of(("process", "ray")), help=about)
    add("--address", help="a Ray cluster's HOST:PORT, or auto (default: start Ray)")
    add("--workers", **_NUMBER, help="default: one per GPU, or else per core")


def _add_merge(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="INPUT", help=f"documents with events: {_INPUT}")
    about = "merge them with this file's articles, and add them to it; with no INPUT, write it all"
    add("--into", metavar="STORE", help=about)
    about = "take this article out of the store; may be repeated"
    add("--remove", action="append", default=[], metavar="ID", help=about)
    add("--model", metavar="DIR", help="a trained merger (default: the shipped one)")
    add("-o", "--output", default=STDIO, metavar="OUT", help="a file (default: stdout)")
    about = f"{', '.join(TABLES)}, which have a cluster a row, or as for convert (default: by "
    about += "OUT's suffix, with .csv and .tsv as clusters)"
    add("--to", dest="target_format", **_one_of((*TABLES, *WRITABLE)), metavar="FORMAT", help=about)
    _add_engine(parser.add_argument_group("many documents").add_argument)
    _add_dating(parser)
    _add_reading(parser)


def _add_serve(parser: ArgumentParser) -> None:
    add = parser.add_argument
    about = f"(default: %(default)s); any but a loopback address needs a token in {TOKEN}"
    add("--host", default="127.0.0.1", help=about)
    add("--port", type=int, default=8000, help="(default: %(default)s); 0 takes a free one")
    about = "a further name that requests may have as their Host, as behind a proxy"
    add("--allow-host", action="append", default=[], metavar="NAME", help=about)
    add("--store", metavar="STORE", help="also add articles to this file, and search its clusters")
    add("--model", default="news", help="news (the default), casie, or a trained model's folder")
    add("--schema", metavar="FILE", help=f"{_SCHEMA}, for requests that bring none")
    add("--device", default="auto", help="auto, cpu, cuda or cuda:N")
    add(
        "--precision", default="auto", **_one_of(("auto", "int8", "float32")), help="as for extract"
    )


def _add_suggest(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help=f"raw articles: {_INPUT}")
    add("--schema", metavar="FILE", help=f"{_SCHEMA} (default: the model's newest types)")
    add("--model", default="news", help="news (the default), or a folder continued from it")
    add("--device", default="auto", help="auto, cpu, cuda or cuda:N")
    add("-n", "--count", **_NUMBER, default=50, help="how many sentences (default: %(default)s)")
    about = "documents whose sentences are not to be suggested again; may be repeated"
    add("--labelled", action="append", default=[], metavar="FILE", help=about)
    _add_reading(parser, always_skips=True)
    _add_writing(parser)


def _add_view(parser: ArgumentParser) -> None:
    parser.add_argument("predicted", metavar="PREDICTED", help=_INPUT)
    parser.add_argument("--gold", metavar="GOLD", help="also show misses and false alarms")
    parser.add_argument("-o", "--output", default=STDIO, metavar="OUT", help="default: stdout")
    _add_reading(parser)


def _add_score(parser: ArgumentParser) -> None:
    kinds = parser.add_subparsers(metavar="KIND", required=True)
    spans = _command(kinds, score.spans)
    spans.add_argument("gold", metavar="GOLD")
    spans.add_argument("predicted", metavar="PREDICTED")
    spans.add_argument(
        "--layer",
        action="append",
        choices=(*LAYERS, score.LINKS),
        help="score only this layer; may be repeated (default: those that both sides have). "
        "links, which stands alone, is each argument with its trigger",
    )
    about = "count a span as right if it overlaps a gold one with its label"
    spans.add_argument("--overlap", action="store_true", help=about)
    about = "also show which label is taken for which"
    spans.add_argument("--confusions", action="store_true", help=about)
    chains = _command(kinds, score.coreference)
    chains.add_argument("key", metavar="KEY", help="the gold: CoNLL-2012, or documents")
    chains.add_argument("response", metavar="RESPONSE", help="the prediction")
    about = "leave chains of one mention out of both sides"
    chains.add_argument("--no-singletons", dest="singletons", action="store_false", help=about)
    about = "score the chains, even though both sides have clusters across documents"
    chains.add_argument("--within-documents", action="store_true", help=about)
    for kind in (spans, chains):
        kind.add_argument("--json", action="store_true", help="print JSON instead of a table")
        _add_reading(kind)


def _add_convert(parser: ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help=_INPUT)
    _add_reading(parser)
    _add_writing(parser)


def _add_audit(parser: ArgumentParser) -> None:
    parser.add_argument(
        "corpus",
        metavar="CORPUS",
        help="a file, a folder, a public corpus's name, or sample; "
        "--lang chooses among the languages of wikiann and sample",
    )
    parser.add_argument("--json", action="store_true", help="print JSON, with every case")
    about = "cases shown for each finding and layer (default: %(default)s)"
    parser.add_argument("--examples", **_NUMBER, default=EXAMPLES, help=about)
    _add_reading(parser)


def _add_project_commands(commands: Any) -> None:
    add = _command(commands, project.init).add_argument
    add("folder", type=Path, metavar="DIR", help="a new or empty folder")
    about = f"hold only this one of {', '.join(SYSTEMS)}; it may be repeated (default: all)"
    add("--system", action="append", choices=SYSTEMS, metavar="NAME", help=about)

    _command(commands, project.upgrade)

    add = _command(commands, project.study).add_argument
    add("name", metavar="NAME")
    about = "train nothing: print the recorded table, and refresh it and its figure in the docs"
    add("--tables-only", action="store_true", help=about)
    add("--gpus", type=_gpus, default=[], metavar="N,N", help="spread the runs over these, as 0,1")
    about = "runs at once on each of --gpus or, without it, in all (default: 1)"
    add("--jobs", **_NUMBER, default=1, help=about)
    about = "keep the runs in metrics/studies/NAME.unfinished, though DVC's cache is gone"
    add("--resume", action="store_true", help=about)

    add = _command(commands, project.check_gpu).add_argument
    add("--device", default="cuda", help="cuda, cuda:N or cpu (default: cuda)")
    add("--width", **_NUMBER, default=128, help="of the layers (default: 128)")
    add("--batch-size", **_NUMBER, default=16, help="(default: 16)")

    add = _command(commands, project.fetch_parsers).add_argument
    about = "also the medium pipelines, which the baseline for names needs"
    add("--medium", action="store_true", help=about)


def _add_dating(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("dates of publication").add_argument
    add("--date-column", metavar="NAME", help="a table's column of dates (default: date)")
    about = "the order of the parts in 03/04/24 (default: as the other dates show)"
    add("--date-order", **_one_of(("dmy", "mdy", "ymd")), help=about)
    add("--date", help="for documents that have none, as 2024-03-09")


def _add_reading(parser: ArgumentParser, always_skips: bool = False) -> None:
    """A command that `always_skips` malformed documents has no --skip-bad."""
    add = parser.add_argument
    about = f"{', '.join(FORMATS)} (default: by the file's suffix)"
    add("--from", dest="source_format", **_one_of(FORMATS), metavar="FORMAT", help=about)
    about = "the language of documents that name none, or name an unsupported one"
    add("--lang", **_one_of(("zh", "en", "vi")), help=about)
    add("--encoding", help="such as gbk (default: detected)")
    add("--tag-column", **_NUMBER, help="which of several columns of tags, from 1")
    about = "a table's column of articles; several are joined (default: text)"
    add("--text-column", action="append", metavar="NAME", help=about)
    add("--id-column", metavar="NAME", help="a table's column of ids (default: id, else numbered)")
    parser.set_defaults(skip_bad=False)
    if not always_skips:
        about = "leave out malformed files and documents, naming and counting them"
        add("--skip-bad", action="store_true", help=about)


def _add_writing(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", default=STDIO, metavar="OUT", help="a file, or FOLDER/ (default: stdout)")
    about = f"{', '.join(WRITABLE)} (default: by OUT's suffix, else jsonl); "
    about += "csv and events-* have an event a row"
    add("--to", dest="target_format", **_one_of(WRITABLE), metavar="FORMAT", help=about)
