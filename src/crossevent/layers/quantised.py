"""Linear layers in 8-bit integers, for an encoder on the CPU."""

import platform

import torch
from torch import Tensor, nn

# Without VNNI, x86 adds two products in 16 bits. Weights of seven bits cannot overflow that.
WEIGHT_STEPS, INPUT_STEPS, ZERO = 63, 127, 128


def is_fast(device: torch.device) -> bool:
    """Elsewhere oneDNN has only a reference kernel, which is far slower than floats."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return device.type == "cpu" and is_x86 and torch.backends.mkldnn.is_available()  # type: ignore[no-untyped-call]


def quantise(module: nn.Module) -> None:
    """Replace every linear layer within it."""
    for name, child in module.named_children():
        if isinstance(child, nn.Linear):
            setattr(module, name, Int8Linear(child))
        else:
            quantise(child)


class Int8Linear(nn.Module):
    """Each token has a scale of its own, so its result does not depend on the rest of the batch."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach()
        self.scales = weight.abs().amax(1).clamp_min(1e-12) / WEIGHT_STEPS
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        steps = (weight / self.scales[:, None]).round().to(torch.int8)
        self.packed = torch.ops.onednn.qlinear_prepack(steps, None)
        self.offsets = weight.new_zeros(len(weight)) if linear.bias is None else linear.bias.data

    def forward(self, vectors: Tensor) -> Tensor:
        rows = vectors.reshape(-1, vectors.size(-1))
        peaks = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
        scales = peaks.clamp_min(1e-12) / INPUT_STEPS
        steps = torch.addcmul(torch.tensor(ZERO + 0.5), rows, 1 / scales).to(torch.uint8)
        weights = self.packed, self.scales, self.zeros, None
        output: Tensor = torch.ops.onednn.qlinear_pointwise(
            steps, 1.0, ZERO, *weights, 1.0, 0, torch.float32, "none", [], ""
        )
        return torch.addcmul(self.offsets, output, scales, out=output).view(*vectors.shape[:-1], -1)
