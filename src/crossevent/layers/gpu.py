"""Where a GPU computes otherwise than the CPU, whose operations decide the recorded figures."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, ParamSpec, TypeVar

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

HOST = "cpu"
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def is_gpu(device: torch.device) -> bool:
    return device.type != HOST


def has_bfloat16(device: torch.device) -> bool:
    """Cards before Ampere only emulate it, slowly."""
    return device.type == "cuda" and torch.cuda.get_device_capability(device)[0] >= 8


def in_bfloat16(device: torch.device, wanted: bool) -> AbstractContextManager[Any]:
    """Autocast if it is wanted. If not, an autocast that is already on stays on."""
    return torch.autocast(device.type, torch.bfloat16) if wanted else nullcontext()


def in_float32(
    function: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Result:
    """Call it outside any autocast, with its bfloat16 arguments widened. The first is a tensor."""
    given: Sequence[Any] = arguments
    widened: Any = [
        each.float() if isinstance(each, Tensor) and each.dtype == torch.bfloat16 else each
        for each in given
    ]
    with _without_autocast(given[0].device):
        return function(*widened, **named)


def backward(*outputs: Tensor, gradient: Tensor | None = None) -> None:
    """Outside any autocast, so that each gradient has the precision of its forward step."""
    with _without_autocast(outputs[0].device):
        torch.autograd.backward(outputs, gradient)


def fused_attention(
    queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scale: float | None = None
) -> Tensor:
    """One head, whose weights are never stored. Each is (batch, length, size), and the keys' mask
    is (batch, length)."""
    return scaled_dot_product_attention(
        queries[:, None], keys[:, None], values[:, None], mask[:, None, None], scale=scale
    )[:, 0]


def _without_autocast(device: torch.device) -> AbstractContextManager[Any]:
    is_on = torch.amp.is_autocast_available(device.type) and torch.is_autocast_enabled(device.type)
    return torch.autocast(device.type, enabled=False) if is_on else nullcontext()
