"""Cache a pretrained encoder's view of each mention, in the corpus's language."""

import sys
from pathlib import Path

from crossevent.core.errors import exit_status
from crossevent.core.settings import Settings
from crossevent.core.splits import read_splits
from crossevent.layers.devices import choose_device
from crossevent.papers.coreference.encoded import MentionEncoder, pin
from crossevent.papers.coreference.inputs import write_encoded
from crossevent.papers.coreference.mentions import mentions, second_views
from crossevent.papers.coreference.settings import ExampleSettings, MentionEncoderSettings
from stages.parameters import read_parameters

DATA = Path("data/coreference")


class Parameters(Settings):
    device: str
    encoder: MentionEncoderSettings
    examples: ExampleSettings


def main() -> None:
    settings = read_parameters(Parameters, "coreference")
    pinned, named = pin(settings.encoder), {}
    if pinned.name:
        encode = MentionEncoder(pinned, choose_device(settings.device))
        for split, documents in read_splits(DATA / "corpus").items():
            named[f"corpus_{split}"] = encode(list(map(mentions, documents)))
        partner = [read_splits(DATA / part)["train"] for part in ("partner", "translated/partner")]
        if settings.examples.augment and partner[0]:
            named["partner_train"] = encode(list(map(second_views, *partner)))
    write_encoded(DATA / "encoded", named, pinned)


if __name__ == "__main__":
    sys.exit(exit_status(main))
