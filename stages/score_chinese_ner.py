"""Score the predicted entities."""

import sys

from crossevent.chinese_ner.metrics import score_entities
from crossevent.errors import exit_status
from stages.scoring import score


def main() -> None:
    score("chinese_ner", score_entities)


if __name__ == "__main__":
    sys.exit(exit_status(main))
