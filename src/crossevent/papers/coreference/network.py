"""The pair scorer (sections 2.3 to 2.5). Baselines and ablations are its settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor, nn

from crossevent.layers.devices import backward, in_float32
from crossevent.papers.coreference.articles import Article
from crossevent.papers.coreference.encoded import POOLS
from crossevent.papers.coreference.sentence_encoders import READERS, Compare, pick, with_product
from crossevent.papers.coreference.settings import Shape
from crossevent.training.loop import Trainable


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
        # Its states all point much the same way, until the training mentions' mean is taken off.
        self.register_buffer("centre", torch.zeros(POOLS, width))
        self.dropout = nn.Dropout(dropout)
        self.project = nn.Linear(POOLS * width, hidden_size)
        self.size = POOLS + 3 * hidden_size

    def forward(self, encoded: Tensor) -> Compare:
        directions = nn.functional.normalize(encoded.float() - self.centre, dim=2)
        states = torch.tanh(self.project(self.dropout(4 * directions.flatten(1))))
        cosines = torch.einsum("ipw,jpw->ijp", directions, directions)
        return lambda i, j: torch.cat([4 * cosines[i, j], with_product(*pick(states, i, j))], dim=1)


class TraitSimilarity(nn.Module):
    """What each mention has alone, and what both have."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.size = 3 * count

    def forward(self, traits: Tensor) -> Compare:
        return lambda i, j: torch.cat([traits[i], traits[j], traits[i] & traits[j]], dim=1).float()


CUES = 11


class SecondPass(nn.Module):
    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(3 * hidden_size + CUES, hidden_size), nn.ReLU(), nn.Linear(hidden_size, 1)
        )

    def forward(self, logits: Tensor, states: Tensor, size: int) -> Tensor:
        """One document's (pairs,) and (pairs, hidden) to its new (pairs,)."""
        first, second = torch.triu_indices(size, size, 1, device=logits.device)
        chances = logits.sigmoid().detach()
        square = chances.new_zeros(size, size).index_put((first, second), chances)
        square = square + square.T
        degree, best = square.sum(1), square.amax(1)
        both = (square @ square)[first, second]  # the third mentions that go with both
        either = degree[first] + degree[second] - 2 * chances - both
        cues = [chances, logits.detach().clamp(-8, 8) / 4, both / (either + 0.5)]
        cues += [count.clamp(min=0).log1p() for count in (both, either - both)]
        for own in (first, second):
            cues += [degree[own].log1p(), best[own], chances / (best[own] + 0.01)]
        # Each mention's other pairs, weighted by how likely they are.
        weighted = states * chances[:, None]
        company = states.new_zeros(size, states.size(1))
        company = company.index_add(0, first, weighted).index_add(0, second, weighted)
        company = company / (degree[:, None] + 0.5)
        seen = torch.cat([states, *pick(company, first, second), torch.stack(cues, 1)], dim=1)
        change: Tensor = self.layers(seen).squeeze(1)
        return logits + change


PAIRS_AT_ONCE = 4096


@dataclass(frozen=True)
class Example:
    article: Article
    corefer: Tensor  # (pairs,)
    weights: Tensor  # (pairs,): 0 leaves a pair out


class PairNetwork(Trainable[Example]):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape, model = shape, shape.model
        self.sentence_languages = model.sentence_languages(shape.language)
        self.clause_languages = model.clause_languages()
        self.reader = READERS[model.kind](shape) if self.sentence_languages else None
        self.clauses = self.encoder = None
        self.traits = TraitSimilarity(len(shape.traits))
        size = shape.feature_count + self.traits.size
        if self.reader:
            size += self.reader.size * len(self.sentence_languages)
        if self.clause_languages:
            self.clauses = ClauseSimilarity(shape.word_size, model.lstm_size)
            size += self.clauses.size * len(self.clause_languages)
        if shape.encoder_size:
            self.encoder = EncoderSimilarity(shape.encoder_size, model.lstm_size, model.dropout)
            size += self.encoder.size
        self.hidden = nn.Sequential()
        if model.kind != "maxent":
            self.hidden = nn.Sequential(nn.Linear(size, model.hidden_size), nn.ReLU())
            size = model.hidden_size
        self.dropout = nn.Dropout(0 if model.kind == "maxent" else model.dropout)
        self.output = nn.Linear(size, 1)
        self.second_pass = SecondPass(size) if model.second_pass else None

    def forward(self, articles: Sequence[Article]) -> list[Tensor]:
        """Each pass's logits, for the pairs of one document after another."""
        device = self.output.weight.device
        starts = accumulate((article.size for article in articles), initial=0)
        own = [
            torch.triu_indices(a.size, a.size, 1) + n
            for a, n in zip(articles, starts, strict=False)
        ]
        features = torch.cat([article.features for article in articles])
        comparisons = self._read(articles, device)
        chunks = []
        for start in range(0, len(features), PAIRS_AT_ONCE):
            chunk = slice(start, start + PAIRS_AT_ONCE)
            first, second = torch.cat(own, dim=1)[:, chunk].to(device)
            parts = [compare(first, second) for compare in comparisons]
            joined = torch.cat([*parts, features[chunk].to(device).float()], dim=1)  # equation 8
            chunks.append(self.dropout(self.hidden(joined)))
        states = torch.cat(chunks)
        passes = [self.output(states).squeeze(1).float()]
        if self.second_pass:
            sizes = [len(article.features) for article in articles]
            each = zip(
                torch.split(passes[0], sizes), torch.split(states, sizes), articles, strict=True
            )
            # Its cues are differences of sums over a whole document.
            again = [in_float32(self.second_pass, x, h, a.size) for x, h, a in each]
            passes.append(torch.cat(again))
        return passes

    def _read(self, articles: Sequence[Article], device: torch.device) -> list[Compare]:
        """Every mention is encoded here, once; a pair only picks out its two."""
        found = [self.traits(torch.cat([article.traits for article in articles]).to(device))]
        if self.reader:
            for language in self.sentence_languages:
                found.append(self.reader([s for a in articles for s in a.sentences[language]]))
        if self.clauses:
            for language in self.clause_languages:
                found.append(
                    self.clauses(torch.cat([a.clauses[language] for a in articles]).to(device))
                )
        if self.encoder:
            encoded = [article.encoded for article in articles if article.encoded is not None]
            found.append(self.encoder(torch.cat(encoded).to(device)))
        return found

    def backpropagate(self, batch: Sequence[Example]) -> Tensor:
        passes = self([example.article for example in batch])
        loss = torch.stack([pair_loss(logits, batch) for logits in passes]).mean()
        backward(loss)
        return loss.detach()

    @torch.no_grad()
    def chances(self, article: Article) -> Tensor:
        """(pairs,): equation 10."""
        chances: Tensor = self([article])[-1].sigmoid().cpu()
        return chances


def pair_loss(logits: Tensor, batch: Sequence[Example]) -> Tensor:
    """The weighted cross-entropy, per document."""
    corefer = torch.cat([example.corefer for example in batch]).to(logits)
    weights = torch.cat([example.weights for example in batch]).to(logits)
    cross_entropy = nn.functional.binary_cross_entropy_with_logits
    return cross_entropy(logits, corefer, weights, reduction="sum") / len(batch)
