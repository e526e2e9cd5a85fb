"""Choosing where to compute."""

import re

import torch

from crossevent.errors import CrosseventError


def choose_device(name: str = "auto") -> torch.device:
    """`auto` is the first GPU if there is one, and otherwise the CPU."""
    match = re.fullmatch(r"auto|cpu|cuda(?::(\d+))?", name)
    if match is None:
        raise CrosseventError(f'device "{name}" is not auto, cpu, cuda or cuda:N')
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    elif name != "cpu" and int(match[1] or 0) >= torch.cuda.device_count():
        raise CrosseventError(
            f'device is "{name}", but PyTorch sees {torch.cuda.device_count()} GPUs; use auto'
        )
    return torch.device(name)


def describe(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return f"cpu ({torch.backends.cpu.get_cpu_capability()}, {torch.get_num_threads()} threads)"
