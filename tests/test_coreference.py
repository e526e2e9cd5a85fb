"""The pair scorer's variants, and what training may see."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import torch
from conftest import ROOT, STORED
from toy import assert_same, parse, toy_chains

from crossevent import CrosseventError, Document, Event, Span
from crossevent.core.settings import read_yaml
from crossevent.corpora.formats import write_documents
from crossevent.extraction import load_model
from crossevent.layers.encoder import Encoder
from crossevent.layers.pretrained import FrozenSettings
from crossevent.papers.coreference.augment import translate_documents
from crossevent.papers.coreference.corpus import ChainCorpus, CoreferenceChoice, load_chains, needs
from crossevent.papers.coreference.encoded import encode_mentions
from crossevent.papers.coreference.features import match_features
from crossevent.papers.coreference.mentions import (
    MOST_MENTIONS,
    mentions,
    parse_sentences,
    parsed_mentions,
)
from crossevent.papers.coreference.network import PairNetwork
from crossevent.papers.coreference.resolver import PairScorer, Resolver, chained, with_threshold
from crossevent.papers.coreference.settings import (
    FALLBACK,
    ClusteringSettings,
    Preprocessing,
    ResolverConfig,
)
from crossevent.papers.coreference.tensors import Lexicon, ParsedDocument, tensors_of
from crossevent.papers.coreference.training import (
    CoreferenceSettings,
    config_for,
    train_network,
    training_examples,
)
from crossevent.papers.translation.dictionary import DictionaryTranslator
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.settings import ServiceSettings, TranslatorChoice
from crossevent.papers.vectors.table import Vectors, write_vectors
from crossevent.scoring.chains import score_chains
from crossevent.text.parses import ParserSettings, pin

PARAMETERS = read_yaml(ROOT / "params.yaml")
DEFAULTS = PARAMETERS["coreference"]
PARSER, CLUSTERING = (
    ParserSettings(**DEFAULTS["parser"]),
    ClusteringSettings(**DEFAULTS["clustering"]),
)
ENCODER = FrozenSettings(name=str(STORED / "encoder"), revision=None, pooled_layers=1)
RANDOM = np.random.default_rng(0).standard_normal((2, 16), np.float32)
VECTORS = {
    "en": Vectors(["the", "ship"], RANDOM),
    "zh": Vectors(["船", "。"], RANDOM[:, :12].copy()),
}
ALONE = {"cross_lingual": False, "clauses": None}
VARIANTS = {
    "full": {},
    "both_clauses": {"clauses": "both", "cross_lingual": False},
    "cnn": {"kind": "cnn", **ALONE},
    "decomposable_attention": {"kind": "decomposable_attention", **ALONE},
    "maxent": {"kind": "maxent", "features": "rich"},
    "encoder": {"kind": "feedforward", "features": "rich", "second_pass": True, **ALONE},
}


@cache
def sources(language):
    documents = [replace(d, language=language) for d in parse(toy_chains(70, language))]
    gloss = DictionaryTranslator(Direction.out_of(language)).translate_batch
    translated = translate_documents(documents, language, gloss)
    parses = parse_sentences([*documents, *translated], PARSER)
    pairs = zip(documents, translated, strict=True)
    return [ParsedDocument(pair[0], parsed_mentions(*pair, parses, "heads")) for pair in pairs]


def settings_for(examples=None, **model):
    sizes = dict.fromkeys(("tag_size", "distance_size", "filters", "lstm_size"), 16)
    return CoreferenceSettings(
        device="cpu",
        examples=DEFAULTS["examples"] | (examples or {}),
        model=DEFAULTS["model"] | sizes | {"dropout": 0.0} | model,
        training=DEFAULTS["training"]
        | {"learning_rate": 0.01, "batch_size": 5, "max_epochs": 12, "averaging": 0.0},
    )


def chained_by_subject(document):
    subjects = [document.text[e.arguments[0].start] for e in document.events]
    events = (replace(e, chain=ord(s)) for e, s in zip(document.events, subjects, strict=True))
    return replace(document, events=tuple(events))


def lexicons():
    return {language: Lexicon(own, 16) for language, own in VECTORS.items()}


def store(folder, scorer):
    for language, own in VECTORS.items():
        write_vectors(folder / "vectors" / language, own)
    service = {name: PARAMETERS["translation"][name] for name in ServiceSettings.model_fields}
    route = Preprocessing(
        translation=service | {"translator": "dictionary"}, parser=pin(PARSER), clause_words="heads"
    )
    description = ResolverConfig(shape=scorer.config, route=route, clustering=CLUSTERING)
    Resolver(description, scorer, folder / "vectors", folder).save(folder / "model")
    return folder / "model"


@pytest.mark.parametrize("name", VARIANTS)
def test_it_learns_from_parsed_documents_and_chains_raw_ones_the_same(name, tmp_path):
    # The tiny encoder knows no English word.
    own, settings = sources("zh" if name == "encoder" else "en"), settings_for(**VARIANTS[name])
    if settings.model.features == "rich":  # these read no sentence, but do compare arguments
        own = [replace(source, document=chained_by_subject(source.document)) for source in own]
    if name == "encoder":
        encoded = encode_mentions(
            Encoder(ENCODER, torch.device("cpu")), [mentions(s.document) for s in own]
        )
        own = [replace(s, encoded=each.states) for s, each in zip(own, encoded, strict=True)]
    shape = config_for(settings, own[:50], VECTORS, ENCODER)
    network, _ = train_network(settings, shape, VECTORS, own[:50], own[50:60])
    scorer, gold = PairScorer(network.config, network, VECTORS), [s.document for s in own[60:]]
    found = [chained(each.document, scorer(each), CLUSTERING) for each in own[60:]]
    assert score_chains(gold, found).flat()["links_f1"] > 85
    bare = [replace(d, events=tuple(replace(e, chain=None) for e in d.events)) for d in gold]
    assert_same(load_model(store(tmp_path, scorer)).annotate(bare), found)


def untrained(language="en", **model):
    settings, source = settings_for(**model), sources(language)[0]
    shape = config_for(settings, [source], VECTORS, ENCODER)
    count = tensors_of(source, shape, lexicons()).features.size(1)
    network = PairNetwork(shape.model_copy(update={"feature_count": count})).eval()
    return PairScorer(network.config, network, VECTORS)


def test_each_mention_is_encoded_once_a_language_by_the_same_weights():
    scorer, rows = untrained(), []
    scorer.network.reader.fusion.register_forward_hook(lambda _, __, out: rows.append(len(out)))
    scorer(sources("en")[0])
    assert rows == [4, 4]


@pytest.mark.parametrize("kind", ["combined", "cnn", "decomposable_attention"])
def test_a_mention_that_translation_lost_is_still_scored(kind):
    source, scorer = sources("en")[0], untrained(kind=kind)
    for kept in (3, 0):
        lost = source.parsed_mentions | {
            "zh": [*source.parsed_mentions["zh"][:kept], *[None] * (4 - kept)]
        }
        probabilities = scorer(replace(source, parsed_mentions=lost))
        assert len(probabilities) == 6 and np.isfinite(probabilities).all()
        assert not np.allclose(probabilities, scorer(source))


def test_the_filters_touch_only_chinese_training_documents():
    def varied(language):
        first, second = sources(language)[:2]
        alone = (replace(e, chain=n) for n, e in enumerate(first.document.events))
        odd, *rest = second.document.events
        mixed = (replace(odd, trigger=replace(odd.trigger, label="other")), *rest)
        return [
            replace(source, document=replace(source.document, events=tuple(events)))
            for source, events in ((first, alone), (second, mixed))
        ]

    def pairs(language, **filters):
        settings, shape = settings_for(filters), untrained().config
        examples = training_examples(varied(language), settings.examples, shape, lexicons())
        return [int(example.weights.count_nonzero()) for example in examples]

    assert pairs("zh") == pairs("en", drop_unpaired_documents=True, drop_mixed_pairs=True) == [6, 6]
    assert pairs("zh", drop_unpaired_documents=True) == [6]
    assert pairs("zh", drop_mixed_pairs=True) == [6, 3]
    mixed = varied("zh")[1]
    assert untrained("zh", examples={"drop_mixed_pairs": True})(mixed).all()
    apart = CLUSTERING.model_copy(update={"types_apart": True})
    assert [e.chain for e in chained(mixed.document, np.ones(6), apart).events] == [0, 1, 1, 1]


@pytest.mark.parametrize("kind", ["combined", "cnn", "decomposable_attention"])
def test_gradients_repeat_themselves_on_two_threads(kind):
    scorer, source = untrained(kind=kind, second_pass=True), sources("en")[0]
    document = replace(source.document, events=source.document.events * 10)
    crowded = ParsedDocument(
        document, {name: own * 10 for name, own in source.parsed_mentions.items()}
    )
    examples = training_examples([crowded], settings_for().examples, scorer.config, lexicons())
    threads, gradients = torch.get_num_threads(), []
    torch.set_num_threads(2)
    try:
        for _ in range(3):
            scorer.network.zero_grad()
            scorer.network.backpropagate(examples)
            gradients.append(scorer.network.reader.tags.weight.grad.tolist())
    finally:
        torch.set_num_threads(threads)
    assert gradients[0] == gradients[1] == gradients[2]


def test_the_order_in_which_a_file_lists_events_tells_a_model_nothing(tmp_path, caplog):
    document, scorer = sources("en")[0].document, untrained()
    backwards = replace(document, events=document.events[::-1])
    write_documents(
        [replace(backwards, id=str(n), text=f"{document.text} {n}") for n in range(9)],
        tmp_path / "a.jsonl",
    )
    choice = ChainCorpus(corpus="own", path=str(tmp_path / "a.jsonl"), format=None, encoding=None)
    assert load_chains(choice, "coreference")["dev"][0].events == document.events
    scorer.config = scorer.config.model_copy(update={"attributes": ["tense"]})
    one, other = load_model(store(tmp_path, scorer)).annotate([document, backwards])
    assert one.events == other.events[::-1]
    assert "learnt from tense" in caplog.text


def test_the_seven_matches_tell_same_from_different_from_unknown():
    events = (
        Event(Span(0, 7, "Conflict.Attack"), attributes={"realis": "Actual", "TENSE": "Past"}),
        Event(Span(9, 17, "Conflict.Protest"), attributes={"realis": "Other", "tense": "past"}),
    )
    features = match_features(Document("a", "Attacks. Attacked", "en", events=events))
    assert [feature[0, 1] for feature in features[:7]] == [1, -1, -1, 0, 1, 1, 1]


def test_an_unknown_word_or_a_number_equals_only_itself():
    vectors = lexicons()["en"](["Zorn", "zorn", "Quill", "2017", "2018"]).float()
    cosines = torch.cosine_similarity(vectors[:-1], vectors[1:])
    assert cosines[0] > 0.99 and cosines[1:].max() < 0.7


def test_a_threshold_is_chosen_on_dev_only_if_none_is_set_and_a_fallback_is_noted():
    document = sources("en")[0].document
    chains = np.array([event.chain for event in document.events])
    probabilities = np.where((chains[:, None] == chains)[np.triu_indices(4, 1)], 0.33, 0.1)
    given = CLUSTERING.model_copy(update={"threshold": 0.5})
    assert with_threshold(given, [document], [probabilities]) == given
    unset = CLUSTERING.model_copy(update={"threshold": None, "most_mentions": 2})
    assert with_threshold(unset, [document], [probabilities]).threshold == 0.3
    assert chained(document, np.array([0.9, 0.9, 0, 0, 0, 0]), unset).metadata == {FALLBACK: True}


def test_a_chains_confidence_is_the_mean_chance_of_joining_it_or_that_of_joining_none():
    events = (Event(Span(0, 1, "a"), attributes={"chain_confidence": 0.0}),) * 4
    probabilities = np.array([0.9, 0.1, 0.8, 0.3, 0.6, 0.2])
    found = chained(Document("a", "A", events=events), probabilities, CLUSTERING).events
    expected = [(0, 1.0), (0, 0.9), (1, 0.8), (0, 0.7)]
    assert [(event.chain, event.attributes["chain_confidence"]) for event in found] == expected


def test_odd_documents_pass_and_unfit_ones_are_refused(tmp_path, cli):
    folder = store(tmp_path, untrained())
    model, event = load_model(folder), Event(Span(0, 1, "a"))
    odd = [Document("a", ""), Document("b", "A", events=(event,))]
    odd.append(Document("c", " \u200b", events=(event, event)))
    assert [len(document.events) for document in model.annotate(odd)] == [0, 1, 2]
    for document, message in [
        (Document("d", "起火", events=(event,)), "is in zh, and this model chains en"),
        (Document("e", "A", events=(event,) * (MOST_MENTIONS + 1)), "at most 1000 are chained"),
    ]:
        with pytest.raises(CrosseventError, match=message):
            list(model.annotate([document]))
    (tmp_path / "a.txt").write_text("A ship sank.")
    assert "the input has none" in cli("extract", tmp_path / "a.txt", "--model", folder)[2]


def plan(language="en", resources="sample", translator="convolutional", **changes):
    system = CoreferenceChoice(
        **{name: DEFAULTS[name] for name in CoreferenceChoice.model_fields} | changes
    )
    choice = TranslatorChoice(translator=translator, aligner="own", path="data/sample/zh-en")
    return needs(system, choice, resources, language)


def test_the_partner_is_in_the_other_language_and_the_sample_serves_no_real_corpus():
    assert plan("zh").partner.path == "data/sample/en"
    assert plan("en", "public", corpus="casie").partner.corpus == "cec"
    assert plan("zh", "public", corpus="cec").vectors["en"] == "public"
    partner = plan("zh", "public", corpus="ace2005-zh", path="/ace").partner
    assert (partner.corpus, partner.path) == ("ace2005-en", "/ace")
    with pytest.raises(CrosseventError, match="set resources to public"):
        plan(corpus="casie")
    alone = DEFAULTS["examples"] | {"augment": False}
    with pytest.raises(CrosseventError, match=r"vectors\.en\.path is the sample's"):
        plan(corpus="casie", translator="dictionary", examples=alone)
    rule = DEFAULTS["model"] | {"kind": "same_stem"}
    assert plan(corpus="casie", model=rule).vectors["en"] == "none"
