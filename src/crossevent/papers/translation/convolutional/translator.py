"""A trained network with its subwords: text in, text and alignment out."""

from collections.abc import Sequence
from pathlib import Path

import torch
from pydantic import Field
from torch import Tensor

from crossevent.core.files import digest
from crossevent.core.settings import Settings
from crossevent.layers.devices import is_gpu
from crossevent.layers.padding import similar_lengths
from crossevent.papers.translation.convolutional.network import ConvolutionalNetwork, ModelSettings
from crossevent.papers.translation.convolutional.subwords import END, UNKNOWN, Subwords
from crossevent.papers.translation.interface import (
    Aligner,
    Alignment,
    Direction,
    Translation,
    Translator,
    code_digest,
    widen,
)
from crossevent.training import folders

KIND = "translator"
BATCH_SUBWORDS = 4096
GPU_CHECK_INTERVAL = 4  # steps between checks for the end, which stall a GPU; extras change nothing


@torch.no_grad()
def beam_search(
    network: ConvolutionalNetwork,
    sources: Sequence[list[int]],
    size: int,
    repeatable: Sequence[int] = (),
    length_exponent: float = 1.0,
) -> list[list[int]]:
    """For each source, the subwords, without END, whose log-probability is best when it is divided
    by their number to the power of `length_exponent`.

    A small model easily loops, so repeated trigrams are blocked, unless one of the first two
    subwords is `repeatable`, as digits must be.
    """
    memory = network.encode(sources)
    count, device = len(sources), memory.keys.device
    # A row is a hypothesis, and a sentence's `size` rows are adjacent.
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
    step, stride = 0, GPU_CHECK_INTERVAL if is_gpu(device) else 1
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
        chosen = (
            (scores / lengths.unsqueeze(1) ** length_exponent).view(count, -1).topk(size).indices
        )
        parents = (firsts + chosen // scores.size(1)).flatten()
        totals = scores.view(count, -1).gather(1, chosen).flatten()
        following = subwords.view(count, -1).gather(1, chosen).flatten()
        written = torch.cat([written[parents], following.unsqueeze(1)], dim=1)
        lengths, done = lengths[parents], following == END
        pasts = [past[parents] for past in pasts]
        step += 1
    return [[number for number in row if number != END] for row in written[::size].tolist()]


def _forbid_repeats(scores: Tensor, written: Tensor, exempt: Tensor) -> None:
    again = (written[:, :-2] == written[:, -2:-1]) & (written[:, 1:-1] == written[:, -1:])
    again &= ~exempt[written[:, -2:]].any(dim=1, keepdim=True)
    scores.scatter_add_(1, written[:, 2:], torch.where(again, -torch.inf, 0.0))


class TranslatorConfig(Settings):
    """All that rebuilds a network, apart from its weights."""

    direction: Direction = Field(strict=False)
    model: ModelSettings
    subwords: dict[str, list[str]]  # by language
    merges: dict[str, list[list[str]]]
    aligns: bool = False
    length_exponent: float = 1.0


class ConvolutionalTranslator(Translator, Aligner):
    batch_size = 32

    def __init__(self, folder: Path, beam_size: int, device: torch.device) -> None:
        config = folders.load_description(folder, KIND, TranslatorConfig)
        with folders.intact(folder / folders.DESCRIPTION):
            self.source, self.target = (
                Subwords(config.subwords[language], config.merges[language], language)
                for language in (config.direction.source, config.direction.target)
            )
        sizes = len(self.source.entries), len(self.target.entries)
        network = ConvolutionalNetwork(config.model, *sizes, config.aligns)
        folders.read_weights(folder, network)
        self.network = network.to(device).eval()
        self.direction, self.beam_size = config.direction, beam_size
        self.length_exponent = config.length_exponent
        self.longest = 60 if self.direction.source == "zh" else 200
        self.identity = f"convolutional {digest(folder)} {beam_size} {code_digest()}"

    def translate_batch(self, sentences: Sequence[str]) -> list[Translation]:
        sources = [self.source.cut(sentence)[0] for sentence in sentences]
        written = beam_search(
            self.network, sources, self.beam_size, self.target.digits, self.length_exponent
        )
        texts = [self.target.text(numbers) for numbers in written]
        if self.direction.target == "zh":
            texts = [widen(text) for text in texts]
        return list(map(Translation, texts, self.align(list(zip(sentences, texts, strict=True)))))

    @torch.no_grad()
    def align(self, pairs: Sequence[tuple[str, str]]) -> list[Alignment]:
        cuts = [(self.source.cut(source), self.target.cut(target)) for source, target in pairs]
        examples = [(source, target) for (source, _), (target, _) in cuts]
        lengths, found = [max(map(len, pair)) for pair in examples], {}
        for batch in similar_lengths(range(len(pairs)), lengths, BATCH_SUBWORDS):
            _, layers = self.network.force([examples[number] for number in batch])
            for number, weights in zip(batch, torch.stack(layers, dim=1).cpu(), strict=True):
                (_, columns), (_, rows) = cuts[number]
                kept = weights[:, list(rows)][:, :, list(columns)].numpy()
                found[number] = Alignment(list(columns.values()), list(rows.values()), kept)
        return [found[number] for number in range(len(pairs))]
