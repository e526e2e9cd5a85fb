"""Any Transformers sequence-to-sequence model as a translator, aligned by its cross-attention."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch

from crossevent.core.document import Extent
from crossevent.core.errors import CrosseventError
from crossevent.layers import hub
from crossevent.layers.devices import is_gpu
from crossevent.papers.translation.interface import (
    Aligner,
    Alignment,
    Direction,
    Translation,
    Translator,
    code_digest,
)
from crossevent.papers.translation.settings import HubSettings
from crossevent.text.normalise import normalise


class HubTranslator(Translator, Aligner):
    batch_size = 16
    takes_one_sentence = True  # given several, Marian translates only one

    def __init__(
        self, settings: HubSettings, direction: Direction, beam_size: int, device: torch.device
    ) -> None:
        self.settings, self.direction, self.beam_size = settings, direction, beam_size
        self.longest = 150 if direction.source == "zh" else 450
        name, revision = hub.locate("translator", settings.name, settings.revision)
        self.identity = f"hub {direction} {settings} {revision} {beam_size} {code_digest()}"
        # Fused attention does not return its weights.
        self.tokenizer, model = hub.load(
            "translator", "AutoModelForSeq2SeqLM", name, revision, attn_implementation="eager"
        )
        self.model = model.to(device).eval()
        self.positions = getattr(model.config, "max_position_embeddings", 10**9)
        self.options: dict[str, Any] = {"num_beams": beam_size, "do_sample": False}
        if settings.source_code:
            self._set_language("src_lang", settings.source_code)
        if settings.target_code:
            self._set_language("tgt_lang", settings.target_code)
            self.options["forced_bos_token_id"] = self.tokenizer(text_target="").input_ids[0]

    def _set_language(self, side: str, code: str) -> None:
        known = getattr(self.tokenizer, "lang_code_to_id", None) or self.tokenizer.get_vocab()
        if not hasattr(self.tokenizer, side) or code not in known:
            raise CrosseventError(f'"{self.settings.name}" has no language code "{code}"')
        setattr(self.tokenizer, side, code)

    @torch.no_grad()
    def translate_batch(self, sentences: Sequence[str]) -> list[Translation]:
        inputs = self._encode(text=[self.settings.prefix + sentence for sentence in sentences])
        limit = min(3 * inputs["input_ids"].size(1) + 20, self.positions - 2)
        with hub.quiet(), self._fused():
            written = self.model.generate(**inputs, max_new_tokens=limit, **self.options)
        texts = [t.strip() for t in self.tokenizer.batch_decode(written, skip_special_tokens=True)]
        return [
            Translation(text, self._align(sentence, text, row[None, 1:]))  # after the start mark
            for sentence, text, row in zip(sentences, texts, written, strict=True)
        ]

    @contextmanager
    def _fused(self) -> Iterator[None]:
        """Generation needs no attention weights, so on a GPU it uses fused attention."""
        if not (is_gpu(self.model.device) and self.model._supports_sdpa):
            yield
            return
        self.model.set_attn_implementation("sdpa")
        try:
            yield
        finally:
            self.model.set_attn_implementation("eager")

    def align(self, pairs: Sequence[tuple[str, str]]) -> list[Alignment]:
        return [
            self._align(source, target, self._encode(text_target=[target])["input_ids"])
            for source, target in pairs
        ]

    @torch.no_grad()
    def _align(self, source: str, target: str, labels: torch.Tensor) -> Alignment:
        prefix = self.settings.prefix
        inputs = self._encode(text=[prefix + source])
        output = self.model(**inputs, labels=labels, output_attentions=True, use_cache=False)
        weights = torch.cat(output.cross_attentions).mean(1).cpu()  # over heads
        found = self._extents(inputs["input_ids"][0], prefix + source)
        columns = {
            place: (max(start - len(prefix), 0), end - len(prefix))
            for place, (start, end) in found.items()
            if end > len(prefix)
        }
        rows = self._extents(labels[0], target)
        kept = weights[:, list(rows)][:, :, list(columns)]
        return Alignment(list(columns.values()), list(rows.values()), kept.numpy())

    def _encode(self, **texts: list[str]) -> dict[str, torch.Tensor]:
        batch = self.tokenizer(**texts, padding=True, return_tensors="pt", verbose=False)
        if (length := batch["input_ids"].size(1)) > self.positions:
            raise CrosseventError(
                f'a sentence has {length} subwords, and "{self.settings.name}" takes at most '
                f"{self.positions}"
            )
        return {key: batch[key].to(self.model.device) for key in ("input_ids", "attention_mask")}

    def _extents(self, ids: torch.Tensor, text: str) -> dict[int, Extent]:
        """Each subword's offsets, by its position. Marian's tokenizer gives no offsets."""
        view, cursor, extents = normalise(text), 0, {}
        special = set(self.tokenizer.all_special_ids)
        for place, number in enumerate(ids.tolist()):
            piece = "" if number in special else normalise(self.tokenizer.decode([number])).text
            if piece and (start := view.text.find(piece, cursor)) >= 0:
                cursor = start + len(piece)
                extents[place] = view.original(start, cursor)
        return extents
