"""Choosing a device, mixed precision, and fused attention for GPUs."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from typing import Any, ParamSpec, TypeVar

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import scaled_dot_product_attention

from crossevent.core.errors import CrosseventError


def choose_device(name: str = "auto") -> torch.device:
    """`auto` is the first GPU that this PyTorch was built for, and otherwise the CPU."""
    match = re.fullmatch(r"auto|cpu|cuda(?::(\d+))?", name)
    if match is None:
        raise CrosseventError(f'device "{name}" is not auto, cpu, cuda or cuda:N')
    if name == "auto":
        cards = range(torch.cuda.device_count() if torch.cuda.is_available() else 0)
        usable = (f"cuda:{card}" if card else "cuda" for card in cards if _is_built_for(card))
        name = next(usable, "cpu")
    elif name != "cpu":
        if (card := int(match[1] or 0)) >= torch.cuda.device_count():
            raise CrosseventError(
                f'device is "{name}", but PyTorch sees {torch.cuda.device_count()} GPUs; use auto'
            )
        if not _is_built_for(card):
            raise CrosseventError(
                f'device is "{name}", but this PyTorch was not built for that card; use auto, or '
                "install a build that supports it"
            )
    return torch.device(name)


def _is_built_for(card: int) -> bool:
    """Compiled code serves later cards of its own generation, and PTX any later card."""
    builds = re.findall(r"(sm|compute)_(\d+)(\d)(a?)", " ".join(torch.cuda.get_arch_list()))
    if not builds:  # as with ROCm
        return True
    has = torch.cuda.get_device_capability(card)
    for kind, major, minor, is_exact in builds:
        built = int(major), int(minor)
        is_later = not is_exact and has > built and (kind == "compute" or has[0] == built[0])
        if has == built or is_later:
            return True
    return False


def describe(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return f"cpu ({torch.backends.cpu.get_cpu_capability()}, {torch.get_num_threads()} threads)"


HOST = "cpu"
# Not cuDNN's, which an H100 prefers in bfloat16. It plans anew for each shape, so for each batch.
_ATTENTION_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def is_gpu(device: torch.device) -> bool:
    return device.type != HOST


def has_bfloat16(device: torch.device) -> bool:
    """Cards before Ampere only emulate it, slowly."""
    return device.type == "cuda" and torch.cuda.get_device_capability(device)[0] >= 8


@contextmanager
def in_bfloat16(device: torch.device, wanted: bool) -> Iterator[None]:
    """Autocast if it is wanted. If not, an autocast that is already on stays on."""
    with ExitStack() as stack:
        if wanted:
            stack.enter_context(torch.autocast(device.type, torch.bfloat16))
        if wanted and is_gpu(device):
            stack.enter_context(sdpa_kernel(_ATTENTION_KERNELS))
        yield


def in_float32(
    function: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Result:
    """Call `function` outside autocast, with bfloat16 arguments upcast. The first is a tensor."""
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
