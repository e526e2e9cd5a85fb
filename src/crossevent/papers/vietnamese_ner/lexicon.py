"""The frozen vectors of a language's words, and of their translations."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor
from torch.nn.functional import embedding, normalize, pad

from crossevent.core.errors import CrosseventError, first_line
from crossevent.core.files import read_json, write_json
from crossevent.papers.vectors.table import Vectors, read_vectors
from crossevent.papers.vietnamese_ner.alignment import Pairs, centred
from crossevent.text.passages import Passage
from crossevent.text.words import Unit, entry, words


@dataclass(frozen=True)
class Spaces:
    """The two languages' word vectors, before they are aligned."""

    language: str  # the source's
    unit: Unit
    source: Vectors
    target: Vectors


def read_spaces(data: Path) -> Spaces | None:
    """None if the model reads no vectors."""
    pair = read_json(data / "needs/pair.json")
    if not pair["is_read"]:
        return None
    source, target = (read_vectors(data / "vectors" / each) for each in (pair["language"], "vi"))
    return Spaces(pair["language"], pair["unit"], source, target)


MOST_TRANSLATIONS = 8  # the commonest in the source language
ENTRIES, TENSORS = "lexicon.json", "lexicon.safetensors"


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Row 0 of each table is for unknown words, and the entries follow."""

    language: str
    unit: Unit
    entries: list[str]
    own: Tensor  # (words, size), in the Vietnamese space
    foreign: Tensor  # (any, source size), in the source's space
    choices: Tensor  # (words, translations): rows of `foreign`, then zeros

    def rows(self, passage: Passage) -> Tensor:
        """For each unit, its word's row or, if the word has none, the unit's own."""
        found = []
        for word in words(passage.text, passage.units, self.language, self.unit):
            row = self.numbers.get(entry(word, self.language))
            found += [row or self.numbers.get(entry([each], self.language), 0) for each in word]
        return torch.tensor(found)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.entries, start=1)}


def look_up(
    lexicons: Sequence[Lexicon], rows: Tensor, with_translations: bool
) -> tuple[Tensor, Tensor, Tensor]:
    """For (batch, length) rows, each line in its own lexicon: the words' vectors, their
    translations' (batch, length, choices, size), and which of those exist."""
    count = MOST_TRANSLATIONS if with_translations else 0
    own = torch.empty(*rows.shape, lexicons[0].own.size(1))
    translations = torch.empty(*rows.shape, count, lexicons[0].foreign.size(1))
    present = torch.empty(*rows.shape, count, dtype=torch.bool)
    for lexicon in set(lexicons):
        lines = torch.tensor([n for n, each in enumerate(lexicons) if each is lexicon])
        choices = lexicon.choices[rows[lines], :count]
        own[lines] = embedding(rows[lines], lexicon.own).float()
        translations[lines] = embedding(choices, lexicon.foreign).float()
        present[lines] = choices > 0
    return own, translations, present


def lexicons(
    spaces: Spaces, pairs: Pairs, maps: Mapping[str, Tensor], alignment: str | None
) -> dict[str, Lexicon]:
    """A source word's translation is itself before mapping. A Vietnamese word's are the
    dictionary's or, if it has none, its image under the reverse map (equations 8 to 10)."""
    source, target, language, unit = spaces.source, spaces.target, spaces.language, spaces.unit
    left, right = centred(source), centred(target)
    matrix = maps[alignment] if alignment else torch.eye(left.size(1), right.size(1))
    listed: list[list[int]] = [[] for _ in target.entries]
    for row, column in sorted(pairs):
        listed[column].append(row + 1)
    rows = [own[:MOST_TRANSLATIONS] or [len(left) + 1 + n] for n, own in enumerate(listed)]
    choices = torch.tensor([own + [0] * (MOST_TRANSLATIONS - len(own)) for own in [[], *rows]])
    used, choices = torch.unique(choices, return_inverse=True)
    foreign = _table(torch.cat([left, right @ maps["reverse"]]))[used]
    itself = pad(torch.arange(len(left) + 1)[:, None], (0, MOST_TRANSLATIONS - 1))
    return {
        "vi": Lexicon("vi", unit, target.entries, _table(right), foreign, choices.int()),
        language: Lexicon(
            language, unit, source.entries, _table(left @ matrix), _table(left), itself.int()
        ),
    }


def _table(vectors: Tensor) -> Tensor:
    """Of unit variance, after a row of zeros."""
    return pad(normalize(vectors) * vectors.size(1) ** 0.5, (0, 0, 1, 0)).half()


def write_lexicon(folder: Path, lexicon: Lexicon) -> None:
    write_json(folder / ENTRIES, {"unit": lexicon.unit, "entries": lexicon.entries})
    tensors = {name: getattr(lexicon, name) for name in ("own", "foreign", "choices")}
    (folder / TENSORS).write_bytes(save(tensors))


def read_lexicon(folder: Path) -> Lexicon:
    try:
        fields = read_json(folder / ENTRIES) | load_file(folder / TENSORS)
        lexicon = Lexicon("vi", **fields)
        if len(lexicon.own) != len(lexicon.entries) + 1:
            raise ValueError("its two files differ in length")
    except (OSError, ValueError, TypeError, SafetensorError) as error:
        raise CrosseventError(
            f"{folder}: its lexicon is missing or damaged ({first_line(error)}); "
            "copy the model whole"
        ) from error
    return lexicon
