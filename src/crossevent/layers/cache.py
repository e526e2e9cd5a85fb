"""The frozen layers' output for a corpus, stored so that a sweep pays for it once."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tqdm import tqdm

from crossevent.core.files import replacing, write_json
from crossevent.layers.encoder import Encoded, FrozenEncoder
from crossevent.layers.pretrained import EncoderSettings, pin
from crossevent.text.passages import Passage

CHUNK = 512  # passages that are sorted by length together


def encode(encoder: FrozenEncoder, passages: Sequence[Passage]) -> Iterator[Encoded]:
    for first in range(0, len(passages), CHUNK):
        chunk = passages[first : first + CHUNK]
        yield from encoder.encode([each.text for each in chunk], [each.units for each in chunk])


def write_features(
    folder: Path,
    splits: Mapping[str, Sequence[Passage]],
    settings: EncoderSettings,
    device: torch.device,
) -> None:
    """Without an encoder, the folder holds only the settings that say so."""
    settings = pin(settings)
    with replacing(folder) as draft:
        write_json(draft / "encoder.json", settings.model_dump())
        if settings.name is None:
            return
        encoder = FrozenEncoder(settings, device)
        for split, passages in splits.items():
            progress = tqdm(encode(encoder, passages), split, len(passages), False, disable=None)
            texts = list(progress)
            windows = [window for text in texts for window in text.windows]
            tensors = {
                "states": torch.cat(windows),
                "window_sizes": torch.tensor([len(window) for window in windows]),
                "window_counts": torch.tensor([len(text.windows) for text in texts]),
                "rows": torch.cat([text.rows for text in texts]),
                "row_counts": torch.tensor([len(text.rows) for text in texts]),
            }
            save_file(tensors, draft / f"{split}.safetensors")


def read_encoder(folder: Path) -> EncoderSettings:
    """The settings that made the features, with the encoder's revision pinned."""
    return EncoderSettings.model_validate_json((folder / "encoder.json").read_bytes())


def read_features(folder: Path, split: str) -> list[Encoded] | None:
    if read_encoder(folder).name is None:
        return None
    tensors = load_file(folder / f"{split}.safetensors")
    windows = iter(torch.split(tensors["states"], tensors["window_sizes"].tolist()))
    rows = torch.split(tensors["rows"], tensors["row_counts"].tolist())
    return [
        Encoded([next(windows) for _ in range(count)], own_rows)
        for count, own_rows in zip(tensors["window_counts"].tolist(), rows, strict=True)
    ]
