"""Cache the output of a pretrained encoder's frozen layers, so that a sweep pays for it once."""

from pathlib import Path

from pydantic import NonNegativeInt

from crossevent.core.files import write_unused
from crossevent.core.parameters import parameter
from crossevent.core.splits import read_splits
from crossevent.layers.cache import write_features, write_shared_features
from crossevent.layers.devices import choose_device
from crossevent.layers.pretrained import EncoderSettings, FrozenSettings, Precision, SharedSettings
from crossevent.text.passages import passages, respelled
from stages import run


def tagger(section: str) -> None:
    data, length = Path("data", section), parameter(f"{section}.passage_length", NonNegativeInt)
    encoder = parameter(f"{section}.encoder", EncoderSettings)
    splits = {
        split: [passage for document in documents for passage in passages(document, length)]
        for split, documents in read_splits(data / "corpus").items()
    }
    device = choose_device(parameter(f"{section}.device", str))
    write_features(data / "features", splits, encoder, device)


def vietnamese_ner() -> None:
    data = Path("data/vietnamese_ner")
    encoder = parameter("vietnamese_ner.encoder", EncoderSettings)
    folders = {"": "corpus", "source_": "source"} if encoder.name else {}
    splits = {
        prefix + split: [p for d in documents for p in passages(respelled(d))]
        for prefix, folder in folders.items()
        for split, documents in read_splits(data / folder).items()
    }
    device = choose_device(parameter("vietnamese_ner.device", str))
    write_features(data / "features", splits, encoder, device)


def coreference() -> None:
    from crossevent.papers.coreference.encoded import encode_mentions
    from crossevent.papers.coreference.mentions import mentions, second_views

    data, named = Path("data/coreference"), {}
    encoder = parameter("coreference.encoder", FrozenSettings)
    if encoder.name:
        for split, documents in read_splits(data / "corpus").items():
            named[f"corpus_{split}"] = list(map(mentions, documents))
        partner = [read_splits(data / part)["train"] for part in ("partner", "translated/partner")]
        if parameter("coreference.examples.augment", bool) and partner[0]:
            named["partner_train"] = list(map(second_views, *partner))
    device = choose_device(parameter("coreference.device", str))
    write_features(data / "encoded", named, encoder, device, encode=encode_mentions)


def heads() -> None:
    data, encoder = Path("data/heads"), parameter("heads.encoder", SharedSettings)
    if parameter("heads.start_from", str | None):
        write_unused(data / "features", "The model that is trained further has its own encoder.")
        return
    device = choose_device(parameter("heads.device", str))
    precision = parameter("heads.precision", Precision)
    write_shared_features(data / "corpus", data / "features", encoder, device, precision)


if __name__ == "__main__":
    run(tagger, vietnamese_ner, coreference, heads)
