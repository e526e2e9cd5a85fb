"""Vocabularies, embedding tables, and a character CNN."""

from collections import Counter
from collections.abc import Iterable, Sequence

from torch import Tensor, nn
from torch.nn.functional import linear, pad

from crossevent.text.normalise import key

UNKNOWN, PADDING = 0, -1


class Vocabulary:
    """Letter case and the values of digits are ignored."""

    def __init__(self, entries: Sequence[str]) -> None:
        self.entries = list(entries)
        self._numbers = {entry: number for number, entry in enumerate(entries, start=UNKNOWN + 1)}

    @classmethod
    def of(cls, items: Iterable[str]) -> "Vocabulary":
        """Rare items are left out, so that the vector for unknown ones is trained too."""
        counts = Counter(map(key, items))
        return cls(sorted(entry for entry, count in counts.items() if count > 1))

    def __len__(self) -> int:
        return len(self.entries) + 1

    def numbers(self, items: Iterable[str]) -> list[int]:
        return [self._numbers.get(key(item), UNKNOWN) for item in items]


def embedding(count: int, size: int) -> nn.Embedding:
    # PyTorch's default unit variance is too large to train away on a small corpus.
    table = nn.Embedding(count, size)
    nn.init.normal_(table.weight, std=0.1)
    return table


class CharacterCNN(nn.Module):
    """(batch, words, letters) to (batch, words, size). Letters are numbers, or PADDING."""

    def __init__(self, count: int, size: int) -> None:
        super().__init__()
        self.letters = nn.Embedding(count, size)
        self.convolution = nn.Conv1d(size, size, 3, padding=1)

    def forward(self, letters: Tensor) -> Tensor:
        """Most of `letters` is padding, so only the rest is convolved, as one matrix product.

        `letters` stays on the CPU, since `nonzero` on a GPU would synchronise.
        """
        flat = letters.flatten(0, 1)
        word, place = (flat != PADDING).nonzero(as_tuple=True)
        windows = pad(flat, (1, 1), value=PADDING).unfold(1, 3, 1)[word, place]
        word, windows = (each.to(self.letters.weight.device) for each in (word, windows))
        vectors = self.letters(windows.clamp(min=0)) * (windows != PADDING).unsqueeze(2)
        kernel = self.convolution.weight.mT.flatten(1)
        features = linear(vectors.flatten(1), kernel, self.convolution.bias)
        floor = features.new_zeros(len(flat), features.size(1))  # stands in for a ReLU
        pooled = floor.scatter_reduce(0, word[:, None].expand_as(features), features, "amax")
        return pooled.view(*letters.shape[:2], -1)
