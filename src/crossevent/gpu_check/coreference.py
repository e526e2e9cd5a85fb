"""Trials of the pair scorer, with each way of reading sentences."""

from typing import Literal

import torch
from torch.nn.functional import one_hot

from crossevent.core.document import Document
from crossevent.gpu_check.material import TYPES, WORDS, Material
from crossevent.gpu_check.trial import DROPOUT, Trial
from crossevent.layers.pretrained import FrozenSettings
from crossevent.papers.coreference.encoded import POOLS
from crossevent.papers.coreference.network import PairExample, PairNetwork
from crossevent.papers.coreference.settings import ModelSettings, ScorerConfig
from crossevent.papers.coreference.tensors import DocumentTensors, Sentence

WINDOW = 4


def pair_scorer(
    kind: Literal["combined", "cnn", "decomposable_attention"], material: Material
) -> Trial:
    width = material.width
    model = ModelSettings(
        kind=kind,
        cross_lingual=False,
        clauses="en",
        features="matches",
        most_traits=len(TYPES),
        second_pass=True,
        window=WINDOW,
        tag_size=8,
        distance_size=8,
        filters=width,
        lstm_size=width,
        hidden_size=width,
        dropout=DROPOUT,
    )
    shape = ScorerConfig(
        model=model,
        language="en",
        encoder=FrozenSettings(name=None, revision=None, pooled_layers=1),
        encoder_size=width,
        word_size=width,
        feature_count=1,
        roles=[],
        traits=list(TYPES),
        attributes=[],
    )
    examples = [_example(each, material.vectors(len(WORDS))) for each in material.documents]
    return Trial(
        lambda: PairNetwork(shape),
        examples,
        lambda network: [(network.chances(each.article) > 0.5).tolist() for each in examples],
        [each.corefer.tolist() for each in examples],
        material.learning_rate,
    )


def _example(document: Document, table: torch.Tensor) -> PairExample:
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
    article = DocumentTensors(
        size=len(chains),
        sentences={"en": sentences},
        clauses={"en": triggers},
        features=(second - first)[:, None].half(),
        traits=one_hot(chains, len(TYPES)).bool(),
        encoded=triggers[:, None].expand(-1, POOLS, -1).half(),
    )
    return PairExample(article, chains[first] == chains[second], torch.ones(len(first)))
