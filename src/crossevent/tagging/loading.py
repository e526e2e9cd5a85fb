"""From a model's folder to a network that is ready to predict."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from torch import nn

from crossevent.errors import CrosseventError
from crossevent.settings import S
from crossevent.tagging.folder import load_description, read_weights
from crossevent.training.device import choose_device

Network = TypeVar("Network", bound=nn.Module)


def load_network(
    folder: Path, kind: str, shape: type[S], build: Callable[[S], Network], device: str
) -> Network:
    network = build(load_description(folder, kind, shape))
    read_weights(folder, network)
    return network.to(choose_device(device)).eval()


def required_part(folder: Path, name: str) -> Path:
    """A folder within a model's, which holds another model that it runs."""
    if not (folder / name).is_dir():
        raise CrosseventError(f"{folder} lacks its folder {name}; copy the model whole")
    return folder / name
