"""Our own English tagger: a BiLSTM-CRF over words and their spellings."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import PositiveInt

from crossevent.core.document import Document
from crossevent.core.settings import FileSettings
from crossevent.layers.adversary import AdversarySettings
from crossevent.papers.chinese_ner.settings import ModelSettings
from crossevent.papers.chinese_ner.tagger import EntitySettings, Inputs, Trained, train_network
from crossevent.training.loop import TrainingSettings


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
