"""Say which parts are needed. A part runs again only if its own answer changes."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_text
from crossevent.papers.chinese_ner.corpus import SystemChoice, needs
from crossevent.papers.translation.settings import TranslatorChoice
from stages.parameters import read_parameters, read_resources


def main() -> None:
    system = read_parameters(SystemChoice, "chinese_ner")
    translation = read_parameters(TranslatorChoice, "translation")
    for part, source in needs(system, translation, read_resources()).items():
        write_text(Path("data/chinese_ner/needs", part), source)


if __name__ == "__main__":
    sys.exit(exit_status(main))
