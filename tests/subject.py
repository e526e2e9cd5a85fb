"""What a system hands to the test that every model must pass."""

from collections.abc import Callable
from typing import NamedTuple


class Subject(NamedTuple):
    inputs: list  # held out, as `predict` takes them
    predict: Callable  # from some of those to documents, by the model that training returned
    reloaded: Callable  # the same, by the model that its folder gives
    score: Callable  # of the documents for all the inputs
    least_score: float = 90
