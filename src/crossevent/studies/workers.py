"""The environment of each worker that a study's runs are spread over."""

import os
from collections.abc import Sequence

import torch

from crossevent.errors import CrosseventError
from crossevent.files import WORKER

VISIBLE = "CUDA_VISIBLE_DEVICES"
Worker = dict[str, str]  # what it adds to the environment


def workers_for(gpus: Sequence[int], jobs: int) -> list[Worker]:
    """`jobs` on each GPU, which is all that they see. With no GPU named, `jobs` in all."""
    count = torch.cuda.device_count()
    for gpu in gpus:
        if gpu >= count:
            raise CrosseventError(
                f"--gpus names GPU {gpu}, but PyTorch sees {count}, numbered from 0; "
                "name those, or use --jobs alone"
            )
    # A scheduler may have lent only some cards, and the numbers count among those.
    cards = os.environ[VISIBLE].split(",") if VISIBLE in os.environ else [*map(str, range(count))]
    places = [{VISIBLE: cards[gpu].strip()} for gpu in gpus] or [{}]
    return [place | {WORKER: str(number)} for number, place in enumerate(places * jobs)]
