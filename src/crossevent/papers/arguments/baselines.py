"""The sentence encoders of DMCNN, JRNN and JMEE, each of which can stand in for the BiGRU."""

from functools import lru_cache

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from crossevent.layers.recurrent import Bidirectional
from crossevent.text.normalise import is_chinese
from crossevent.text.parses import TAGS, ParserSettings, Word, load_parser
from crossevent.text.passages import Passage

REACH = 8  # units, beyond which DMCNN's position features are all alike
GRAPH_LAYERS = 3
_LOWEST = -1e4  # where tanh is -1, and half precision still holds it


def syntax(passage: Passage) -> dict[str, list[int]]:
    """Each unit's head, and the parts of speech of its word and of that word's head.

    A word's first unit stands for it in the tree, and heads the word's other units.
    """
    words = _parse(passage.text)
    word_at = {offset: n for n, word in enumerate(words) for offset in range(word.start, word.end)}
    own = [word_at.get(start, 0) for start, _ in passage.units]
    firsts = {word: unit for unit, word in reversed(list(enumerate(own)))}
    tags = [TAGS.index(word.tag) if word.tag in TAGS else 0 for word in words]
    return {
        "heads": [
            firsts.get(words[word].head, unit) if firsts[word] == unit else firsts[word]
            for unit, word in enumerate(own)
        ],
        "tags": [tags[word] for word in own],
        "head_tags": [tags[words[word].head] for word in own],
    }


@lru_cache(maxsize=2**13)  # dev is read after every epoch
def _parse(text: str) -> list[Word]:
    settings = ParserSettings(library="spacy", en=None, zh=None)
    return next(load_parser(settings, "zh" if any(map(is_chinese, text)) else "en")([text]))


def with_neighbours(vectors: Tensor, mask: Tensor, reach: int) -> Tensor:
    """(batch, length, size) to (batch, length, (2 * reach + 1) * size)."""
    wide = pad(vectors * mask.unsqueeze(2), (0, 0, reach, reach))
    return torch.cat([wide[:, n : n + mask.size(1)] for n in range(2 * reach + 1)], dim=2)


class DynamicPooling(nn.Module):
    """DMCNN (Chen et al. 2015): a convolution, max-pooled to either side of each candidate.

    The filters also see each word's distance from the candidate. Its lexical features are the
    candidate's vector and its neighbours'.
    """

    def __init__(self, width: int, hidden_size: int) -> None:
        super().__init__()
        filters = 2 * hidden_size
        self.convolution = nn.Linear(3 * width, filters)
        self.distances = nn.Parameter(torch.zeros(2, REACH + 1, filters))
        self.size = 3 * width + 2 * filters

    def forward(self, vectors: Tensor, mask: Tensor, _: Tensor | None) -> Tensor:
        lexical = with_neighbours(vectors, mask, 1)
        maps = self.convolution(lexical).masked_fill(~mask.unsqueeze(2), _LOWEST)
        left = self._pooled(maps, self.distances[0])
        right = self._pooled(maps.flip(1), self.distances[1]).flip(1)
        return torch.cat([lexical, left.tanh(), right.tanh()], dim=2)

    @staticmethod
    def _pooled(maps: Tensor, distances: Tensor) -> Tensor:
        """Over each place and those before it. The far ones share a running maximum."""
        length, shifted = maps.size(1), pad(maps, (0, 0, REACH, 0), value=_LOWEST)
        near = [shifted[:, REACH - step :][:, :length] for step in range(REACH)]
        far = shifted[:, :length].cummax(1).values
        return (torch.stack([*near, far], dim=2) + distances).amax(2)


class RecurrentWithContext(nn.Module):
    """JRNN (Nguyen et al. 2016): a BiGRU, and the vectors within two places of each candidate."""

    def __init__(self, width: int, hidden_size: int) -> None:
        super().__init__()
        self.gru = Bidirectional(nn.GRU, width, hidden_size)
        self.size = 2 * hidden_size + 5 * width

    def forward(self, vectors: Tensor, mask: Tensor, _: Tensor | None) -> Tensor:
        return torch.cat([self.gru(vectors, mask), with_neighbours(vectors, mask, 2)], dim=2)


class LabelMemory(nn.Module):
    """JRNN's memory: each tag's score also depends on which tags came earlier in the sentence."""

    def __init__(self, tags: int) -> None:
        super().__init__()
        self.weights = nn.Linear(tags, tags, bias=False)

    def forward(self, emissions: Tensor) -> Tensor:
        seen = emissions.detach().softmax(2).cummax(1).values
        change: Tensor = self.weights(pad(seen, (0, 0, 1, -1)))
        return emissions + change


class GraphConvolution(nn.Module):
    """Gated messages along arcs, against them and from each unit to itself, under a highway."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.messages, self.gates = nn.Linear(size, 3 * size), nn.Linear(size, 3)
        self.highway = nn.Linear(size, size)

    def forward(self, states: Tensor, arcs: Tensor) -> Tensor:
        """`arcs` is (batch, dependent, head)."""
        gates = self.gates(states).sigmoid().unsqueeze(3)
        down, up, own = (gates * self.messages(states).unflatten(2, (3, -1))).unbind(2)
        share: Tensor = self.highway(states).sigmoid()
        return share * torch.relu(arcs @ down + arcs.mT @ up + own) + (1 - share) * states


class SyntacticGraph(nn.Module):
    """JMEE (Liu et al. 2018): a BiLSTM, graph convolutions over the parse, and self-attention."""

    def __init__(self, width: int, hidden_size: int) -> None:
        super().__init__()
        size = 2 * hidden_size
        self.lstm = Bidirectional(nn.LSTM, width, hidden_size)
        self.layers = nn.ModuleList(GraphConvolution(size) for _ in range(GRAPH_LAYERS))
        self.attention = nn.Sequential(nn.Linear(size, size), nn.ReLU(), nn.Linear(size, 1, False))
        self.joined = nn.Sequential(nn.Linear(2 * size, size), nn.ReLU())
        self.size = size

    def forward(self, vectors: Tensor, mask: Tensor, heads: Tensor | None) -> Tensor:
        assert heads is not None
        places = torch.arange(mask.size(1), device=mask.device)
        is_dependent = mask & (heads != places)
        arcs = ((heads.unsqueeze(2) == places) & is_dependent.unsqueeze(2)).to(vectors)
        states = self.lstm(vectors, mask)
        for layer in self.layers:
            states = layer(states, arcs)
        weights = self.attention(states).masked_fill(~mask.unsqueeze(2), -torch.inf).softmax(1)
        others = (weights * states).sum(1, keepdim=True) - weights * states
        joined: Tensor = self.joined(torch.cat([states, others], dim=2))
        return joined


ENCODERS: dict[str, type[DynamicPooling | RecurrentWithContext | SyntacticGraph]] = {
    "dmcnn": DynamicPooling,
    "jrnn": RecurrentWithContext,
    "jmee": SyntacticGraph,
}
