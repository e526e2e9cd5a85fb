"""Say whether a translator must be trained. Choices that agree on that share one training."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_json
from crossevent.papers.translation.settings import Choice
from stages.parameters import read_parameters


def main() -> None:
    choice = read_parameters(Choice, "translation")
    write_json(Path("data/translation/needs_training.json"), choice.needs_training)


if __name__ == "__main__":
    sys.exit(exit_status(main))
