"""The pair scorer (sections 2.3 to 2.5). Baselines and ablations are its settings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor, nn

from crossevent.components.model import Network
from crossevent.layers.devices import backward, fused_attention, in_float32, is_gpu
from crossevent.layers.embeddings import embedding
from crossevent.layers.padding import length_mask, padded, similar_lengths
from crossevent.layers.recurrent import Bidirectional
from crossevent.papers.coreference.encoded import POOLS
from crossevent.papers.coreference.settings import NETWORK, ScorerConfig
from crossevent.papers.coreference.tensors import TAGS, DocumentTensors, Sentence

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
}


class ClauseSimilarity(nn.Module):
    """Equation 7. Linear: a cosine and a bilinear form. Non-linear: one tanh layer."""

    def __init__(self, word_size: int, hidden_size: int) -> None:
        super().__init__()
        self.bilinear = nn.Linear(word_size, word_size, bias=False)
        self.layer = nn.Linear(2 * word_size, hidden_size)
        self.size = hidden_size + 2

    def forward(self, clauses: Tensor) -> Compare:
        directions, mapped = nn.functional.normalize(clauses), self.bilinear(clauses)

        def compare(first: Tensor, second: Tensor) -> Tensor:
            one, other = clauses[first], clauses[second]
            cosine = (directions[first] * directions[second]).sum(1, keepdim=True)
            bilinear = (mapped.index_select(0, first) * directions[second]).sum(1, keepdim=True)
            layer = torch.tanh(self.layer(torch.cat([one * other, (one - other).abs()], dim=1)))
            return torch.cat([cosine, bilinear, layer], dim=1)

        return compare


class EncoderSimilarity(nn.Module):
    """For each of a pretrained encoder's pools, a cosine and a learnt product."""

    centre: Tensor

    def __init__(self, width: int, hidden_size: int, dropout: float) -> None:
        super().__init__()
        # An encoder's states are anisotropic, so the training mentions' mean is subtracted.
        self.register_buffer("centre", torch.zeros(POOLS, width))
        self.dropout = nn.Dropout(dropout)
        self.project = nn.Linear(POOLS * width, hidden_size)
        self.size = POOLS + 3 * hidden_size

    def forward(self, encoded: Tensor) -> Compare:
        directions = nn.functional.normalize(encoded.float() - self.centre, dim=2)
        states = torch.tanh(self.project(self.dropout(4 * directions.flatten(1))))
        cosines = torch.einsum("ipw,jpw->ijp", directions, directions)
        return lambda i, j: torch.cat([4 * cosines[i, j], with_product(*pick(states, i, j))], dim=1)


GRAPH_FEATURES = 11


class SecondPass(nn.Module):
    """Not in the paper: rescores each pair, given how the first pass scored its neighbours."""

    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(3 * hidden_size + GRAPH_FEATURES, hidden_size),
            nn.ReLU(),
            nn.Linear(hidden_size, 1),
        )

    def forward(self, logits: Tensor, states: Tensor, size: int) -> Tensor:
        """One document's (pairs,) and (pairs, hidden) to its new (pairs,)."""
        first, second = torch.triu_indices(size, size, 1, device=logits.device)
        probabilities = logits.sigmoid().detach()
        square = probabilities.new_zeros(size, size).index_put((first, second), probabilities)
        square = square + square.T
        degree, best = square.sum(1), square.amax(1)
        both = (square @ square)[first, second]  # how many other mentions corefer with both
        either = degree[first] + degree[second] - 2 * probabilities - both
        features = [probabilities, logits.detach().clamp(-8, 8) / 4, both / (either + 0.5)]
        features += [count.clamp(min=0).log1p() for count in (both, either - both)]
        for own in (first, second):
            features += [degree[own].log1p(), best[own], probabilities / (best[own] + 0.01)]
        # Each mention's other pairs, weighted by how likely they are.
        weighted = states * probabilities[:, None]
        context = states.new_zeros(size, states.size(1))
        context = context.index_add(0, first, weighted).index_add(0, second, weighted)
        context = context / (degree[:, None] + 0.5)
        seen = torch.cat([states, *pick(context, first, second), torch.stack(features, 1)], dim=1)
        change: Tensor = self.layers(seen).squeeze(1)
        return logits + change


PAIRS_AT_ONCE = 4096


@dataclass(frozen=True)
class PairExample:
    tensors: DocumentTensors
    corefer: Tensor  # (pairs,)
    weights: Tensor  # (pairs,): 0 leaves a pair out


class PairNetwork(Network[ScorerConfig]):
    kind, config_type = NETWORK, ScorerConfig

    def __init__(self, config: ScorerConfig) -> None:
        super().__init__(config)
        model = config.model
        self.sentence_languages = model.sentence_languages(config.language)
        self.clause_languages = model.clause_languages()
        self.reader = SENTENCE_ENCODERS[model.kind](config) if self.sentence_languages else None
        self.clauses = self.encoder = None
        size = config.feature_count + 3 * len(config.traits)
        if self.reader:
            size += self.reader.size * len(self.sentence_languages)
        if self.clause_languages:
            self.clauses = ClauseSimilarity(config.word_size, model.lstm_size)
            size += self.clauses.size * len(self.clause_languages)
        if config.encoder_size:
            self.encoder = EncoderSimilarity(config.encoder_size, model.lstm_size, model.dropout)
            size += self.encoder.size
        self.hidden = nn.Sequential()
        if model.kind != "maxent":
            self.hidden = nn.Sequential(nn.Linear(size, model.hidden_size), nn.ReLU())
            size = model.hidden_size
        self.dropout = nn.Dropout(0 if model.kind == "maxent" else model.dropout)
        self.output = nn.Linear(size, 1)
        self.second_pass = SecondPass(size) if model.second_pass else None

    def forward(self, documents: Sequence[DocumentTensors]) -> list[Tensor]:
        """Each pass's logits, for the pairs of one document after another."""
        device = self.output.weight.device
        starts = zip(documents, accumulate((a.size for a in documents), initial=0), strict=False)
        pairs = torch.cat([torch.triu_indices(a.size, a.size, 1) + n for a, n in starts], dim=1)
        features = torch.cat([each.features for each in documents])
        comparisons = self._encode(documents, device)
        chunks = []
        for start in range(0, len(features), PAIRS_AT_ONCE):
            chunk = slice(start, start + PAIRS_AT_ONCE)
            first, second = pairs[:, chunk].to(device)
            parts = [compare(first, second) for compare in comparisons]
            joined = torch.cat([*parts, features[chunk].to(device).float()], dim=1)  # equation 8
            chunks.append(self.dropout(self.hidden(joined)))
        states = torch.cat(chunks)
        passes = [self.output(states).squeeze(1).float()]
        if self.second_pass:
            sizes = [len(each.features) for each in documents]
            rows = zip(
                torch.split(passes[0], sizes), torch.split(states, sizes), documents, strict=True
            )
            # In float32, since its features are small differences between large sums.
            again = [in_float32(self.second_pass, x, h, a.size) for x, h, a in rows]
            passes.append(torch.cat(again))
        return passes

    def _encode(self, documents: Sequence[DocumentTensors], device: torch.device) -> list[Compare]:
        """Every mention is encoded here, once; a pair only indexes its two."""
        traits = torch.cat([each.traits for each in documents]).to(device).float()
        found: list[Compare] = [lambda i, j: with_product(traits[i], traits[j])]
        if self.reader:
            for language in self.sentence_languages:
                found.append(self.reader([s for a in documents for s in a.sentences[language]]))
        if self.clauses:
            for language in self.clause_languages:
                clauses = torch.cat([each.clauses[language] for each in documents])
                found.append(self.clauses(clauses.to(device)))
        if self.encoder:
            encoded = [each.encoded for each in documents if each.encoded is not None]
            found.append(self.encoder(torch.cat(encoded).to(device)))
        return found

    def backpropagate(self, batch: Sequence[PairExample]) -> Tensor:
        passes = self([example.tensors for example in batch])
        loss = torch.stack([pair_loss(logits, batch) for logits in passes]).mean()
        backward(loss)
        return loss.detach()

    @torch.no_grad()
    def probabilities(self, tensors: DocumentTensors) -> Tensor:
        """(pairs,): equation 10."""
        probabilities: Tensor = self([tensors])[-1].sigmoid().cpu()
        return probabilities


def pair_loss(logits: Tensor, batch: Sequence[PairExample]) -> Tensor:
    """The weighted cross-entropy, per document."""
    corefer = torch.cat([example.corefer for example in batch]).to(logits)
    weights = torch.cat([example.weights for example in batch]).to(logits)
    cross_entropy = nn.functional.binary_cross_entropy_with_logits
    return cross_entropy(logits, corefer, weights, reduction="sum") / len(batch)
