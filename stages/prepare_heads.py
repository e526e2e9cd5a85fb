"""Store each source's training and dev articles, and have the teacher label raw text."""

import sys
from pathlib import Path

from crossevent.components.encoder import Precision
from crossevent.components.sources import Corpora, labelled_sources, text_sources
from crossevent.components.teacher import Teacher, TeacherSettings
from crossevent.core.errors import exit_status
from crossevent.core.files import replacing
from crossevent.core.settings import Settings
from crossevent.core.splits import write_splits
from crossevent.layers.devices import choose_device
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
