"""Running an encoder's frozen layers in 8-bit integers on the CPU."""

import platform
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from crossevent.core.errors import CrosseventError
from crossevent.layers.padding import filled
from crossevent.layers.pretrained import Precision

# Without VNNI, x86 adds two products in 16 bits. Weights of seven bits cannot overflow that.
WEIGHT_STEPS, INPUT_STEPS, ZERO = 63, 127, 128
# Few enough to stay in the cache. oneDNN compiles a kernel for each count, so batches are filled.
BATCH_TOKENS = 384


def is_chosen(precision: Precision, device: torch.device) -> bool:
    if precision == "int8" and not is_fast(device):
        raise CrosseventError(
            "int8 needs an x86 processor as its device, and a PyTorch with oneDNN's int8 "
            "operators; set precision to auto"
        )
    return precision != "float32" and is_fast(device)


def is_fast(device: torch.device) -> bool:
    """Except on x86, oneDNN has only a reference kernel, which is far slower than floats."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return device.type == "cpu" and is_x86 and _has_operators()


def _has_operators() -> bool:
    """The int8 operators are private to PyTorch, so a release may drop or change them."""
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        linear, vectors = nn.Linear(8, 8), torch.ones(2, 8)
        try:
            return torch.allclose(Int8Linear(linear)(vectors), linear(vectors), atol=0.1)
        except (AttributeError, RuntimeError, TypeError):
            return False


class Int8Linear(nn.Module):
    """Each token has a scale of its own, so its result does not depend on the rest of the batch.

    Several `linears` that share an input are fused, and their outputs concatenated.
    """

    def __init__(self, *linears: nn.Linear) -> None:
        super().__init__()
        weight = torch.cat([each.weight.detach() for each in linears])
        self.scales = weight.abs().amax(1).clamp_min(1e-12) / WEIGHT_STEPS
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        steps = weight.div_(self.scales[:, None]).round_().to(torch.int8)
        self.packed = torch.ops.onednn.qlinear_prepack(steps, None)
        self.offsets = torch.cat([each.bias.detach() for each in linears])
        # A row, since `addcmul` is vectorised only if at most one operand is constant along it.
        self.middle = torch.full((weight.size(1),), ZERO + 0.5)

    def forward(self, vectors: Tensor) -> Tensor:
        rows = vectors.reshape(-1, vectors.size(-1))
        peaks = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
        scales = peaks.clamp_min_(1e-12).div_(INPUT_STEPS)
        # Two casts take a third of the time of one from floats to unsigned bytes.
        steps = torch.addcmul(self.middle, rows, scales.reciprocal()).short().byte()
        weights = self.packed, self.scales, self.zeros, None
        output: Tensor = torch.ops.onednn.qlinear_pointwise(
            steps, 1.0, ZERO, *weights, 1.0, 0, torch.float32, "none", [], ""
        )
        return torch.addcmul(self.offsets, output, scales, out=output).view(*vectors.shape[:-1], -1)


class Int8Layer(nn.Module):
    """One of BERT's layers, over windows that are concatenated with no padding."""

    def __init__(self, layer: Any) -> None:
        super().__init__()
        attention, attended = layer.attention.self, layer.attention.output
        self.heads = attention.num_attention_heads
        self.project = Int8Linear(attention.query, attention.key, attention.value)
        self.attention_output, self.first_norm = Int8Linear(attended.dense), attended.LayerNorm
        self.intermediate = Int8Linear(layer.intermediate.dense)
        self.activation = layer.intermediate.intermediate_act_fn
        self.output_dense, self.second_norm = Int8Linear(layer.output.dense), layer.output.LayerNorm

    def forward(self, hidden: Tensor, lengths: Sequence[int]) -> Tensor:
        """(tokens, width), in and out."""
        projected = self.project(hidden).view(1, len(hidden), 3, self.heads, -1)
        windows = projected.permute(2, 0, 3, 1, 4).split(lengths, 3)  # (3, 1, heads, length, size)
        attended = [scaled_dot_product_attention(*each)[0].transpose(0, 1) for each in windows]
        hidden = self.first_norm(self.attention_output(torch.cat(attended).flatten(1)).add_(hidden))
        widened = self.activation(self.intermediate(hidden))
        output: Tensor = self.second_norm(self.output_dense(widened).add_(hidden))
        return output


@torch.no_grad()
def run(
    model: Any, layers: Sequence[Int8Layer], windows: list[list[int]], pooled_layers: int
) -> list[Tensor]:
    """Each window's states, (subwords, width). Of `model`, only the embeddings are used."""
    widen = getattr(model, "embeddings_project", nn.Identity())  # ELECTRA's
    states: dict[int, Tensor] = {}
    for batch in filled([len(window) for window in windows], BATCH_TOKENS):
        lengths = [len(windows[number]) for number in batch]
        embedded = (model.embeddings(input_ids=torch.tensor([windows[n]])) for n in batch)
        outputs = [torch.cat([widen(each[0]) for each in embedded])]
        for layer in layers:
            outputs = [*outputs, layer(outputs[-1], lengths)][-pooled_layers:]
        pooled = torch.stack(outputs).mean(0).half()
        states.update(zip(batch, torch.split(pooled, lengths), strict=True))
    return [states[number] for number in range(len(windows))]
