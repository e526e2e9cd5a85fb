"""The entity tagger, and the English BiLSTM-CRF: training, storing and annotating."""

import logging
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from pathlib import Path
from typing import Self

import torch
from pydantic import PositiveInt

from crossevent.components.tagger import (
    Tagger,
    TaggerSettings,
    outermost_names,
    tagged_passages,
    train_on_passages,
)
from crossevent.core.document import Document
from crossevent.core.files import replacing
from crossevent.core.settings import FileSettings
from crossevent.layers.adversary import AdversarySettings
from crossevent.layers.embeddings import Vocabulary
from crossevent.layers.pretrained import EncoderSettings
from crossevent.papers.chinese_ner.network import EntityNetwork, Features
from crossevent.papers.chinese_ner.settings import (
    ENGLISH,
    TRANSLATOR,
    EntityConfig,
    ModelSettings,
    TransferPipeline,
)
from crossevent.papers.chinese_ner.transfer import EnglishTagger, carry, english_passage
from crossevent.papers.translation.interface import Direction, Translate
from crossevent.papers.translation.service import stored_translator
from crossevent.papers.vectors.table import Vectors
from crossevent.scoring.counts import flat_scores
from crossevent.scoring.tasks import score_chinese_entities
from crossevent.text.passages import Passage
from crossevent.training.folders import required_part
from crossevent.training.loop import TrainingSettings

logger = logging.getLogger(__name__)

Trained = tuple[EntityNetwork, list[dict[str, float]]]
NO_ENCODER = EncoderSettings(name=None)


class EntityTagger(Tagger[EntityNetwork, Features]):
    def __init__(
        self,
        network: EntityNetwork,
        translator: Path = Path(TRANSLATOR),
        english: Path = Path(ENGLISH),
        allow_google: bool = False,
    ) -> None:
        """The folders are the trained translator's and English tagger's, if it uses them."""
        super().__init__(network)
        self._folders, self._allow_google = {TRANSLATOR: translator, ENGLISH: english}, allow_google
        self._parts = self.config.route.parts if self.config.route else []

    @classmethod
    def load(cls, path: Path, device: str = "auto", allow_google: bool = False) -> Self:
        network = EntityNetwork.load(path, device)
        tagger = cls(network, path / TRANSLATOR, path / ENGLISH, allow_google)
        for name in tagger._parts:
            required_part(path, name)
        if tagger.config.route:
            _ = tagger._models  # load them now, so that errors do not wait for a document
        return tagger

    def save(self, path: Path) -> None:
        with replacing(path) as draft:
            self.network.save(draft)
            for name in self._parts:
                shutil.copytree(self._folders[name], draft / name)

    def features(self, flat: Sequence[Passage]) -> Iterable[Features]:
        if self.config.route is None:
            return map(Features, super().features(flat))
        translate, english = self._models
        translations = translate([passage.text for passage in flat])
        states = english.states([english_passage(each.text) for each in translations])
        carried = map(carry, flat, translations, states, repeat(self.config.route.transfer))
        return map(Features, super().features(flat), carried)

    @cached_property
    def _models(self) -> tuple[Translate, EnglishTagger]:
        """Loaded only for raw text: the pipeline's stages have their output cached."""
        route, device = self.config.route, str(self.device)
        folder, allowed = self._folders[TRANSLATOR], self._allow_google
        translate = stored_translator(route.translation, Direction.ZH_EN, folder, device, allowed)
        return translate, EnglishTagger(route.english, self._folders[ENGLISH], device)


class EntitySettings(TaggerSettings):
    model: ModelSettings


@dataclass(frozen=True)
class Inputs:
    """What the tagger reads: an encoder's vectors, or else vectors for units, maybe pretrained."""

    encoder: EncoderSettings = NO_ENCODER
    vectors: Vectors | int = 0  # a number is the size of fresh ones
    spelling_size: int = 0
    route: TransferPipeline | None = None
    features: Callable[[str], Sequence[Features] | None] = lambda split: None


def train_network(
    settings: EntitySettings,
    documents: Sequence[Document],
    dev: Sequence[Document],
    inputs: Inputs,
    checkpoint: Path | None = None,
) -> Trained:
    """Return the network and its learning curves. It stops on dev F1."""
    tagged = tagged_passages(documents, settings.passage_length, outermost_names, "entity")
    features = inputs.features("train") or [Features()] * len(tagged)
    dev_features = inputs.features("dev")
    units = [passage.text[start:end] for passage, _ in tagged for start, end in passage.units]
    entries = set(Vocabulary.of(units).entries)
    if encoded := features[0].encoded:
        width, entries = encoded.width, set()
    elif isinstance(inputs.vectors, Vectors):
        width, entries = inputs.vectors.matrix.shape[1], entries.union(inputs.vectors.entries)
        known = sum(map(bool, Vocabulary(inputs.vectors.entries).numbers(units)))
        logger.info("%.1f%% of the training text has a pretrained vector", 100 * known / len(units))
    else:
        width = inputs.vectors
    config = EntityConfig(
        model=settings.model,
        encoder=inputs.encoder,
        width=width,
        spelling_size=inputs.spelling_size,
        route=inputs.route,
        passage_length=settings.passage_length,
        languages=sorted({document.language for document in documents if document.language}),
        labels=sorted({span.label for _, spans in tagged for span in spans}),
        units=sorted(entries),
        letters=sorted(set("".join(units))) if inputs.spelling_size else [],
    )

    def build() -> EntityNetwork:
        network = EntityNetwork(config, settings.adversary.epsilon)
        if isinstance(inputs.vectors, Vectors):
            rows = network.units.numbers(inputs.vectors.entries)
            network.unit_vectors.weight.data[rows] = torch.from_numpy(inputs.vectors.standardised())
        return network

    def evaluate(network: EntityNetwork) -> dict[str, float]:
        scores = score_chinese_entities(dev, EntityTagger(network).predict(dev, dev_features))
        return flat_scores({name: each.documents for name, each in scores.items()})

    return train_on_passages(settings, tagged, features, build, evaluate, "f1", checkpoint)


class BiLSTMSettings(FileSettings):
    word_size: PositiveInt
    spelling_size: PositiveInt
    model: ModelSettings
    training: TrainingSettings


def train_bilstm(
    settings: BiLSTMSettings,
    splits: Mapping[str, list[Document]],
    device: str,
    checkpoint: Path | None = None,
) -> Trained:
    own = EntitySettings(
        device=device,
        passage_length=0,
        model=settings.model,
        adversary=AdversarySettings(epsilon=0.0),
        training=settings.training,
    )
    inputs = Inputs(vectors=settings.word_size, spelling_size=settings.spelling_size)
    return train_network(own, splits["train"], splits["dev"], inputs, checkpoint)
