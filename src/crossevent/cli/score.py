"""Score predictions against gold."""

from argparse import ArgumentParser

from crossevent.cli import score_coreference, score_spans


def configure(parser: ArgumentParser) -> None:
    kinds = parser.add_subparsers(metavar="KIND", required=True)
    for name, module in (("spans", score_spans), ("coreference", score_coreference)):
        module.configure(kinds.add_parser(name, help=module.__doc__, description=module.__doc__))
