"""Train our own English BiLSTM-CRF, if it is the chosen tagger."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.files import write_text
from crossevent.core.settings import Settings
from crossevent.corpora.datasets.catalogue import ENGLISH_NAMES, resources
from crossevent.papers.chinese_ner.bilstm import BiLSTMSettings, train_bilstm
from crossevent.papers.chinese_ner.tagger import write_network
from crossevent.training.checkpoints import checkpoint_path
from stages.parameters import read_parameters

DATA = Path("data/chinese_ner")


class Parameters(Settings):
    device: str
    bilstm: BiLSTMSettings


def main() -> None:
    settings, output = read_parameters(Parameters, "chinese_ner"), DATA / "bilstm"
    source, own = (DATA / "needs/bilstm").read_text(), settings.bilstm
    if source == "none":
        write_text(output / "nothing.txt", "These settings train no English tagger.\n")
        return
    if source == "public":
        path = DATA / "text/bilstm" / resources()[ENGLISH_NAMES].paths[0]
        reading = {"path": str(path), "format": "columns", "encoding": "utf-8", "tag_column": None}
        own = own.model_copy(update=reading)
    checkpoint = checkpoint_path(settings, Path(own.path))
    write_network(output, train_bilstm(own, settings.device, checkpoint)[0], {})
    checkpoint.unlink()


if __name__ == "__main__":
    sys.exit(exit_status(main))
