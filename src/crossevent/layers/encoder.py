"""The pretrained encoder: frozen layers whose output can be cached, and tuned ones above them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from crossevent.core.document import Document, Extent
from crossevent.core.errors import CrosseventError
from crossevent.layers import hub, quantised
from crossevent.layers.devices import in_bfloat16
from crossevent.layers.padding import in_batches, length_mask, padded
from crossevent.layers.pretrained import EncoderSettings, FrozenSettings, Precision
from crossevent.text.passages import Passage, sentences_of

# These stack plain layers at `encoder.layer`, so they can be cut in two.
TUNABLE = ("bert", "camembert", "electra", "ernie", "roberta", "xlm-roberta")
CHUNK = 512  # passages that are sorted by length together
BATCH_TOKENS = 1024
_PLAIN = str.maketrans("“”‘’—–", "\"\"''--")


@dataclass(frozen=True)
class Encoded:
    """One text after the frozen layers, in half precision.

    Tuned layers need every subword of its overlapping windows. Without them, only each unit's
    vector is kept, as a single window.
    """

    windows: list[Tensor]  # each (subwords, width)
    rows: Tensor  # (units,): each unit's subword, counting through all the windows
    surface: Tensor | None = None  # (units, any width), to follow the tuned layers' output

    @classmethod
    def of(cls, states: Tensor) -> "Encoded":
        return cls([states], torch.arange(len(states)))

    @property
    def states(self) -> Tensor:
        """(units, width), where no layer is tuned."""
        (states,) = self.windows
        return states

    @property
    def width(self) -> int:
        return self.windows[0].size(-1)


class Subword(NamedTuple):
    id: int
    extent: Extent
    is_text: bool  # and not a special token


class Encoder:
    """The frozen layers. `precision` may be int8 only for settings that have a `depth`.

    `weights` replace those of the top layers, numbered from the lowest of these.
    """

    def __init__(
        self,
        settings: FrozenSettings,
        device: torch.device,
        precision: Precision = "float32",
        weights: Mapping[str, Tensor] | None = None,
    ) -> None:
        self.is_int8 = quantised.is_chosen(precision, device)
        self.settings, self._tuned = settings, getattr(settings, "tuned_layers", 0)
        self.tokenizer, model, self.window = _load(settings)
        self.width: int = model.config.hidden_size
        self._int8: list[quantised.Int8Layer] = []
        if weights:
            count = len({name.partition(".")[0] for name in weights})
            nn.ModuleList(model.encoder.layer[-count:]).load_state_dict(weights)
        if self._tuned:
            model.encoder.layer = model.encoder.layer[: -self._tuned]
        if getattr(settings, "depth", None):
            layers = model.encoder.layer
            if self.is_int8:
                self._int8, layers = list(map(quantised.Int8Layer, layers)), layers[:0]
            model.encoder.layer, model.pooler = layers, None
        self.model = model.to(device)
        self._spellings: dict[str, str] = {}

    def sentences(self, document: Document) -> list[Passage]:
        """As this encoder reads them for the extractor's heads."""
        return sentences_of(document)

    def encode(self, passages: Sequence[Passage]) -> Iterator[Encoded]:
        for first in range(0, len(passages), CHUNK):
            chunk = passages[first : first + CHUNK]
            cut = [self.windows(each.text, each.units) for each in chunk]
            states = iter(self._states([window for windows, _ in cut for window in windows]))
            for passage, (windows, rows) in zip(chunk, cut, strict=True):
                yield self._encoded(passage, windows, [next(states) for _ in windows], rows)

    def _encoded(
        self, passage: Passage, ids: list[list[int]], states: list[Tensor], rows: Tensor
    ) -> Encoded:
        return Encoded(states, rows) if self._tuned else Encoded.of(torch.cat(states)[rows])

    def windows(self, text: str, units: Sequence[Extent]) -> tuple[list[list[int]], Tensor]:
        """A unit is its first subword, in the window where that has most context on both sides."""
        subwords = self._subwords(text)
        ids = [each.id for each in subwords]
        inner = [place for place, each in enumerate(subwords) if each.is_text]
        if not inner:
            return [ids], torch.zeros(len(units), dtype=torch.long)
        opening, closing = ids[: inner[0]], ids[inner[-1] + 1 :]
        size = min(len(inner), self.window - len(opening) - len(closing))
        starts = [*range(0, len(inner) - size, max(1, size // 2)), len(inner) - size]
        windows = [opening + ids[inner[start] : inner[start] + size] + closing for start in starts]

        row_at: dict[int, int] = {}
        chosen = 0
        for subword, place in enumerate(inner):
            while (
                chosen + 1 < len(starts) and 2 * subword >= sum(starts[chosen : chosen + 2]) + size
            ):
                chosen += 1
            row = chosen * len(windows[0]) + len(opening) + subword - starts[chosen]
            for offset in range(*subwords[place].extent):
                row_at.setdefault(offset, row)
        # What the tokenizer drops, such as a private-use character, takes the row before it.
        rows = accumulate(units, lambda left, unit: row_at.get(unit[0], left), initial=0)
        return windows, torch.tensor(list(rows)[1:])

    def _subwords(self, text: str) -> list[Subword]:
        whole = self.tokenizer(
            "".join(map(self._spelling, text)),
            return_offsets_mapping=True,
            split_special_tokens=True,  # "[SEP]" in the news is text
            verbose=False,
        )
        is_text = (sequence == 0 for sequence in whole.sequence_ids())
        return list(map(Subword, whole["input_ids"], whole["offset_mapping"], is_text))

    def _spelling(self, character: str) -> str:
        """bert-base-chinese has no capitals or curly quotes, but has their plain forms."""
        if character not in self._spellings:
            plain = character.lower().translate(_PLAIN)
            is_unknown = self.tokenizer.unk_token in self.tokenizer.tokenize(character)
            self._spellings[character] = plain if is_unknown and len(plain) == 1 else character
        return self._spellings[character]

    def _states(self, windows: list[list[int]]) -> list[Tensor]:
        if self._int8:
            pooled = 1 if self._tuned else self.settings.pooled_layers
            return quantised.run(self.model, self._int8, windows, pooled)
        return in_batches(self._batch_states, windows, list(map(len, windows)), BATCH_TOKENS)

    @torch.no_grad()
    def _batch_states(self, windows: list[list[int]]) -> list[Tensor]:
        ids = padded(map(torch.tensor, windows), self.tokenizer.pad_token_id or 0)
        ids, lengths = ids.to(self.model.device), list(map(len, windows))
        mask = length_mask(lengths, ids.device)
        output = self.model(input_ids=ids, attention_mask=mask, output_hidden_states=True)
        if self._tuned:
            hidden = output.last_hidden_state
        else:
            hidden = torch.stack(output.hidden_states[-self.settings.pooled_layers :]).mean(0)
        return [row[:length].half() for row, length in zip(hidden.cpu(), lengths, strict=True)]


class TunedLayers(nn.Module):
    """The encoder's top, as part of a network. With no `tuned_layers`, it only pads the states."""

    def __init__(self, settings: EncoderSettings) -> None:
        super().__init__()
        self.pooled_layers, self.autocast = settings.pooled_layers, settings.bfloat16
        self.layers = nn.ModuleList()
        if settings.tuned_layers:
            _, model, _ = _load(settings)
            if settings.bfloat16:  # a CPU's fused attention is several times slower in it
                model.set_attn_implementation("eager")
            self.layers = model.encoder.layer[-settings.tuned_layers :]

    def forward(self, texts: Sequence[Encoded], device: torch.device) -> Tensor:
        """(batch, units, width)"""
        windows = [window for text in texts for window in text.windows]
        hidden = padded(windows).to(device).float()
        mask = length_mask([len(window) for window in windows], torch.device("cpu"))
        bias = torch.where(mask.to(device), 0.0, torch.finfo(torch.bfloat16).min)[:, None, None, :]
        outputs = []
        # Prediction keeps full precision, so results are the same on any processor.
        with in_bfloat16(device, self.autocast and self.training):
            for layer in self.layers:
                hidden = layer(hidden, attention_mask=bias)
                outputs.append(hidden.float())
        if outputs:
            hidden = torch.stack(outputs[-self.pooled_layers :]).mean(0)

        sizes = (sum(map(len, text.windows)) for text in texts)
        firsts = accumulate(sizes, initial=0)
        rows = padded(text.rows + first for text, first in zip(texts, firsts, strict=False))
        unpadded = mask.flatten().nonzero().squeeze(1)[rows.flatten()].to(device)
        states = hidden.flatten(0, 1).index_select(0, unpadded).view(*rows.shape, -1)
        if surfaces := [text.surface for text in texts if text.surface is not None]:
            return torch.cat([states, padded(surfaces).to(states)], 2)
        return states


def _load(settings: FrozenSettings) -> tuple[Any, Any, int]:
    """The tokenizer, the model and the window, after checking the settings against the model."""
    name, given = str(settings.name), settings.model_dump()
    tokenizer, model = hub.load("encoder", "AutoModel", name, settings.revision)
    kind, layers = model.config.model_type, model.config.num_hidden_layers
    positions = getattr(model.config, "max_position_embeddings", 10**9)
    longest = int(min(tokenizer.model_max_length, positions))
    for key, limit in (("tuned_layers", layers), ("pooled_layers", layers), ("window", longest)):
        if (value := given.get(key) or 0) > limit:
            raise CrosseventError(f'encoder.{key} is {value}, but "{name}" allows at most {limit}')
    if given.get("tuned_layers") and kind not in TUNABLE:
        raise CrosseventError(
            f'"{name}" is a {kind} model, which can only be frozen; '
            f"set encoder.tuned_layers to 0, or use one of {', '.join(TUNABLE)}"
        )
    if (depth := given.get("depth")) and (kind not in TUNABLE or depth > layers):
        raise CrosseventError(
            f'"{name}" cannot be cut to {depth} layers; '
            f"use one of {', '.join(TUNABLE)} that has as many"
        )
    if depth:
        model.encoder.layer = model.encoder.layer[:depth]
    return tokenizer, model.eval(), given.get("window") or longest
