"""Gated convolutions on both sides, and attention in every decoder layer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from pydantic import Field, PositiveInt, field_validator
from torch import Tensor, nn
from torch.nn import functional

from crossevent.core.settings import Settings
from crossevent.layers.devices import backward, fused_attention, in_bfloat16, is_gpu
from crossevent.layers.padding import length_mask
from crossevent.papers.translation.convolutional.guide import Example
from crossevent.papers.translation.convolutional.subwords import END, padded_numbers
from crossevent.training.loop import Trainable

POSITIONS = 256  # later subwords share the last one's vector
SMOOTHING = 0.1


class ModelSettings(Settings):
    layers: PositiveInt
    width: PositiveInt
    kernel: int = Field(ge=3)
    dropout: float = Field(ge=0, lt=1)
    word_dropout: float = Field(default=0.0, ge=0, lt=1)

    @field_validator("kernel")
    @classmethod
    def _is_odd(cls, kernel: int) -> int:
        if kernel % 2 == 0:
            raise ValueError(f"{kernel} is even, so it has no centre")
        return kernel


class Memory(NamedTuple):
    """What the decoder attends to."""

    keys: Tensor  # (batch, source, width)
    values: Tensor
    mask: Tensor  # (batch, source)


class PositionalEmbedding(nn.Module):
    def __init__(self, count: int, width: int, word_dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout1d(word_dropout)
        self.subwords, self.positions = nn.Embedding(count, width), nn.Embedding(POSITIONS, width)
        self.scale: float = width**0.5
        nn.init.normal_(self.subwords.weight, std=1 / self.scale)
        nn.init.normal_(self.positions.weight, std=0.2 / self.scale)

    def forward(self, numbers: Tensor, first: int = 0) -> Tensor:
        positions = torch.arange(first, first + numbers.size(1), device=numbers.device)
        positions = positions.clamp(max=POSITIONS - 1)
        vectors: Tensor = self.dropout(self.subwords(numbers)) + self.positions(positions)
        return vectors * self.scale


class GatedConvolution(nn.Module):
    """(batch, length + kernel − 1, width) to (batch, length, width)."""

    def __init__(self, width: int, kernel: int) -> None:
        super().__init__()
        self.kernel, self.linear = kernel, nn.Linear(kernel * width, 2 * width)

    def forward(self, states: Tensor) -> Tensor:
        length = states.size(1) - self.kernel + 1
        windows = torch.cat([states[:, k : k + length] for k in range(self.kernel)], dim=2)
        return functional.glu(self.linear(windows))


class EncoderLayer(nn.Module):
    def __init__(self, width: int, kernel: int) -> None:
        super().__init__()
        self.norm, self.convolution = nn.LayerNorm(width), GatedConvolution(width, kernel)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        reach = self.convolution.kernel // 2
        states = functional.pad(self.norm(states) * mask.unsqueeze(2), (0, 0, reach, reach))
        change: Tensor = self.convolution(states)
        return change


class DecoderLayer(nn.Module):
    def __init__(self, width: int, kernel: int) -> None:
        super().__init__()
        self.norm, self.convolution = nn.LayerNorm(width), GatedConvolution(width, kernel)
        self.query, self.output = nn.Linear(width, width), nn.Linear(width, width)

    def forward(
        self, states: Tensor, embedded: Tensor, memory: Memory, past: Tensor, fused: bool
    ) -> tuple[Tensor, Tensor | None, Tensor]:
        """The change to the states, the attention unless `fused`, and the next steps' `past`."""
        seen = torch.cat([past, self.norm(states)], dim=1)
        local = self.convolution(seen)
        # A sentence's hypotheses attend side by side, so its memory is not repeated for them.
        queries = (self.query(local) + embedded).reshape(len(memory.keys), -1, local.size(2))
        if fused:
            attention, context = None, fused_attention(queries, *memory)
        else:
            attention = _attention(queries, memory.keys, memory.mask)
            context = attention @ memory.values
        return local + self.output(context.reshape_as(local)), attention, seen[:, -past.size(1) :]


class AligningLayer(nn.Module):
    """One more attention, which aligns and does not translate, after Garg et al. (2019).

    A decoder layer attends before it knows its subword. This one sees it, and those around it.
    """

    def __init__(self, width: int, kernel: int) -> None:
        super().__init__()
        self.context, self.norm = EncoderLayer(width, kernel), nn.LayerNorm(width)
        self.query, self.key = nn.Linear(2 * width, width), nn.Linear(width, width, bias=False)

    def forward(self, states: Tensor, written: Tensor, mask: Tensor, memory: Memory) -> Tensor:
        written = self.norm(written + self.context(written, mask))
        queries = self.query(torch.cat([states, written], dim=2))
        return _attention(queries, self.key(memory.values), memory.mask)


def _attention(queries: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
    scores: Tensor = queries @ keys.mT / queries.size(2) ** 0.5
    return scores.masked_fill(~mask.unsqueeze(1), -torch.inf).softmax(dim=2)


class ConvolutionalNetwork(Trainable[Example]):
    """ConvS2S. Layer normalisation stands in for its weight normalisation and rescaling."""

    def __init__(
        self,
        settings: ModelSettings,
        sources: int,
        targets: int,
        aligns: bool = False,
        bfloat16: bool = False,
        guide: Callable[[Sequence[Example]], Tensor] | None = None,
    ) -> None:
        """`aligns` adds the aligning layer. `guide` weighs the log of its attention in the loss."""
        super().__init__()
        self.settings, self.autocast, self.guide = settings, bfloat16, guide
        width, kernel, depth = settings.width, settings.kernel, range(settings.layers)
        self.source = PositionalEmbedding(sources, width, settings.word_dropout)
        self.target = PositionalEmbedding(targets, width, settings.word_dropout)
        self.encoder = nn.ModuleList(EncoderLayer(width, kernel) for _ in depth)
        self.decoder = nn.ModuleList(DecoderLayer(width, kernel) for _ in depth)
        self.encoder_norm, self.decoder_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.dropout = nn.Dropout(settings.dropout)
        self.bias = nn.Parameter(torch.zeros(targets))
        self.aligning = AligningLayer(width, kernel) if aligns else None

    def encode(self, sources: Sequence[list[int]]) -> Memory:
        numbers, mask = self._padded(sources)
        states = embedded = self.dropout(self.source(numbers))
        for layer in self.encoder:
            states = states + self.dropout(layer(states, mask))
        keys = self.encoder_norm(states)
        return Memory(keys, keys + embedded, mask)

    def decode(
        self,
        previous: Tensor,
        memory: Memory,
        pasts: Sequence[Tensor] = (),
        step: int = 0,
        fused: bool = False,
    ) -> tuple[Tensor, list[Tensor], list[Tensor]]:
        """States, each layer's attention and each layer's past, after the subwords `previous`.

        `pasts` caches each layer's last inputs, for decoding a step at a time. With `fused`
        attention, no weights are returned.
        """
        states = embedded = self.dropout(self.target(previous, step))
        nothing = states.new_zeros(len(states), self.settings.kernel - 1, self.settings.width)
        attentions, next_pasts = [], []
        for layer, past in zip(self.decoder, pasts or [nothing] * len(self.decoder), strict=True):
            change, attention, next_past = layer(states, embedded, memory, past, fused)
            states = states + self.dropout(change)
            if attention is not None:
                attentions.append(attention)
            next_pasts.append(next_past)
        return self.decoder_norm(states), attentions, next_pasts

    def scores(self, states: Tensor) -> Tensor:
        return functional.linear(states, self.target.subwords.weight, self.bias).float()

    def force(self, batch: Sequence[Example], fused: bool = False) -> tuple[Tensor, list[Tensor]]:
        """Teacher forcing: decode the given targets. Step t attends while it predicts subword t."""
        targets, mask = self._padded([target for _, target in batch])
        previous = functional.pad(targets[:, :-1], (1, 0), value=END)
        memory = self.encode([source for source, _ in batch])
        states, attentions, _ = self.decode(previous, memory, fused=fused)
        if self.aligning:
            attentions.append(self.aligning(states, self.target(targets), mask, memory))
        # Computed on the CPU, since `nonzero` on a GPU would wait for the device.
        written = length_mask([len(target) for _, target in batch], torch.device("cpu"))
        rows = written.flatten().nonzero().squeeze(1).to(states.device)
        return states.flatten(0, 1).index_select(0, rows), attentions

    def loss(self, batch: Sequence[Example], smoothing: float = 0.0) -> Tensor:
        """Cross-entropy for each target subword, on average."""
        gold = torch.tensor([n for _, target in batch for n in target], device=self.bias.device)
        guide = self.guide if self.training else None
        with in_bfloat16(gold.device, self.autocast and self.training):
            states, attentions = self.force(batch, fused=is_gpu(gold.device))
            scores = self.scores(states)
        loss = functional.cross_entropy(scores, gold, label_smoothing=smoothing)
        if guide:
            surprise = -(attentions[-1].float() + 1e-6).log()
            loss = loss + (guide(batch) * surprise).sum() / len(gold)
        return loss

    def backpropagate(self, batch: Sequence[Example]) -> Tensor:
        loss = self.loss(batch, SMOOTHING)
        backward(loss)
        return loss.detach()

    def _padded(self, rows: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
        numbers = padded_numbers(rows).to(self.bias.device)
        return numbers, length_mask([len(row) for row in rows], numbers.device)
