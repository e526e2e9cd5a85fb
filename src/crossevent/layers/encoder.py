"""A pretrained encoder cut in two: frozen layers that can be cached, and tuned ones above."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor, nn

from crossevent.core.document import Extent
from crossevent.layers.devices import in_bfloat16
from crossevent.layers.padding import in_batches, length_mask, padded
from crossevent.layers.pretrained import EncoderSettings, load_pretrained, longest_window

BATCH_TOKENS = 1024
_PLAIN = str.maketrans("“”‘’—–", "\"\"''--")


@dataclass(frozen=True)
class Encoded:
    """One text after the frozen layers. Its windows overlap."""

    windows: list[Tensor]  # each (subwords, width), in half precision
    rows: Tensor  # (units,): each unit's subword, counting through all the windows

    @property
    def width(self) -> int:
        return self.windows[0].size(1)

    def unit_states(self) -> Tensor:
        """(units, width)"""
        return torch.cat(self.windows)[self.rows]


class FrozenEncoder:
    def __init__(self, settings: EncoderSettings, device: torch.device) -> None:
        self.settings = settings
        self.tokenizer, model = load_pretrained(settings)
        self.window = settings.window or longest_window(self.tokenizer, model)
        if settings.tuned_layers:
            model.encoder.layer = model.encoder.layer[: -settings.tuned_layers]
        self.model = model.to(device)
        self._spellings: dict[str, str] = {}

    def keep_layers(self, depth: int) -> None:
        """Run only that many from the bottom."""
        self.model.encoder.layer, self.model.pooler = self.model.encoder.layer[:depth], None

    def encode(self, texts: Sequence[str], units: Sequence[Sequence[Extent]]) -> list[Encoded]:
        windowed = [self.windows(*pair) for pair in zip(texts, units, strict=True)]
        states = iter(self._states([window for windows, _ in windowed for window in windows]))
        return [Encoded([next(states) for _ in windows], rows) for windows, rows in windowed]

    def windows(self, text: str, units: Sequence[Extent]) -> tuple[list[list[int]], Tensor]:
        """A unit is its first subword, in the window where that has most context on both sides."""
        whole = self.tokenizer(
            "".join(map(self._spelling, text)),
            return_offsets_mapping=True,
            split_special_tokens=True,  # "[SEP]" in the news is text
            verbose=False,
        )
        ids = whole["input_ids"]
        inner = [place for place, sequence in enumerate(whole.sequence_ids()) if sequence == 0]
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
            for offset in range(*whole["offset_mapping"][place]):
                row_at.setdefault(offset, row)
        # What the tokenizer drops, such as a private-use character, borrows from its left.
        rows = accumulate(units, lambda left, unit: row_at.get(unit[0], left), initial=0)
        return windows, torch.tensor(list(rows)[1:])

    def _spelling(self, character: str) -> str:
        """bert-base-chinese has no capitals or curly quotes, but has their plain forms."""
        if character not in self._spellings:
            plain = character.lower().translate(_PLAIN)
            is_unknown = self.tokenizer.unk_token in self.tokenizer.tokenize(character)
            self._spellings[character] = plain if is_unknown and len(plain) == 1 else character
        return self._spellings[character]

    def _states(self, windows: list[list[int]]) -> list[Tensor]:
        return in_batches(self._batch_states, windows, list(map(len, windows)), BATCH_TOKENS)

    @torch.no_grad()
    def _batch_states(self, windows: list[list[int]]) -> list[Tensor]:
        ids = padded(map(torch.tensor, windows), self.tokenizer.pad_token_id or 0)
        ids, lengths = ids.to(self.model.device), list(map(len, windows))
        mask = length_mask(lengths, ids.device)
        output = self.model(input_ids=ids, attention_mask=mask, output_hidden_states=True)
        if self.settings.tuned_layers:
            hidden = output.last_hidden_state
        else:
            hidden = torch.stack(output.hidden_states[-self.settings.pooled_layers :]).mean(0)
        return [row[:length].half() for row, length in zip(hidden.cpu(), lengths, strict=True)]


class TunedEncoder(nn.Module):
    """The top `tuned_layers`. With none, it only picks out each unit's cached state."""

    def __init__(self, settings: EncoderSettings) -> None:
        super().__init__()
        self.pooled_layers, self.autocast = settings.pooled_layers, settings.bfloat16
        self.layers = nn.ModuleList()
        if settings.tuned_layers:
            _, model = load_pretrained(settings)
            self.layers = model.encoder.layer[-settings.tuned_layers :]

    def forward(self, texts: Sequence[Encoded], device: torch.device) -> Tensor:
        """(batch, units, width)"""
        windows = [window for text in texts for window in text.windows]
        hidden = padded(windows).to(device).float()
        mask = length_mask([len(window) for window in windows], torch.device("cpu"))
        bias = torch.where(mask.to(device), 0.0, torch.finfo(torch.bfloat16).min)[:, None, None, :]
        outputs = []
        # Prediction keeps full precision, so a model finds the same on any processor.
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
        return hidden.flatten(0, 1).index_select(0, unpadded).view(*rows.shape, -1)
