"""Our own English tagger: a BiLSTM-CRF over words and their spellings."""

from pathlib import Path

from pydantic import PositiveInt

from crossevent.corpora.datasets.catalogue import OWN
from crossevent.corpora.datasets.prepare import CorpusSettings, FileSettings, load_corpus
from crossevent.layers.adversary import AdversarySettings
from crossevent.papers.chinese_ner.corpus import for_entities
from crossevent.papers.chinese_ner.settings import ModelSettings
from crossevent.papers.chinese_ner.tagger import EntitySettings, Inputs, Trained, train_network
from crossevent.training.loop import TrainingSettings


class BiLSTMSettings(FileSettings):
    word_size: PositiveInt
    spelling_size: PositiveInt
    model: ModelSettings
    training: TrainingSettings


def train_bilstm(settings: BiLSTMSettings, device: str, checkpoint: Path | None = None) -> Trained:
    files = CorpusSettings(
        corpus=OWN, **settings.model_dump(include=set(FileSettings.model_fields))
    )
    splits = for_entities(load_corpus(files, Path()), settings.path)
    own = EntitySettings(
        device=device,
        passage_length=0,
        model=settings.model,
        adversary=AdversarySettings(epsilon=0.0),
        training=settings.training,
    )
    inputs = Inputs(vectors=settings.word_size, spelling_size=settings.spelling_size)
    return train_network(own, splits["train"], splits["dev"], inputs, checkpoint)
