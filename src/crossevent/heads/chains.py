"""The head that chains events, from what another head or model found."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from crossevent.coreference.choices import CONFIDENCE
from crossevent.document import Document
from crossevent.heads.encoder import Article
from crossevent.heads.head import Example, Head, HeadDescription
from crossevent.heads.pairs import FEATURES, MentionFeatures, Pairs
from crossevent.layers.gpu import backward
from crossevent.scoring.chains import limit_mentions
from crossevent.settings import Settings
from crossevent.tagging.passages import rounded


class ChainSettings(Settings):
    hidden_size: PositiveInt
    dropout: float = Field(ge=0, lt=1)
    threshold: float = Field(gt=0, lt=1)


class ChainDescription(HeadDescription):
    model: ChainSettings


@dataclass(frozen=True)
class ChainExample(Example):
    pairs: Pairs
    corefer: Tensor


class ChainHead(Head[ChainDescription]):
    kind, part, shape = "chain_head", "chains", ChainDescription

    def __init__(self, description: ChainDescription) -> None:
        super().__init__(description)
        size, dropout = description.model.hidden_size, nn.Dropout(description.model.dropout)
        self.mention = nn.Sequential(dropout, nn.Linear(description.encoder_width, 3 * size))
        self.features = nn.Linear(FEATURES, size)
        self.output = nn.Sequential(
            dropout, nn.Linear(2 * size, size), nn.GELU(), nn.Linear(size, 1)
        )

    def forward(self, triggers: Tensor, pairs: Pairs) -> Tensor:
        """Each pair's log odds of being one event."""
        device = self.features.weight.device
        first = int(pairs.earlier.min())
        own = triggers[first : int(pairs.later.max()) + 1].to(device)
        as_later, as_earlier, meaning = self.mention(own).chunk(3, dim=1)
        later, earlier = (pairs.later - first).to(device), (pairs.earlier - first).to(device)
        priors = as_later.index_select(0, later) + as_earlier.index_select(0, earlier)
        known = nn.functional.gelu(self.features(pairs.features.to(device)) + priors / 4)
        alike = meaning.index_select(0, later) * meaning.index_select(0, earlier)
        scores: Tensor = self.output(torch.cat([known, alike / 4], dim=1))
        return scores.squeeze(1)

    def examples(self, article: Article) -> list[ChainExample]:
        limit_mentions(article.document)
        if len(events := article.document.events) < 2:
            return []
        chains = torch.tensor(
            [-1 - n if e.chain is None else e.chain for n, e in enumerate(events)]
        )
        mentions = MentionFeatures(article)
        return [
            ChainExample(
                mentions.triggers, pairs, (chains[pairs.later] == chains[pairs.earlier]).float()
            )
            for pairs in mentions.pairs()
        ]

    def backpropagate(self, batch: Sequence[ChainExample]) -> Tensor:
        """A pair weighs less the more mentions came before, so that long articles do not rule."""
        scores = torch.cat([self(example.states, example.pairs) for example in batch])
        gold = torch.cat([example.corefer for example in batch]).to(scores.device)
        weights = torch.cat([e.pairs.later.float().rsqrt() for e in batch]).to(scores.device)
        loss = binary_cross_entropy_with_logits(scores, gold, weights, reduction="sum") / len(batch)
        backward(loss)
        return loss.detach()

    @torch.no_grad()
    def annotate(self, articles: Sequence[Article]) -> list[Document]:
        return [self._chained(article) for article in articles]

    def _chained(self, article: Article) -> Document:
        """Each mention joins the earlier chain that it is likeliest to corefer with, on average."""
        limit_mentions(article.document)
        given = article.document.events
        order = sorted(range(len(given)), key=lambda number: given[number].trigger)
        in_order = replace(article.document, events=tuple(given[number] for number in order))
        chains: list[int] = []
        events = list(given)
        count = 0
        for number, odds in zip(
            order, self._odds(replace(article, document=in_order)), strict=True
        ):
            by_chain = defaultdict(list)
            for chain, probability in zip(chains[len(chains) - len(odds) :], odds, strict=True):
                by_chain[chain].append(probability)
            means = {chain: fmean(own) for chain, own in by_chain.items()}
            chain, confidence = max(means.items(), key=lambda each: each[1], default=(0, 0.0))
            if confidence <= self.description.model.threshold:
                chain, confidence, count = count, 1 - confidence, count + 1
            chains.append(chain)
            attributes = {**given[number].attributes, CONFIDENCE: rounded(confidence)}
            events[number] = replace(given[number], chain=chain, attributes=attributes)
        return replace(article.document, events=tuple(events))

    def _odds(self, article: Article) -> list[list[float]]:
        """For each mention, its probability with each of those just before it."""
        odds: list[list[float]] = [[] for _ in article.document.events]
        if len(odds) > 1 and article.passages:
            mentions = MentionFeatures(article)
            for pairs in mentions.pairs():
                probabilities = self(mentions.triggers, pairs).sigmoid().tolist()
                for later, probability in zip(pairs.later.tolist(), probabilities, strict=True):
                    odds[later].append(probability)
        return odds
