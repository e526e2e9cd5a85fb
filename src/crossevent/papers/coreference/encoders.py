"""How the paper and its baselines encode the two sentences of a pair (section 2.4)."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn

from crossevent.layers.devices import fused_attention, is_gpu
from crossevent.layers.embeddings import embedding
from crossevent.layers.padding import length_mask, padded, similar_lengths
from crossevent.layers.recurrent import Bidirectional
from crossevent.papers.coreference.settings import ScorerConfig
from crossevent.papers.coreference.tensors import Sentence
from crossevent.text.parses import TAGS

Compare = Callable[[Tensor, Tensor], Tensor]  # two (pairs,) of mentions to (pairs, size)

BATCH_WORDS = 512
NEIGHBOURS = 3  # to either side of a trigger, for Krause and for Fang


def pick(states: Tensor, *rows: Tensor) -> list[Tensor]:
    """`states[rows]` for each. Plain indexing's gradient is not deterministic on two threads."""
    return [states.index_select(0, each) for each in rows]


def with_product(one: Tensor, other: Tensor) -> Tensor:
    return torch.cat([one, other, one * other], dim=1)


class SentenceEncoder(nn.Module, ABC):
    """Encodes a pair's sentences. The same weights serve both languages."""

    size: int  # of a pair's vector

    def __init__(self, config: ScorerConfig) -> None:
        super().__init__()
        model = config.model
        self.window, self.word_size = model.window, config.word_size
        self.tags = embedding(len(TAGS), model.tag_size)
        self.distances = embedding(2 * model.window + 1, model.distance_size)
        self.dropout = nn.Dropout(model.dropout)
        self.width = config.word_size + model.tag_size + model.distance_size

    def embed(self, sentences: Sequence[Sentence]) -> tuple[Tensor, Tensor, Tensor]:
        """Equation 1: (batch, length, width), with the mask and the distances."""
        device = self.tags.weight.device
        words, tags, distances = (
            padded(getattr(each, name) for each in sentences).to(device)
            for name in ("words", "tags", "distances")
        )
        mask = length_mask([len(each.tags) for each in sentences], device)
        # One dropout mask for a whole sentence is far cheaper to draw.
        words = words.float() * self.dropout(torch.ones_like(words[:, :1].float()))
        parts = [words, self.tags(tags), self.distances(distances + self.window)]
        return torch.cat(parts, dim=2) * mask.unsqueeze(2), mask, distances

    def pooled(
        self, sentences: Sequence[Sentence | None], pool: Callable[..., Tensor], size: int
    ) -> Tensor:
        """(mentions, size). A mention that translation lost is all zeros."""
        present = [(row, each) for row, each in enumerate(sentences) if each]
        states = self.tags.weight.new_zeros(len(sentences), size)
        for batch in similar_lengths(present, [len(s.tags) for _, s in present], BATCH_WORDS):
            rows, own = zip(*batch, strict=True)
            states[list(rows)] = pool(*self.embed(own)).float()
        return states

    @abstractmethod
    def forward(self, sentences: Sequence[Sentence | None]) -> Compare: ...


class CombinedEncoder(SentenceEncoder):
    """ECR_CDA, equations 3 to 6: convolution, BiLSTM and attention, convolved and pooled."""

    def __init__(self, config: ScorerConfig) -> None:
        super().__init__(config)
        filters, lstm_size = config.model.filters, config.model.lstm_size
        self.convolution = _Convolution(self.width, filters)
        self.lstm = Bidirectional(nn.LSTM, self.width, lstm_size)
        self.attention = nn.Linear(self.width, 1, bias=False)
        self.fusion = _Convolution(filters + 2 * lstm_size + self.width, filters)
        self.size = 2 * filters

    def forward(self, sentences: Sequence[Sentence | None]) -> Compare:
        states = self.dropout(self.pooled(sentences, self._pool, self.size // 2))
        return lambda first, second: torch.cat(pick(states, first, second), dim=1)

    def _pool(self, vectors: Tensor, mask: Tensor, _: Tensor) -> Tensor:
        inside = mask.unsqueeze(2)
        weights = self.attention(vectors).masked_fill(~inside, -torch.inf).softmax(dim=1)
        views = [self.convolution(vectors) * inside, self.lstm(vectors, mask) * inside]
        fused: Tensor = self.fusion(torch.cat([*views, vectors * weights], dim=2))
        return (fused * inside).amax(dim=1)


class ConvolutionalEncoder(SentenceEncoder):
    """Krause et al. 2016: a pooled convolution, and the trigger with three words to each side."""

    def __init__(self, config: ScorerConfig) -> None:
        super().__init__(config)
        filters = config.model.filters
        self.convolution = _Convolution(self.width, filters)
        self.merge = nn.Linear(filters + (2 * NEIGHBOURS + 1) * config.word_size, filters)
        self.size = 3 * filters

    def forward(self, sentences: Sequence[Sentence | None]) -> Compare:
        states = self.dropout(self.pooled(sentences, self._pool, self.size // 3))
        return lambda first, second: with_product(*pick(states, first, second))

    def _pool(self, vectors: Tensor, mask: Tensor, distances: Tensor) -> Tensor:
        sentence = (self.convolution(vectors) * mask.unsqueeze(2)).amax(dim=1)
        places = torch.arange(-NEIGHBOURS, NEIGHBOURS + 1, device=mask.device)[:, None]
        around = _mean(
            (distances[:, None] == places) & mask[:, None], vectors[..., : self.word_size]
        )
        return torch.tanh(self.merge(torch.cat([sentence, around.flatten(1)], dim=1)))


class DecomposableEncoder(SentenceEncoder):
    """Fang et al., after Parikh et al. 2016: attend across the two sentences, compare, and pool.

    It also gives the similarity of the triggers with three words to each side.
    """

    def __init__(self, config: ScorerConfig) -> None:
        super().__init__(config)
        self.hidden = config.model.lstm_size
        self.project = nn.Linear(self.width, 3 * self.hidden)  # keys, own states, values
        self.size = 5 * self.hidden + 1

    def forward(self, sentences: Sequence[Sentence | None]) -> Compare:
        blank = Sentence(
            torch.zeros(1, self.word_size).half(), *torch.zeros(2, 1, dtype=torch.long)
        )
        vectors, mask, distances = self.embed([each or blank for each in sentences])
        keys, kept, values = self.project(vectors).chunk(3, dim=2)
        keys = torch.relu(keys)
        near = ((distances.abs() <= NEIGHBOURS) & mask)[:, None]
        short = nn.functional.normalize(_mean(near, vectors[..., : self.word_size])[:, 0])
        local = _mean(near, torch.tanh(kept))[:, 0]

        def compared(scores: Tensor | None, own: Tensor, other: Tensor) -> list[Tensor]:
            mine, theirs = kept.index_select(0, own), values.index_select(0, other)
            if scores is None:
                queries, their_keys = pick(keys, own, other)
                attended = fused_attention(queries, their_keys, theirs, mask[other], scale=1.0)
            else:
                attended = scores.masked_fill(~mask[other][:, None], -torch.inf).softmax(2) @ theirs
            states = torch.relu(mine + attended)
            return list(_mean(torch.cat([mask[own][:, None], near[own]], dim=1), states).unbind(1))

        def compare(first: Tensor, second: Tensor) -> Tensor:
            if is_gpu(first.device):
                parts = [*compared(None, first, second), *compared(None, second, first)]
            else:  # one product serves both directions
                scores = keys.index_select(0, first) @ keys.index_select(0, second).mT
                parts = [*compared(scores, first, second), *compared(scores.mT, second, first)]
            cosine = torch.mul(*pick(short, first, second)).sum(1, keepdim=True)
            return torch.cat([*parts, torch.mul(*pick(local, first, second)), cosine], dim=1)

        return compare


class GatedEncoder(SentenceEncoder):
    """Huan's GANN, from its abstract: gated attention, and three distances between two events.

    The trigger's state chooses the words of its event, and gates out the rest of what they say.
    """

    def __init__(self, config: ScorerConfig) -> None:
        super().__init__(config)
        lstm_size = config.model.lstm_size
        self.state_size = size = 2 * lstm_size
        self.lstm = Bidirectional(nn.LSTM, self.width, lstm_size)
        self.query = nn.Linear(size, size)
        self.gate = nn.Linear(2 * size, size)
        self.similarity = Similarity(2 * size, lstm_size)
        self.size = 4 * size + self.similarity.size

    def forward(self, sentences: Sequence[Sentence | None]) -> Compare:
        states = self.dropout(self.pooled(sentences, self._pool, 2 * self.state_size))
        similarity = self.similarity(states)
        return lambda i, j: torch.cat([*pick(states, i, j), similarity(i, j)], dim=1)

    def _pool(self, vectors: Tensor, mask: Tensor, distances: Tensor) -> Tensor:
        states = self.lstm(vectors, mask)
        trigger = _mean(((distances == 0) & mask)[:, None], states)  # (batch, 1, size)
        gates = self.gate(torch.cat([states, trigger.expand_as(states)], dim=2)).sigmoid()
        scores = (self.query(trigger) @ states.mT).masked_fill(~mask[:, None], -torch.inf)
        return torch.cat([trigger, scores.softmax(2) @ (gates * states)], dim=2)[:, 0]


class _Convolution(nn.Module):
    """Over three words, with a ReLU: (batch, length, inputs) to (batch, length, outputs).

    As one product and two shifts, since `nn.Conv1d` trains far slower on a CPU.
    """

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.taps = nn.Linear(inputs, 3 * outputs, bias=False)
        self.bias = nn.Parameter(torch.zeros(outputs))
        nn.init.uniform_(self.taps.weight, -((3 * inputs) ** -0.5), (3 * inputs) ** -0.5)

    def forward(self, vectors: Tensor) -> Tensor:
        left, own, right = nn.functional.pad(self.taps(vectors), (0, 0, 1, 1)).chunk(3, dim=2)
        return torch.relu(left[:, :-2] + own[:, 1:-1] + right[:, 2:] + self.bias)


def _mean(chosen: Tensor, vectors: Tensor) -> Tensor:
    """(batch, groups, length) and (batch, length, size) to (batch, groups, size)."""
    return chosen / chosen.sum(2, keepdim=True).clamp(min=1) @ vectors


SENTENCE_ENCODERS: dict[str, type[SentenceEncoder]] = {
    "combined": CombinedEncoder,
    "cnn": ConvolutionalEncoder,
    "decomposable_attention": DecomposableEncoder,
    "gated_attention": GatedEncoder,
}


class Similarity(nn.Module):
    """Equation 7. Linear: a cosine and a bilinear form. Non-linear: one tanh layer."""

    def __init__(self, width: int, hidden_size: int) -> None:
        super().__init__()
        self.bilinear = nn.Linear(width, width, bias=False)
        self.layer = nn.Linear(2 * width, hidden_size)
        self.size = hidden_size + 2

    def forward(self, vectors: Tensor) -> Compare:
        directions, mapped = nn.functional.normalize(vectors), self.bilinear(vectors)

        def compare(first: Tensor, second: Tensor) -> Tensor:
            one, other = pick(vectors, first, second)
            own, theirs = pick(directions, first, second)
            cosine = (own * theirs).sum(1, keepdim=True)
            bilinear = (mapped.index_select(0, first) * theirs).sum(1, keepdim=True)
            layer = torch.tanh(self.layer(torch.cat([one * other, (one - other).abs()], dim=1)))
            return torch.cat([cosine, bilinear, layer], dim=1)

        return compare
