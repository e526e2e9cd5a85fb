"""Beam search that computes one new position a step."""

from collections.abc import Sequence

import torch
from torch import Tensor

from crossevent.translation.convolutional.network import ConvolutionalNetwork
from crossevent.translation.convolutional.subwords import END, UNKNOWN


@torch.no_grad()
def beam_search(
    network: ConvolutionalNetwork,
    sources: Sequence[list[int]],
    size: int,
    repeatable: Sequence[int] = (),
) -> list[list[int]]:
    """For each source, the subwords with the best mean log-probability, without END.

    No three subwords come twice, since a small model easily falls into a loop, unless one of the
    first two is `repeatable`, as digits must be.
    """
    memory = network.encode(sources)
    count, device = len(sources), memory.keys.device
    # A row is a hypothesis, and a sentence's `size` rows stand together.
    firsts = torch.arange(count, device=device).unsqueeze(1) * size
    limits = (2 * memory.mask.sum(1) + 10).repeat_interleave(size)
    written = torch.full((count * size, 1), END, device=device)
    totals = torch.full((count * size,), -torch.inf, device=device)
    totals[::size] = 0
    lengths = torch.zeros_like(totals)
    done = torch.zeros_like(totals, dtype=torch.bool)
    exempt = torch.tensor(repeatable, dtype=torch.long, device=device)
    pasts: list[Tensor] = []
    while not (done | totals.isinf()).all():
        step = written.size(1) - 1
        states, _, pasts = network.decode(written[:, -1:], memory, pasts, step)
        scores = network.scores(states[:, 0]).log_softmax(dim=1)
        ending = scores[:, END].masked_fill(done, 0) if step else -torch.inf
        _forbid_repeats(scores, written, exempt)
        scores[:, UNKNOWN] = -torch.inf
        scores[done | (step >= limits)] = -torch.inf
        scores[:, END] = ending
        scores, subwords = scores.topk(min(size, scores.size(1)))
        scores += totals.unsqueeze(1)
        lengths += ~done
        chosen = (scores / lengths.unsqueeze(1)).view(count, -1).topk(size).indices
        parents = (firsts + chosen // scores.size(1)).flatten()
        totals, following = (
            t.view(count, -1).gather(1, chosen).flatten() for t in (scores, subwords)
        )
        written = torch.cat([written[parents], following.unsqueeze(1)], dim=1)
        lengths, done = lengths[parents], following == END
        pasts = [past[parents] for past in pasts]
    return [[number for number in row if number != END] for row in written[::size].tolist()]


def _forbid_repeats(scores: Tensor, written: Tensor, exempt: Tensor) -> None:
    again = (written[:, :-2] == written[:, -2:-1]) & (written[:, 1:-1] == written[:, -1:])
    again &= ~torch.isin(written[:, -2:], exempt).any(dim=1, keepdim=True)
    rows, places = again.nonzero(as_tuple=True)
    scores[rows, written[rows, places + 2]] = -torch.inf
