"""An encoder whose top layers were tuned for the news model, and the folder that stores them."""

import gzip
import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import layer_norm, pad

from crossevent.core.document import Document
from crossevent.layers.encoder import Encoded, Encoder, Subword
from crossevent.layers.pretrained import FrozenSettings, Precision
from crossevent.text.passages import Passage, passages, respelled
from crossevent.text.spelling import Speller, lacks_accents, lacks_case

SPELT = ("en", "vi")  # the languages that have letter case
SPACE = "▁"  # SentencePiece's
EDGE = 4.0  # the size of a flag, so that it counts beside hundreds of normalised values


class TunedEncoder(Encoder):
    """Reads each sentence in its usual spelling, and adds each unit's surface to its state.

    A subword may cover several Chinese characters. The surface tells them apart: it is the unit's
    own embedding, and whether it starts and ends its subword. `spellings` has a file for each
    language, which is read only once a sentence needs it.
    """

    def __init__(
        self,
        settings: FrozenSettings,
        spellings: Path,
        device: torch.device,
        precision: Precision,
        weights: Mapping[str, Tensor] | None = None,
    ) -> None:
        super().__init__(settings, device, precision, weights)
        self.unit_width = 2 * self.width + 2
        self._speller = cache(partial(_read_speller, spellings))
        self._space = self.tokenizer.backend_tokenizer.token_to_id(SPACE)
        self._embeddings = self.model.get_input_embeddings().weight.detach()

    def sentences(self, document: Document) -> list[Passage]:
        return [self.restored(each, document.language) for each in passages(respelled(document))]

    def restored(self, passage: Passage, language: str | None) -> Passage:
        if not (lacks_case(passage.text, language) or lacks_accents(passage.text, language)):
            return passage
        return replace(passage, text=self._speller(language).restored(passage.text))

    def _subwords(self, text: str) -> list[Subword]:
        """Without lone spaces, so that tokenised text reads as raw text does."""
        return [each for each in super()._subwords(text) if each.id != self._space]

    def _encoded(
        self, passage: Passage, ids: list[list[int]], states: list[Tensor], rows: Tensor
    ) -> Encoded:
        starts = pad(rows[1:] != rows[:-1], (1, 0), value=True)
        ends = starts.roll(-1)
        own = torch.tensor([each for window in ids for each in window])[rows].tolist()
        known = self.tokenizer.backend_tokenizer.token_to_id
        for unit in (~(starts & ends)).nonzero().flatten().tolist():
            own[unit] = known(passage.text[slice(*passage.units[unit])]) or own[unit]
        embedded = layer_norm(self._embeddings[own], (self._embeddings.size(1),)).cpu()
        surface = torch.cat([embedded, EDGE * torch.stack([starts, ends], 1)], 1).half()
        if self._tuned:
            return Encoded(states, rows, surface)
        return Encoded.of(torch.cat([torch.cat(states)[rows], surface], 1))


def spellings_file(folder: Path, language: str) -> Path:
    return folder / f"spellings-{language}.json.gz"


def write_spellings(folder: Path, language: str, counts: Mapping[str, int]) -> None:
    text = json.dumps(counts, ensure_ascii=False, separators=(",", ":"))
    folder.mkdir(parents=True, exist_ok=True)
    spellings_file(folder, language).write_bytes(gzip.compress(text.encode(), mtime=0))


def _read_speller(folder: Path, language: str) -> Speller:
    counts = json.loads(gzip.decompress(spellings_file(folder, language).read_bytes()))
    return Speller(counts, language)
