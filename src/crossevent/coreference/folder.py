"""A model's folder: the network, its word vectors and, if it needs one, its translator."""

import shutil
from pathlib import Path

from torch import nn

from crossevent.coreference.description import KIND, TRANSLATOR, VECTORS, Description, Shape
from crossevent.coreference.inputs import read_all_vectors
from crossevent.coreference.network import PairNetwork
from crossevent.coreference.resolver import PairScorer
from crossevent.errors import CrosseventError
from crossevent.files import replacing
from crossevent.tagging import folder
from crossevent.training.device import choose_device


def read_scorer(path: Path, shape: Shape, vectors: Path, device: str) -> PairScorer:
    if shape.model.is_rule:
        return PairScorer(shape, None, {})
    network = PairNetwork(shape)
    with folder.intact(vectors):
        tables = read_all_vectors(vectors)
    for language in set(shape.model.languages(shape.language)) - tables.keys():
        raise CrosseventError(f"{vectors} lacks those for {language}; copy the model whole")
    folder.read_weights(path, network)
    return PairScorer(shape, network.to(choose_device(device)).eval(), tables)


def write_folder(
    path: Path, description: Description, scorer: PairScorer, vectors: Path, translator: Path
) -> None:
    with replacing(path) as draft:
        folder.write_model(draft, KIND, description, scorer.network or nn.Module())
        parts = {draft / VECTORS / language: vectors / language for language in scorer.lexicons}
        if description.shape.translates and description.route.translation.needs_training:
            parts[draft / TRANSLATOR] = translator
        for target, source in parts.items():
            shutil.copytree(source, target, copy_function=shutil.copyfile)
