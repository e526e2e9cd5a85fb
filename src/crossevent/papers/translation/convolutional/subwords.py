"""One language's subwords, learnt by byte-pair encoding."""

import json
from collections.abc import Iterable, Sequence

import numpy as np
import torch
from tokenizers import Regex, Tokenizer, models, pre_tokenizers, trainers

from crossevent.core.document import Extent
from crossevent.text.normalise import normalise

UNKNOWN, END = 0, 1
# No text can spell these, since `_WORDS` splits letters from punctuation.
_SPECIAL = ["<unknown>", "<end>"]
# A space belongs to the subword after it, so subwords simply join up. Each digit is a subword.
_WORDS = Regex(r" ?\d| ?[^\W\d]+| ?[^\s\w]")


class Subwords:
    def __init__(self, entries: list[str], merges: list[list[str]], language: str) -> None:
        self.entries, self.merges = entries, merges
        self._lead = _lead(language)
        numbers = {entry: number for number, entry in enumerate(entries)}
        self.digits = [number for entry, number in numbers.items() if entry.strip().isdecimal()]
        self._tokenizer = _tokenizer(
            models.BPE(numbers, [(a, b) for a, b in merges], unk_token=_SPECIAL[UNKNOWN])
        )

    @classmethod
    def learn(cls, texts: Iterable[str], size: int, language: str) -> "Subwords":
        """The texts must be normalised."""
        tokenizer = _tokenizer(models.BPE())
        trainer = trainers.BpeTrainer(
            vocab_size=size,
            min_frequency=2,
            special_tokens=_SPECIAL,
            initial_alphabet=list("[] "),
            show_progress=False,
        )
        tokenizer.train_from_iterator((_lead(language) + text for text in texts), trainer)
        model = json.loads(tokenizer.to_str())["model"]
        return cls(sorted(model["vocab"], key=model["vocab"].get), model["merges"], language)

    def numbers(self, texts: Sequence[str]) -> list[list[int]]:
        """For normalised texts; each ends with END."""
        encodings = self._tokenizer.encode_batch_fast([self._lead + text for text in texts])
        return [[*encoding.ids, END] for encoding in encodings]

    def cut(self, text: str) -> tuple[list[int], dict[int, Extent]]:
        """Any text's subword numbers, and the offsets of the non-blank ones by their position."""
        view = normalise(text)
        read = self._lead + view.text
        encoding = self._tokenizer.encode(read)
        extents = {
            place: view.original(end - len(self._lead) - size, end - len(self._lead))
            for place, (start, end) in enumerate(encoding.offsets)
            if (size := len(read[start:end].lstrip()))
        }
        return [*encoding.ids, END], extents

    def text(self, numbers: Iterable[int]) -> str:
        return "".join(self.entries[number] for number in numbers if number != END).strip()


def padded_numbers(sentences: Sequence[list[int]]) -> torch.Tensor:
    """(batch, longest), filled with END. A tensor for each sentence would keep a GPU waiting."""
    numbers = np.full((len(sentences), max(map(len, sentences))), END, np.int64)
    for row, sentence in zip(numbers, sentences, strict=True):
        row[: len(sentence)] = sentence
    return torch.from_numpy(numbers)


def _lead(language: str) -> str:
    """A leading space gives a sentence's first English word its usual subwords."""
    return " " if language == "en" else ""


def _tokenizer(model: models.BPE) -> Tokenizer:
    tokenizer = Tokenizer(model)
    tokenizer.pre_tokenizer = pre_tokenizers.Split(_WORDS, "isolated")
    return tokenizer
