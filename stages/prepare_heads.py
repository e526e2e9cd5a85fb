"""Store each source's training and dev articles, and have the teacher label raw text."""

import sys
from pathlib import Path

from crossevent.corpora.stored import write_splits
from crossevent.errors import exit_status
from crossevent.files import replacing
from crossevent.heads.encoder import Precision
from crossevent.heads.sources import Corpora, labelled_sources, text_sources
from crossevent.heads.teacher import Teacher, TeacherSettings
from crossevent.settings import Settings
from crossevent.training.device import choose_device
from stages.parameters import read_parameters

DATA = Path("data/heads")


class Parameters(Settings):
    corpora: Corpora
    teacher: TeacherSettings
    device: str
    precision: Precision


def main() -> None:
    settings, downloads = read_parameters(Parameters, "heads"), DATA / "download"
    sources = labelled_sources(settings.corpora, downloads)
    teacher = Teacher(settings.teacher, choose_device(settings.device), settings.precision)
    sources |= text_sources(settings.corpora, downloads, teacher, settings.teacher.texts)
    with replacing(DATA / "corpus") as draft:
        for name, splits in sources.items():
            write_splits(draft / name, splits)


if __name__ == "__main__":
    sys.exit(exit_status(main))
