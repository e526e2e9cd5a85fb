"""Train one head, or go on from where an interrupted training stopped."""

import sys
from pathlib import Path

from crossevent.components.fitting import PartSettings
from crossevent.components.parts import train_part
from crossevent.core.errors import exit_status
from crossevent.core.files import write_json
from crossevent.core.settings import Settings
from stages.parameters import read_parameters

DATA = Path("data/heads")


class Parameters(Settings):
    parts: dict[str, PartSettings]
    held_out: str | None
    device: str


def main(name: str) -> None:
    settings = read_parameters(Parameters, "heads")
    head, scores = train_part(name, settings.parts[name], DATA, settings.held_out, settings.device)
    head.save(DATA / "parts" / name)
    write_json(DATA / "scores" / f"{name}.json", scores)


if __name__ == "__main__":
    sys.exit(exit_status(lambda: main(sys.argv[1])))
