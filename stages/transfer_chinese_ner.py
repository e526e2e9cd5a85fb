"""Carry the English states back to the Chinese characters."""

import sys
from pathlib import Path

from pydantic import NonNegativeInt

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits
from crossevent.papers.chinese_ner import stored
from crossevent.papers.chinese_ner.settings import TransferSettings
from crossevent.papers.chinese_ner.transfer import carry
from crossevent.text.passages import passages
from stages.parameters import read_parameters

DATA = Path("data/chinese_ner")


class Parameters(Settings):
    passage_length: NonNegativeInt
    transfer: TransferSettings


def main() -> None:
    settings, output = read_parameters(Parameters, "chinese_ner"), DATA / "transferred"
    if (route := stored.read_route(DATA / "english")) is None:
        stored.write_unused(output)
        return
    splits = {}
    for split, documents in read_splits(DATA / "corpus").items():
        rows = zip(
            [each for d in documents for each in passages(d, settings.passage_length)],
            stored.read_translations(DATA / "translations", split),
            stored.read_states(DATA / "english", split),
            strict=True,
        )
        splits[split] = [carry(*row, settings.transfer) for row in rows]
    stored.write_states(output, splits, route | {"transfer": settings.transfer.model_dump()})


if __name__ == "__main__":
    sys.exit(exit_status(main))
