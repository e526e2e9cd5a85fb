"""The encoder's output for a corpus, stored so that every training on it reuses it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors.torch import load_file, save_file
from tqdm import tqdm

from crossevent.core.files import read_json, replacing, write_json
from crossevent.core.splits import read_splits
from crossevent.layers.encoder import Encoded, Encoder
from crossevent.layers.pretrained import FrozenSettings, Precision, SharedSettings
from crossevent.text.passages import sentences_of

ENCODER = "encoder.json"
Chosen = TypeVar("Chosen", bound=FrozenSettings)


def write_features(
    folder: Path,
    splits: Mapping[str, Sequence[Any]],
    settings: FrozenSettings,
    device: torch.device,
    precision: Precision = "float32",
    encode: Callable[[Encoder, Sequence[Any]], Iterable[Encoded]] = Encoder.encode,
) -> None:
    """Write the pinned settings and, if they name an encoder, a file for each split.

    A split is a list of passages, or of whatever else `encode` takes.
    """
    settings = settings.pinned()
    with replacing(folder) as draft:
        write_json(draft / ENCODER, settings.model_dump())
        if settings.name is None:
            return
        encoder = Encoder(settings, device, precision)
        for split, items in splits.items():
            texts = list(tqdm(encode(encoder, items), split, len(items), False, disable=None))
            windows = [window for text in texts for window in text.windows]
            tensors = {
                "states": torch.cat(windows or [torch.zeros(0)]),
                "window_sizes": torch.tensor([len(window) for window in windows]),
                "window_counts": torch.tensor([len(text.windows) for text in texts]),
                "rows": torch.cat([text.rows for text in texts] or [torch.zeros(0)]),
                "row_counts": torch.tensor([len(text.rows) for text in texts]),
            }
            save_file(tensors, draft / f"{split}.safetensors")


def write_shared_features(
    corpus: Path, folder: Path, settings: SharedSettings, device: torch.device, precision: Precision
) -> None:
    """`corpus` has a folder of splits for each source. They are cached as `source.split`."""
    splits = {
        f"{source.name}.{split}": [each for document in own for each in sentences_of(document)]
        for source in sorted(corpus.iterdir())
        for split, own in read_splits(source).items()
    }
    write_features(folder, splits, settings, device, precision)


def read_encoder(folder: Path, kind: type[Chosen]) -> Chosen:
    """The settings that made the features, with the encoder's revision pinned."""
    return kind.model_validate(read_json(folder / ENCODER))


def read_features(folder: Path, split: str) -> list[Encoded]:
    """Empty if the settings named no encoder."""
    if read_json(folder / ENCODER)["name"] is None:
        return []
    tensors = load_file(folder / f"{split}.safetensors")
    windows = iter(torch.split(tensors["states"], tensors["window_sizes"].tolist()))
    rows = torch.split(tensors["rows"], tensors["row_counts"].tolist())
    return [
        Encoded([next(windows) for _ in range(count)], own_rows)
        for count, own_rows in zip(tensors["window_counts"].tolist(), rows, strict=True)
    ]
