"""Score the predicted entities."""

import sys

from crossevent.core.errors import exit_status
from crossevent.scoring.tasks import score_chinese_entities
from stages.scoring import score


def main() -> None:
    score("chinese_ner", score_chinese_entities)


if __name__ == "__main__":
    sys.exit(exit_status(main))
