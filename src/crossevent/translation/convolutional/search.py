"""Beam search that computes one new position a step."""

from collections.abc import Sequence

import torch
from torch import Tensor

from crossevent.layers.gpu import is_gpu
from crossevent.translation.convolutional.network import ConvolutionalNetwork
from crossevent.translation.convolutional.subwords import END, UNKNOWN

STEPS_UNASKED = 4  # before a GPU is asked whether all is done; a step too many changes nothing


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
    exempt = torch.zeros_like(network.bias, dtype=torch.bool)
    exempt[list(repeatable)] = True
    pasts: list[Tensor] = []
    step, stride = 0, STEPS_UNASKED if is_gpu(device) else 1
    while not step or step % stride or not (done | totals.isinf()).all():
        states, _, pasts = network.decode(written[:, -1:], memory, pasts, step, is_gpu(device))
        scores = network.scores(states[:, 0]).log_softmax(dim=1)
        ending = scores[:, END].masked_fill(done, 0) if step else -torch.inf
        _forbid_repeats(scores, written, exempt)
        scores[:, UNKNOWN] = -torch.inf
        scores.masked_fill_((done | (step >= limits)).unsqueeze(1), -torch.inf)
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
        step += 1
    return [[number for number in row if number != END] for row in written[::size].tolist()]


def _forbid_repeats(scores: Tensor, written: Tensor, exempt: Tensor) -> None:
    again = (written[:, :-2] == written[:, -2:-1]) & (written[:, 1:-1] == written[:, -1:])
    again &= ~exempt[written[:, -2:]].any(dim=1, keepdim=True)
    scores.scatter_add_(1, written[:, 2:], torch.where(again, -torch.inf, 0.0))
