"""An epoch's losses, which wait on a GPU: reading one makes the host wait for all before it."""

import math

import torch
from torch import Tensor

from crossevent.errors import CrosseventError
from crossevent.layers.gpu import is_gpu

STEPS_UNREAD = 100


class Losses:
    def __init__(self, steps_before: int, device: torch.device) -> None:
        self._steps_before, self._most = steps_before, STEPS_UNREAD if is_gpu(device) else 1
        self._waiting: list[Tensor] = []
        self._read: list[float] = []

    def add(self, loss: Tensor, gradient_norm: Tensor) -> None:
        self._waiting += [loss, gradient_norm]
        if len(self._waiting) == 2 * self._most:
            self._check()

    def mean(self) -> float:
        if self._waiting:
            self._check()
        return sum(self._read) / len(self._read)

    def _check(self) -> None:
        for loss, norm in torch.stack(self._waiting).view(-1, 2).tolist():
            self._read.append(loss)
            if not math.isfinite(loss + norm):
                step = self._steps_before + len(self._read)
                raise CrosseventError(f"training diverged at step {step}; lower the learning rate")
        self._waiting.clear()
