"""Every trial on one device, as a table with a verdict."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from crossevent.core.errors import CrosseventError
from crossevent.gpu_check import coreference, heads, languages, taggers
from crossevent.gpu_check.material import Material
from crossevent.gpu_check.trial import CPU, Outcome, Trial, compare
from crossevent.layers.devices import choose_device, describe, has_bfloat16
from crossevent.training import loop

TRIALS: dict[str, Callable[[Material], Trial]] = {
    "arguments": taggers.argument_tagger,
    "linker": heads.linker,
    "chinese_ner": taggers.chinese_tagger,
    "vietnamese_ner": taggers.vietnamese_tagger,
    "coreference": partial(coreference.pair_scorer, "combined"),
    "coreference_cnn": partial(coreference.pair_scorer, "cnn"),
    "coreference_attention": partial(coreference.pair_scorer, "decomposable_attention"),
    "name_head": heads.name_head,
    "event_head": heads.event_head,
    "chain_head": heads.chain_head,
    "translator": languages.translator,
    "word_adversary": languages.word_adversary,
}
LEAST_RIGHT, MOST_BEHIND, LEAST_SAME = 50, 20, 95  # in points
_ROW = "{:22}{:>11}{:>9}{:>9}{:>8}{:>8}  {}"


def report(name: str, width: int, batch_size: int) -> Iterator[str]:
    """Each line as soon as it is known. After the last, an error names the models that failed."""
    if name == "cuda" and not torch.cuda.is_available():
        raise CrosseventError(
            f"PyTorch {torch.__version__} sees no GPU; install a build with CUDA and its driver, "
            "or pass --device cpu"
        )
    device = choose_device(name)
    precision = "bfloat16" if has_bfloat16(device) else "float32"
    yield f"{describe(device)} in {precision}, beside {describe(CPU)}; PyTorch {torch.__version__}"
    yield _ROW.format("model", "examples/s", "on CPU", "right %", "on CPU", "same %", "verdict")
    failed = []
    with TemporaryDirectory() as scratch, _without_epochs():
        material = Material(width, device, Path(scratch, "encoder"))
        for model, trial in TRIALS.items():
            try:
                found = compare(trial(material), device, batch_size, Path(scratch, "model"))
            except (CrosseventError, RuntimeError) as error:  # the other models may yet work
                failed.append(model)
                yield f"{model:22}failed: {' '.join(str(error).split())}"
                continue
            if problem := fault(found):
                failed.append(model)
            figures = found.speed, found.cpu_speed, found.right, found.cpu_right, found.same
            yield _ROW.format(model, *map(round, figures), problem or "ok")
    if failed:
        raise CrosseventError(
            f"the check failed for {', '.join(failed)}; set device to cpu for these"
        )


def fault(found: Outcome) -> str | None:
    if found.same < LEAST_SAME:
        return "answers otherwise on the other device"
    if found.right < max(LEAST_RIGHT, found.cpu_right - MOST_BEHIND):
        return "learns too little"
    return None


@contextmanager
def _without_epochs() -> Iterator[None]:
    level = loop.logger.level
    loop.logger.setLevel(logging.WARNING)
    try:
        yield
    finally:
        loop.logger.setLevel(level)
