"""Choosing where to compute."""

import re

import torch

from crossevent.errors import CrosseventError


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
