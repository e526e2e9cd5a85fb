"""The CRF's decoding, and its loss and gradient, beside pytorch-crf."""

from collections.abc import Iterator

import torch
import torchcrf
from torch import Tensor

from benchmarks.measure import Options, Row, in_turns
from crossevent.layers.crf import SpanCRF

BATCH, LENGTH, LABELS = 32, 100, "abcde"


def run(options: Options) -> Iterator[Row]:
    torch.manual_seed(0)
    ours = SpanCRF(LABELS)
    peer = torchcrf.CRF(len(ours.tags), batch_first=True)
    peer.load_state_dict(ours.state_dict())
    emissions = torch.randn(BATCH, LENGTH, len(ours.tags), requires_grad=True)
    mask = torch.ones(BATCH, LENGTH, dtype=torch.bool)
    tags = torch.tensor(peer.decode(torch.randn_like(emissions), mask))

    @torch.no_grad()
    def decode(crf: torchcrf.CRF) -> object:
        return crf.decode(emissions, mask)

    def learn(crf: torchcrf.CRF) -> list[Tensor]:
        loss = -crf(emissions, tags, mask, reduction="mean")
        return [loss, *torch.autograd.grad(loss, [emissions, *crf.parameters()])]

    if decode(ours) != decode(peer):
        raise AssertionError("the paths are not pytorch-crf's")
    torch.testing.assert_close(learn(ours), learn(peer), rtol=1e-4, atol=1e-4)

    rounds, shape = 10 if options.quick else 100, " × ".join(map(str, emissions.shape))
    times = in_turns(rounds, lambda: decode(ours), lambda: decode(peer))
    yield _row(f"CRF decoding, {shape} tags, to the same paths", times)
    times = in_turns(rounds, lambda: learn(ours), lambda: learn(peer))
    yield _row("CRF loss and gradient, to the same values", times)


def _row(work: str, times: list[float]) -> Row:
    ours, peer = (1000 * seconds for seconds in times)
    figures = {"milliseconds": ours, "peer_milliseconds": peer}
    beside = f"pytorch-crf: {peer:.1f} ms"
    return Row(work, f"{ours:.1f} ms", beside, figures, peer / ours)
