from collections import Counter
from itertools import pairwise, product

import pytest
import torch
import torchcrf
from hypothesis import given
from hypothesis import strategies as st

from crossevent.core.document import Span
from crossevent.layers.crf import FORBIDDEN, SpanCRF
from crossevent.layers.padding import length_mask
from crossevent.text.schemes import may_follow, tags_to_spans


def random_crf(seed, length):
    torch.manual_seed(seed)
    crf = SpanCRF(["a", "b"])
    for weight in crf.parameters():
        weight.data += torch.randn_like(weight)
    return crf, 2 * torch.randn(1, length, len(crf.tags))


def every_path(crf, emissions):
    """The probability of each well-formed path, keyed by its spans."""
    steps, start, end = (
        w.tolist() for w in (crf.transitions, crf.start_transitions, crf.end_transitions)
    )
    rows, scores = emissions[0].tolist(), {}
    for path in product(range(len(crf.tags)), repeat=len(rows)):
        tags = [crf.tags[number] for number in path]
        if all(may_follow(*pair) for pair in pairwise(["O", *tags, "O"])):
            score = start[path[0]] + end[path[-1]] + sum(steps[a][b] for a, b in pairwise(path))
            emitted = sum(row[tag] for row, tag in zip(rows, path, strict=True))
            scores[tuple(tags_to_spans(tags))] = score + emitted
    return dict(zip(scores, torch.tensor([*scores.values()]).softmax(0).tolist(), strict=True))


@given(st.integers(0, 1000), st.integers(1, 4))
def test_likelihood_viterbi_and_marginals_equal_enumeration(seed, length):
    crf, emissions = random_crf(seed, length)
    mask = length_mask([length], "cpu")
    paths = every_path(crf, emissions)

    best = max(paths, key=paths.get)
    assert crf.best_spans(emissions, mask) == [list(best)]
    likelihood = (-crf.loss(emissions, [best], mask)).exp().item()
    assert likelihood == pytest.approx(paths[best], rel=1e-4)

    marginals = Counter()
    for spans, probability in paths.items():
        marginals.update(dict.fromkeys(spans, probability))
    likely = {span: probability for span, probability in marginals.items() if probability > 0.02}
    # In a batch beside a longer sentence, so that padding is tested too.
    padded = torch.cat([emissions, 9 * torch.randn(1, 2, emissions.size(2))], dim=1).repeat(2, 1, 1)
    masks = length_mask([length, length + 2], "cpu")
    found = crf.marginals(padded, masks).above(0.02)[0]
    assert {span: span.confidence for span in found} == pytest.approx(likely, rel=1e-4)
    confidences = [span.confidence for span in crf.spans(padded, masks, None)[0]]
    assert confidences == pytest.approx([marginals[span] for span in best], rel=1e-4)


def test_padded_loss_and_gradients_equal_pytorch_crfs_own():
    ours, _ = random_crf(0, 1)
    theirs = torchcrf.CRF(len(ours.tags), batch_first=True)
    theirs.load_state_dict(ours.state_dict())
    emissions = (8 * torch.randn(3, 300, len(ours.tags))).double().requires_grad_()
    mask, tags = length_mask([300, 1, 17], "cpu"), torch.zeros(3, 300, dtype=torch.long)
    results = []
    for crf in (ours.double(), theirs.double()):
        likelihood = crf(emissions, tags, mask, reduction="none")
        gradients = torch.autograd.grad(likelihood.sum(), [emissions, *crf.parameters()])
        results.append([likelihood, *gradients])
    torch.testing.assert_close(*results)


@given(st.integers(0, 1000), st.lists(st.integers(1, 40), min_size=1, max_size=5), st.booleans())
def test_paths_equal_pytorch_crfs_own_through_padding_and_ties(seed, lengths, has_ties):
    ours, _ = random_crf(seed, 1)
    emissions = 2 * torch.randn(len(lengths), max(lengths), len(ours.tags))
    if has_ties:
        for scores in (emissions, *ours.parameters()):
            scores.data.round_()
    theirs = torchcrf.CRF(len(ours.tags), batch_first=True)
    theirs.load_state_dict(ours.state_dict())
    mask, given = length_mask(lengths, "cpu"), emissions.clone()
    assert ours.decode(emissions, mask) == theirs.decode(emissions, mask)
    assert ours.decode(emissions) == theirs.decode(emissions, torch.ones_like(mask))
    assert torch.equal(emissions, given)


def test_impossible_steps_stay_forbidden_through_training():
    crf, emissions = random_crf(0, 4)
    forbidden = crf.transitions < FORBIDDEN / 2
    mask = length_mask([4], "cpu")
    optimiser = torch.optim.Adam(crf.parameters(), lr=1.0)
    for _ in range(20):
        optimiser.zero_grad()
        crf.loss(emissions, [[Span(0, 3, "a")]], mask).backward()
        optimiser.step()
    assert torch.equal(crf.transitions < FORBIDDEN / 2, forbidden)

    emissions[..., crf.numbers["I-b"]] = 1000  # wanted everywhere, possible only inside
    assert [crf.tags[n] for n in crf.decode(emissions, mask)[0]] == ["B-b", "I-b", "I-b", "E-b"]
