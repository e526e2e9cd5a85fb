import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crossevent.papers.coreference.clustering import cluster

METHODS = ("ilp", "closure", "average_link")


def partitions(size):
    found = [[0]]
    for _ in range(size - 1):
        found = [[*labels, label] for labels in found for label in range(max(labels) + 2)]
    return found


def gain(labels, chances, threshold):
    pairs = itertools.combinations(labels, 2)
    return sum(chance - threshold for (a, b), chance in zip(pairs, chances, strict=True) if a == b)


@given(st.integers(1, 7), st.integers(0, 10**6), st.sampled_from([0.3, 0.5]))
def test_the_solver_finds_the_best_of_all_partitions(size, seed, threshold):
    chances = np.random.default_rng(seed).random(size * (size - 1) // 2).round(1)
    labels, fell_back = cluster(chances, "ilp", threshold, 40)
    best = max(gain(each, chances, threshold) for each in partitions(size))
    assert gain(labels, chances, threshold) == pytest.approx(best)
    assert not fell_back


@pytest.mark.parametrize("method", METHODS)
def test_two_mentions_that_differ_from_a_third_may_still_corefer(method):
    assert cluster(np.array([0.1, 0.9, 0.1]), method, 0.5, 40) == ([0, 1, 0], False)
    assert cluster(np.array([0.5]), method, 0.5, 40)[0] == [0, 1]


def test_only_closure_follows_a_weak_link_against_a_strong_denial():
    found = [cluster(np.array([0.9, 0.0, 0.6]), method, 0.5, 40)[0] for method in METHODS]
    assert found == [[0, 0, 1], [0, 0, 0], [0, 0, 1]]


def test_a_tangle_too_large_goes_to_average_link_and_says_so():
    chances = np.random.default_rng(0).random(45)
    assert cluster(chances, "ilp", 0.5, 9) == (cluster(chances, "average_link", 0.5, 9)[0], True)
    assert cluster(np.full(45, 0.9), "ilp", 0.5, 9) == ([0] * 10, False)
