"""Trials of the models that carry one language into another."""

import torch
from torch.nn.functional import normalize

from crossevent.gpu_check.material import WORDS, Material
from crossevent.gpu_check.trial import DROPOUT, Trial
from crossevent.papers.translation.convolutional.network import ConvolutionalNetwork, ModelSettings
from crossevent.papers.translation.convolutional.subwords import END, UNKNOWN
from crossevent.papers.translation.convolutional.translator import beam_search
from crossevent.papers.vectors.word_adversary import WordAdversarySettings, WordGame
from crossevent.training.loop import TrainingSettings

FIRST = max(END, UNKNOWN) + 1


def translator(material: Material) -> Trial:
    """It writes an article's first clause backwards."""
    clauses = (document.text.split(",")[0].split() for document in material.documents)
    sources = [[FIRST + WORDS.index(word) for word in clause] for clause in clauses]
    examples = [([*source, END], [*source[:-4:-1], END]) for source in sources]
    settings = ModelSettings(layers=2, width=material.width, kernel=3, dropout=DROPOUT)
    return Trial(
        lambda: ConvolutionalNetwork(settings, FIRST + len(WORDS), FIRST + len(WORDS)),
        examples,
        lambda network: beam_search(network, [source for source, _ in examples], 2),
        [target[:-1] for _, target in examples],
        material.learning_rate / 2,
    )


def word_adversary(material: Material) -> Trial:
    """Two noisy copies of one space. The game must keep each word nearest to its own copy."""
    common, *noises = material.vectors(3, 200)
    source, target = (normalize(common + 0.1 * noise) for noise in noises)
    settings = WordAdversarySettings(
        most_words=len(source),
        hidden_size=4 * material.width,
        dropout=DROPOUT,
        smoothing=0.1,
        training=TrainingSettings(
            seed=1, max_epochs=1, patience=1, batch_size=1, learning_rate=0.1 / material.width
        ),
    )

    @torch.no_grad()
    def predict(game: WordGame) -> list[int]:
        return (game.source @ game.matrix @ game.target.T).argmax(1).tolist()

    return Trial(
        lambda: WordGame(source, target, settings),
        [(row, 7 * row % len(target)) for row in range(len(source))],
        predict,
        range(len(source)),
        settings.training.learning_rate,
    )
