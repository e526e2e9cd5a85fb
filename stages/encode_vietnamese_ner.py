"""Cache a multilingual encoder's frozen layers for both languages, if the model has one."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits
from crossevent.layers.cache import write_features
from crossevent.layers.devices import choose_device
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.vietnamese_ner.corpus import as_read
from crossevent.text.passages import passages
from stages.parameters import read_parameters

DATA = Path("data/vietnamese_ner")


class Parameters(Settings):
    device: str
    encoder: EncoderSettings


def main() -> None:
    settings = read_parameters(Parameters, "vietnamese_ner")
    folders = {"": "corpus", "source_": "source"} if settings.encoder.name else {}
    splits = {
        prefix + split: [p for d in documents for p in passages(as_read(d, str(d.language)))]
        for prefix, folder in folders.items()
        for split, documents in read_splits(DATA / folder).items()
    }
    write_features(DATA / "features", splits, settings.encoder, choose_device(settings.device))


if __name__ == "__main__":
    sys.exit(exit_status(main))
