"""The pair scorer (sections 2.3 to 2.5). Baselines and ablations are its settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor, nn

from crossevent.components.model import Network
from crossevent.layers.devices import backward, in_float32
from crossevent.papers.coreference.encoded import POOLS
from crossevent.papers.coreference.encoders import (
    SENTENCE_ENCODERS,
    Compare,
    Similarity,
    pick,
    with_product,
)
from crossevent.papers.coreference.settings import NETWORK, ScorerConfig
from crossevent.papers.coreference.tensors import DocumentTensors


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
            self.clauses = Similarity(config.word_size, model.lstm_size)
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
