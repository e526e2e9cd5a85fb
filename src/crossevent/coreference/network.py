"""The pair scorer (sections 2.3 to 2.5). Baselines and ablations are its settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor, nn

from crossevent.coreference.articles import Article
from crossevent.coreference.description import Shape
from crossevent.coreference.readers import READERS, Compare
from crossevent.coreference.second_pass import SecondPass
from crossevent.coreference.similarity import ClauseSimilarity, EncoderSimilarity, TraitSimilarity
from crossevent.layers.gpu import backward, in_float32
from crossevent.training.loop import Trainable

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
