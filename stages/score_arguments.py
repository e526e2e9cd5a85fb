"""Score the predicted triggers and arguments."""

import sys

from crossevent.core.errors import exit_status
from crossevent.scoring.tasks import score_events
from stages.scoring import score


def main() -> None:
    score("arguments", score_events)


if __name__ == "__main__":
    sys.exit(exit_status(main))
