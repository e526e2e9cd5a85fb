"""Generated articles, and a random encoder to read them."""

import random
from functools import cached_property
from pathlib import Path

import torch
import transformers

from crossevent.components.model import Article, encode_articles
from crossevent.core.document import Document, Event, Span
from crossevent.layers import hub
from crossevent.layers.encoder import Encoded, Encoder
from crossevent.layers.pretrained import EncoderSettings, SharedSettings

PLACES, THINGS = ["Hefei", "Hue", "Leeds"], ["vans", "mills", "boats"]
TYPES = {"burned": "emergency", "sank": "emergency", "left": "movement"}  # by trigger
FILLERS = ["then", "also", "soon"]
WORDS = [*PLACES, *THINGS, *TYPES, *FILLERS, ","]
ENTRIES, LETTERS = [word.lower() for word in WORDS], sorted(set("".join(WORDS)))
EVENTS = 3  # in an article


class Material:
    """Each article is one sentence. `scratch` takes the encoder's files."""

    def __init__(self, width: int, device: torch.device, scratch: Path, count: int = 40) -> None:
        self.width = -(-width // 8) * 8  # as fused attention needs
        self.learning_rate = min(0.02, 0.5 / self.width)
        self.device, self._scratch = device, scratch
        generator = random.Random(0)
        self.documents = [_document(number, generator) for number in range(count)]

    @cached_property
    def encoder(self) -> EncoderSettings:
        """Two layers, of which the upper is tuned."""
        pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *ENTRIES]
        config = transformers.BertConfig(
            vocab_size=len(pieces),
            hidden_size=self.width,
            intermediate_size=4 * self.width,
            num_hidden_layers=2,
            num_attention_heads=self.heads,
        )
        tokenizer = transformers.BertTokenizer({piece: n for n, piece in enumerate(pieces)})
        torch.manual_seed(0)
        with hub.quiet():
            transformers.BertModel(config).save_pretrained(self._scratch)
            tokenizer.save_pretrained(self._scratch)
        return EncoderSettings(name=str(self._scratch), tuned_layers=1, pooled_layers=1)

    @property
    def heads(self) -> int:
        return self.width // 64 if self.width % 64 == 0 else 1

    @property
    def shared_encoder(self) -> SharedSettings:
        return SharedSettings(name=str(self.encoder.name), revision=None, depth=2, pooled_layers=1)

    @cached_property
    def articles(self) -> list[Article]:
        return encode_articles(Encoder(self.shared_encoder, self.device), self.documents)

    @cached_property
    def encoded(self) -> list[Encoded]:
        flat = [article.passages[0] for article in self.articles]
        return list(Encoder(self.encoder, self.device).encode(flat))

    def tagger(self, has_encoder: bool) -> dict[str, object]:
        """What every tagger's config has."""
        encoder = self.encoder if has_encoder else EncoderSettings(name=None)
        return {"encoder": encoder, "passage_length": 0, "languages": [], "labels": ["LOC"]}

    def vectors(self, *shape: int) -> torch.Tensor:
        return torch.randn(*shape, self.width, generator=torch.Generator().manual_seed(shape[0]))


def _document(number: int, generator: random.Random) -> Document:
    """Events with the same trigger corefer."""
    words: list[str] = []

    def add(word: str, label: str) -> Span:
        start = sum(len(each) + 1 for each in words)
        words.append(word)
        return Span(start, start + len(word), label)

    names, events = [], []
    for _ in range(EVENTS):
        words += generator.choices(FILLERS, k=generator.randrange(2))
        names.append(add(generator.choice(PLACES), "LOC"))
        thing, verb = add(generator.choice(THINGS), "Object"), generator.choice(list(TYPES))
        events.append(Event(add(verb, TYPES[verb]), (thing,), list(TYPES).index(verb)))
        words.append(",")
    return Document(str(number), " ".join(words), "en", tuple(names), tuple(events))
