"""Carrying English states back to Chinese characters, through reversed attention."""

import random

import numpy as np
import torch
from torch import Tensor

from crossevent.chinese_ner.choices import TransferSettings
from crossevent.chinese_ner.english import english_passage
from crossevent.errors import CrosseventError
from crossevent.tagging.passages import Passage
from crossevent.translation.interface import Translation, overlaps


def carry(
    passage: Passage, translation: Translation, states: Tensor, settings: TransferSettings
) -> Tensor:
    """T = A·Re: (English units, width) to (Chinese units, width), in half precision.

    Each Chinese subword sums the English states by the attention that they paid it, and hands
    the sum to each of its characters. Attention of more than one in all is scaled down to one.
    """
    alignment = translation.alignment
    if alignment is None or not len(states):
        return states.new_zeros(len(passage.units), states.size(1))
    layer, layers = settings.layer or 0, len(alignment.weights)
    if not 0 < abs(layer) <= layers:
        raise CrosseventError(
            f"chinese_ner.transfer.layer is {layer}, but this translator's alignment has {layers}"
        )
    words = english_passage(translation.text).origins
    attention = alignment.between(alignment.source, words, layer - (layer > 0)).T
    attention /= np.maximum(attention.sum(1, keepdims=True), 1)
    within = overlaps(passage.units, alignment.source)
    weights = within / np.maximum(within.sum(1, keepdims=True), 1e-6) @ attention
    if settings.shuffled:  # by the text, so that a sentence is always scrambled alike
        weights = weights[random.Random(passage.text).sample(range(len(weights)), len(weights))]
    return (torch.from_numpy(weights) @ states.float()).half()
