"""Score the predicted triggers and arguments."""

import sys

from crossevent.arguments.metrics import score_events
from crossevent.errors import exit_status
from stages.scoring import score


def main() -> None:
    score("arguments", score_events)


if __name__ == "__main__":
    sys.exit(exit_status(main))
