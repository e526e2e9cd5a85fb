"""Generated articles, and a tiny model of each kind with every part switched on.

A trial's `changes` alter its model's settings.
"""
# ruff: noqa: C408  (settings read better as keywords)

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from torch.nn.functional import normalize, one_hot

from crossevent.components.chains import ChainHead
from crossevent.components.events import EventHead
from crossevent.components.links import link_examples
from crossevent.components.model import Article, encode_articles
from crossevent.components.names import NameHead, NameSettings
from crossevent.components.news_model.joint import Item, JointModel, gold_sentences, joint_model
from crossevent.components.news_model.objective import Weights, described
from crossevent.components.news_model.sources import Marks
from crossevent.components.schema_events import SchemaEventSettings
from crossevent.core import schema
from crossevent.core.document import CHAIN_CONFIDENCE, Document, Event, Span
from crossevent.layers import hub
from crossevent.layers.encoder import Encoded, Encoder
from crossevent.layers.pretrained import EncoderSettings, SharedSettings, TuningSettings
from crossevent.layers.tuned import TunedEncoder
from crossevent.papers.arguments.network import ArgumentNetwork, LinkNetwork
from crossevent.papers.chinese_ner import network as chinese
from crossevent.papers.coreference.encoded import POOLS
from crossevent.papers.coreference.network import PairExample, PairNetwork
from crossevent.papers.coreference.tensors import DocumentTensors, Sentence
from crossevent.papers.translation.convolutional import network as convolutional
from crossevent.papers.translation.convolutional.subwords import END, UNKNOWN
from crossevent.papers.translation.convolutional.translator import beam_search
from crossevent.papers.vietnamese_ner import network as vietnamese
from crossevent.papers.vietnamese_ner.lexicon import MOST_TRANSLATIONS, Lexicon
from crossevent.papers.vietnamese_ner.settings import SentenceAdversarySettings
from crossevent.papers.vietnamese_ner.word_adversary import AdversarialMap, WordAdversarySettings

PLACES, THINGS = ["Hefei", "Hue", "Leeds"], ["vans", "mills", "boats"]
TYPES = {"burned": "emergency", "sank": "emergency", "left": "movement"}  # by trigger
FILLERS = ["then", "also", "soon"]
WORDS = [*PLACES, *THINGS, *TYPES, *FILLERS, ","]
ENTRIES, LETTERS = [word.lower() for word in WORDS], sorted(set("".join(WORDS)))
EVENTS = 3  # in an article


class Material:
    """Generated one-sentence articles, and a tiny encoder that is saved in `scratch`."""

    def __init__(self, width: int, device: torch.device, scratch: Path, count: int = 40) -> None:
        self.width = -(-width // 8) * 8  # a multiple of 8, as fused attention needs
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


DROPOUT = EPSILON = 0.1
WINDOW = 4


class Answer(NamedTuple):
    labels: object
    confidences: Sequence[float] = ()


class Trial(NamedTuple):
    """How to build one kind of model, what to train it on, and what it should then predict."""

    build: Callable[[], Any]
    examples: Sequence[Any]
    inputs: Sequence[Any]
    predict: Callable[[Any, Sequence[Any]], Sequence[Answer]]  # of a model, for some of the inputs
    gold: Sequence[Answer]
    learning_rate: float


def _builder(network: Any, *arguments: object, **config: object) -> Callable[[], Any]:
    return partial(network, network.config_type.model_validate(config), *arguments)


def _spans(spans: Sequence[Span]) -> Answer:
    return Answer(list(spans), [span.confidence or 0 for span in spans])


def _events(document: Document) -> Answer:
    return _spans([span for event in document.events for span in (event.trigger, *event.arguments)])


def _chains(document: Document) -> Answer:
    chains = sorted([event.trigger for event in chain] for chain in document.chains())
    return Answer(chains, [event.attributes.get(CHAIN_CONFIDENCE, 0) for event in document.events])


def _tagger(material: Material, build: Callable[[], Any], features: Sequence[object]) -> Trial:
    network = build()
    examples = [
        network.example(a.passages[0], own, a.passages[0].to_units(a.document.entities))
        for a, own in zip(material.articles, features, strict=True)
    ]

    def predict(trained: Any, batch: Sequence[Any]) -> list[Answer]:
        return list(map(_spans, trained.predict(batch)))

    gold = [_spans(example.spans) for example in examples]
    return Trial(build, examples, examples, predict, gold, material.learning_rate)


def arguments(material: Material, encoder: bool = True, **changes: object) -> Trial:
    sizes = dict.fromkeys(("word_size", "place_size", "character_size"), 16)
    model = dict(words=True, hidden_size=material.width, dropout=DROPOUT, threshold=0.5, **sizes)
    config = material.tagger(encoder) | dict(encoder_width=material.width, model=model | changes)
    build = _builder(ArgumentNetwork, EPSILON, **config, characters=ENTRIES, words=ENTRIES)
    return _tagger(material, build, material.encoded)


def chinese_ner(material: Material, encoder: bool = True, **changes: object) -> Trial:
    hub = dict(zh_en=dict(name="unused"), en_zh=dict(name="unused"))
    service = dict(device="cpu", beam_size=1, hub=hub, google=dict(pause=0, retries=0))
    route = dict(  # the network reads only its width
        translation=service | dict(translator="dictionary", aligner="own"),
        english=dict(tagger="bilstm", revision=None),
        transfer=dict(layer=-1, shuffled=False),
        width=8,
    )
    model = (
        dict(hidden_size=material.width, dropout=DROPOUT, join="both", transfer_size=8) | changes
    )
    config = dict(model=model, width=material.width, spelling_size=16, units=ENTRIES, route=route)
    config |= material.tagger(encoder)
    build = _builder(chinese.EntityNetwork, EPSILON, **config, letters=LETTERS)
    english = (material.vectors(len(each.rows))[:, :8].half() for each in material.encoded)
    return _tagger(material, build, list(map(chinese.Features, material.encoded, english)))


def vietnamese_ner(material: Material, encoder: bool = True, **changes: object) -> Trial:
    model: dict[str, object] = dict.fromkeys(("words", "characters", "translations"), True)
    model |= dict(alignment="both", nearest_words=False, dropout=DROPOUT, word_dropout=DROPOUT)
    model |= dict(fusion="attention", shared_encoder="attention", context_encoder="bilstm")
    model |= dict(size=material.width, heads=material.heads) | changes
    widths = dict.fromkeys(("encoder_width", "word_width", "translation_width"), material.width)
    config = material.tagger(encoder) | widths | dict(syllables=ENTRIES, letters=LETTERS)
    adversary = SentenceAdversarySettings(weight=0.1, smoothing=0.1)
    table = material.vectors(len(ENTRIES) + 1).half()
    choices = (torch.arange(len(table))[:, None] - torch.arange(MOST_TRANSLATIONS)).clamp(min=0)
    lexicon = Lexicon("vi", "syllable", ENTRIES, table, table, choices.int())
    features = [
        vietnamese.Features("vi", lexicon, each, is_source=number % 2 == 0)
        for number, each in enumerate(material.encoded)
    ]
    build = _builder(vietnamese.TransferNetwork, adversary, **config, model=model)
    return _tagger(material, build, features)


def _lstm(material: Material) -> dict[str, object]:
    return dict(hidden_size=material.width // 2, layers=1, dropout=DROPOUT)


def linker(material: Material, by_link: bool = True) -> Trial:
    config = dict(width=material.width, roles=["Object", "Time"], roles_by_link=by_link)
    return Trial(
        _builder(LinkNetwork, **config, model=_lstm(material) | dict(threshold=0.5)),
        [each for article in material.articles for each in link_examples(article, by_link)],
        material.articles,
        lambda network, articles: [_events(network.link(article)) for article in articles],
        list(map(_events, material.documents)),
        material.learning_rate,
    )


def _head(material: Material, kind: Any, answer: Callable[[Document], Answer], **own: Any) -> Trial:
    common = dict(encoder=material.shared_encoder, encoder_width=material.width, languages=[])
    head = (build := _builder(kind, **common, **own))()
    return Trial(
        build,
        [example for article in material.articles for example in head.examples(article)],
        material.articles,
        lambda trained, articles: list(map(answer, trained.annotate(articles))),
        list(map(answer, material.documents)),
        material.learning_rate,
    )


def name_head(material: Material) -> Trial:
    model = _lstm(material) | dict(threshold=0.5)
    return _head(material, NameHead, lambda d: _spans(d.entities), model=model, labels=["LOC"])


def event_head(material: Material, **changes: object) -> Trial:
    model = _lstm(material) | {f"{n}_threshold": 0.5 for n in ("trigger", "argument", "link")}
    model |= dict(roles_by_link=False, epsilon=EPSILON) | changes
    types = {"en": sorted(set(TYPES.values()))}
    trial = _head(material, EventHead, _events, model=model, types=types, roles=["Object"])
    marked = trial.build().examples(material.articles[0], model_labelled=True)
    return trial._replace(examples=[*trial.examples, *marked * 8])  # for the source embedding


def chain_head(material: Material) -> Trial:
    model = dict(hidden_size=material.width, dropout=DROPOUT, threshold=0.5)
    return _head(material, ChainHead, _chains, model=model)


def news_model(material: Material) -> Trial:
    """With a second source, whose types are outside the schema."""
    encoder = TuningSettings(**material.encoder.model_dump(), depth=2)
    frozen = TunedEncoder(encoder, Path(), material.device, "float32")
    ours = Marks(names=True, types=[*schema.TYPES], roles=[*schema.ROLES], is_ours=True)
    own = Marks(own_types={kind: kind for kind in TYPES.values()}, own_roles={"Object": "things"})
    marks = {"ours": ours, "own": own}
    documents = {"ours": list(map(_in_schema, material.documents)), "own": material.documents[:8]}
    gold = [g for name in marks for d in documents[name] for g in gold_sentences(name, d, frozen)]
    labels = [dict(zip(own, material.vectors(len(own)), strict=True)) for own in described(marks)]
    names = NameSettings.model_validate(_lstm(material) | dict(threshold=0.5))
    thresholds = dict(trigger_threshold=0.5, argument_threshold=0.5)
    events = SchemaEventSettings.model_validate(_lstm(material) | thresholds)
    weights = Weights(names=1, triggers=1, arguments=1, agreement=1, status=1)

    def predict(model: JointModel, given: Sequence[Document]) -> list[Answer]:
        model.events.store_labels()
        return list(map(_events, model.events.head.annotate(model.articles(frozen, given))))

    return Trial(
        partial(joint_model, encoder, frozen, names, events, weights, marks, *labels),
        list(map(Item, gold, frozen.encode([each.passage for each in gold]))),
        documents["ours"],
        predict,
        list(map(_events, documents["ours"])),
        material.learning_rate,
    )


def _in_schema(document: Document) -> Document:
    kinds = {"emergency": "Disaster.Accident", "movement": "Movement.Transport"}
    events = (
        Event(
            replace(event.trigger, label=kinds[event.type]),
            tuple(replace(span, label="Patient") for span in event.arguments),
            status="actual",
        )
        for event in document.events
    )
    return replace(document, events=tuple(events))


def coreference(material: Material, **changes: object) -> Trial:
    width = material.width
    model: dict[str, object] = dict.fromkeys(("filters", "lstm_size", "hidden_size"), width)
    model |= dict(kind="combined", cross_lingual=False, clauses="en", second_pass=True)
    model |= dict(features="matches", most_traits=len(TYPES), dropout=DROPOUT)
    model |= dict(window=WINDOW, tag_size=8, distance_size=8) | changes
    config = dict(model=model, language="en", roles=[], traits=list(TYPES), attributes=[])
    sizes = dict(encoder_size=width, word_size=width, feature_count=1)
    encoder = dict(name=None, revision=None, pooled_layers=1)
    examples = [_pairs(each, material.vectors(len(WORDS))) for each in material.documents]

    @torch.no_grad()
    def predict(network: PairNetwork, batch: Sequence[PairExample]) -> list[Answer]:
        rows = network([each.tensors for each in batch])[-1].sigmoid().view(len(batch), -1).cpu()
        return [Answer((row > 0.5).tolist(), row.tolist()) for row in rows]

    build = _builder(PairNetwork, **config, **sizes, encoder=encoder)
    gold = [Answer(each.corefer.tolist()) for each in examples]
    return Trial(build, examples, examples, predict, gold, material.learning_rate)


def _pairs(document: Document, table: torch.Tensor) -> PairExample:
    """Made directly, since a parser would have to be downloaded."""
    numbers = torch.tensor([WORDS.index(word) for word in document.text.split()])
    places = torch.tensor([document.text.count(" ", 0, e.trigger.start) for e in document.events])
    sentences: list[Sentence | None] = []
    for place in places:
        distances = torch.arange(len(numbers)) - place
        near = distances.abs() <= WINDOW
        sentences.append(Sentence(table[numbers[near]].half(), numbers[near], distances[near]))
    chains = torch.tensor([event.chain for event in document.events])
    first, second = torch.triu_indices(len(chains), len(chains), 1)
    triggers = table[numbers[places]]
    tensors = DocumentTensors(
        size=len(chains),
        sentences=dict.fromkeys(("en", "zh"), sentences),
        clauses=dict.fromkeys(("en", "zh"), triggers),
        features=(second - first)[:, None].half(),
        traits=one_hot(chains, len(TYPES)).bool(),
        encoded=triggers[:, None].expand(-1, POOLS, -1).half(),
    )
    return PairExample(tensors, chains[first] == chains[second], torch.ones(len(first)))


def translator(material: Material) -> Trial:
    """It writes an article's first clause backwards."""
    first = max(END, UNKNOWN) + 1
    clauses = (document.text.split(",")[0].split() for document in material.documents)
    sources = [[first + WORDS.index(word) for word in clause] for clause in clauses]
    examples = [([*source, END], [*source[:-4:-1], END]) for source in sources]
    model = convolutional.ModelSettings(layers=2, width=material.width, kernel=3, dropout=DROPOUT)
    return Trial(
        partial(convolutional.ConvolutionalNetwork, model, first + len(WORDS), first + len(WORDS)),
        examples,
        [source for source, _ in examples],
        lambda network, batch: list(map(Answer, beam_search(network, batch, 2))),
        [Answer(target[:-1]) for _, target in examples],
        material.learning_rate / 2,
    )


def word_adversary(material: Material) -> Trial:
    """Two noisy copies of one space. The map must keep each word nearest to its own copy."""
    common, *noises = material.vectors(3, 200)
    source, target = (normalize(common + 0.1 * noise) for noise in noises)
    settings = WordAdversarySettings.model_construct(
        hidden_size=4 * material.width, dropout=DROPOUT, smoothing=0.1, discriminator_steps=1
    )

    @torch.no_grad()
    def predict(model: AdversarialMap, rows: Sequence[int]) -> list[Answer]:
        nearest = (model.source[list(rows)] @ model.matrix @ model.target.T).argmax(1)
        return list(map(Answer, nearest.tolist()))

    rows, build = range(len(source)), partial(AdversarialMap, source, target, settings)
    examples = [(row, 7 * row % len(target)) for row in rows]
    return Trial(build, examples, rows, predict, list(map(Answer, rows)), 0.1 / material.width)


TRIALS: dict[str, Callable[..., Trial]] = {
    **{each.__name__: each for each in (arguments, linker, chinese_ner, vietnamese_ner)},
    "arguments_dmcnn": partial(arguments, kind="dmcnn"),
    "coreference": coreference,
    "coreference_cnn": partial(coreference, kind="cnn"),
    "coreference_attention": partial(coreference, kind="decomposable_attention"),
    "coreference_gated": partial(coreference, kind="gated_attention"),
    **{f.__name__: f for f in (name_head, event_head, chain_head, news_model)},
    **{each.__name__: each for each in (translator, word_adversary)},
}
