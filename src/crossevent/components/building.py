"""Training the parts that `heads.models` lists, and gathering them into a model's folder."""

import logging
import shutil
from functools import partial
from pathlib import Path
from typing import Any, Self

from pydantic import model_validator

from crossevent.components.bundle import DEFAULT, Bundle, write_bundle
from crossevent.components.events import EventHead
from crossevent.components.model import read_articles
from crossevent.components.own_types.continuing import Start, continued
from crossevent.components.parts import AnyPart, NothingLearntError, documents_of, train_head
from crossevent.components.sources import (
    OWN,
    Corpora,
    FolderName,
    SourceChoice,
    SourceSettings,
    as_source,
)
from crossevent.core.errors import CrosseventError
from crossevent.core.files import own_cache, project_root, read_json, replacing, write_json
from crossevent.core.schema import NAMES
from crossevent.core.settings import Settings, suggestion
from crossevent.core.splits import read_splits
from crossevent.layers.cache import ENCODER, read_encoder
from crossevent.layers.pretrained import Precision, SharedSettings
from crossevent.text.schemas import label_key, read_schema
from crossevent.training.checkpoints import checkpoint_path
from crossevent.training.loop import TrainingSettings

logger = logging.getLogger(__name__)

CONTINUED = "own_events"  # the name of its scores


class ModelChoice(Settings):
    corpora: Corpora
    models: dict[str, list[str]]
    start_from: str | None = None

    @model_validator(mode="after")
    def _lists_parts(self) -> Self:
        if self.start_from and self.corpora != OWN:
            raise ValueError(f"start_from needs your corpus; set corpora to {OWN}, and path")
        if self.corpora == OWN and not self.models.get(OWN):
            raise ValueError(f"models.{OWN} lists no parts")
        if not self.chosen():
            raise ValueError(f"models lists no parts but those of {OWN}")
        return self

    def chosen(self) -> dict[str, list[str]]:
        """The models to build. One trained on the user's corpus is its folder's default."""
        if self.corpora == OWN:
            return {DEFAULT: self.models[OWN]}
        return {name: parts for name, parts in self.models.items() if parts and name != OWN}

    def chosen_parts(self) -> list[str]:
        return list(dict.fromkeys(part for parts in self.chosen().values() for part in parts))


class HeadsTraining(SourceChoice, ModelChoice):
    parts: dict[FolderName, AnyPart]
    held_out: str | None
    device: str

    @model_validator(mode="after")
    def _parts_resolve(self) -> Self:
        def require(key: str, names: list[str], known: list[str], noun: str) -> None:
            for name in (name for name in names if name not in known):
                raise ValueError(f'{key} has "{name}", which is no {noun}{suggestion(name, known)}')

        finders = [name for name, part in self.parts.items() if part.kind == "events"]
        for name, parts in self.models.items():
            require(f"models.{name}", parts, list(self.parts), "part")
        for name, part in self.parts.items():
            require(f"parts.{name}.sources", list(part.sources), list(self.sources), "source")
            require(f"parts.{name}.events_from", list(part.inputs()), finders, "part of events")
        for name in self.in_order():
            used = [source for source, passes in self.parts[name].sources.items() if passes]
            noun = f"source while corpora is {self.corpora}"
            require(f"parts.{name}.sources", used, list(self.in_use()), noun)
        return self

    def in_order(self) -> list[str]:
        """The parts to train, each after those that feed it."""
        parts = self.chosen_parts()
        return list(dict.fromkeys(n for name in parts for n in (*self.parts[name].inputs(), name)))


class Continuing(Settings):
    start_from: str | None
    keeps_types: bool
    schema_file: str | None
    continued: TrainingSettings
    precision: Precision
    device: str


def continue_model(settings: Continuing, data: Path) -> None:
    """Write `parts`, as a whole model, and `scores` under `data`, from its `corpus`."""
    start = Start.load(str(settings.start_from), settings.device, settings.precision)
    file = [project_root() / settings.schema_file] if settings.schema_file else []
    schema, corpus = next(map(read_schema, file), None), data / "corpus" / OWN
    checkpoint, splits = checkpoint_path(settings, corpus, start.folder, *file), read_splits(corpus)
    learnt = {span.label for each in splits["train"] for span in each.entities}
    known = set(map(label_key, (*NAMES, *(schema.types if schema else ()))))
    if strays := sorted(label for label in learnt if label_key(label) not in known):
        logger.warning("with start_from, only events are learnt, and not %s", ", ".join(strays))
    head, scores = continued(
        start, splits, schema, settings.keeps_types, settings.continued, checkpoint
    )
    start.write(head, data / "parts")
    with replacing(data / "scores") as draft:
        write_json(draft / f"{CONTINUED}.json", scores)
    checkpoint.unlink()


class _Run(Settings):
    """All the settings that one part's weights depend on."""

    part: AnyPart
    sources: dict[str, SourceSettings]
    held_out: str | None
    device: str
    is_sample: bool
    finders: list[str]  # their checkpoints' names


def train_parts(settings: HeadsTraining, data: Path) -> None:
    """Write `parts` and `scores` under `data`, from its `corpus` and `features`.

    Finished parts are kept in the cache, and one whose settings, data and code are the same is
    not trained again.
    """
    listed = {name for parts in settings.models.values() for name in parts}
    for name in (name for name in settings.parts if name not in {*listed, *settings.in_order()}):
        logger.warning("heads.parts.%s is not trained, since heads.models does not list it", name)
    # A key covers the loaded code, so all are made before a training can import more.
    runs: dict[str, tuple[_Run, Path]] = {}
    for name in settings.in_order():
        part = settings.parts[name]
        sources = {n: settings.resolved(n) for n, passes in part.sources.items() if passes}
        run = _Run(
            part=part,
            sources=sources,
            held_out=settings.held_out if any(s.has_categories for s in sources.values()) else None,
            device=settings.device,
            is_sample=settings.corpora == "sample",
            finders=[runs[finder][1].stem for finder in part.inputs()],
        )
        stored = sorted({source.copy_of or n for n, source in sources.items()})
        corpora = [data / "corpus" / n for n in stored]
        features = [file for n in stored for file in sorted(data.glob(f"features/{n}.*"))]
        runs[name] = run, checkpoint_path(run, data / "features" / ENCODER, *corpora, *features)

    finished: dict[str, Path] = {}
    for name, (run, checkpoint) in runs.items():
        folder = own_cache() / "parts" / checkpoint.stem
        finders = [finished[n] / "head" for n in run.part.inputs() if n in finished]
        try:
            if folder.is_dir():
                logger.info("%s: unchanged, so it is taken from %s", name, folder)
            else:
                _train_part(name, run, data, finders, checkpoint, folder)
            finished[name] = folder
        except NothingLearntError as lack:
            if settings.corpora != OWN:
                message = f"heads.parts.{name}: {lack}; give it other sources"
                raise CrosseventError(message) from lack
            logger.warning("%s is skipped, since %s", name, lack)
    if not finished:
        raise CrosseventError(
            f"the corpus has nothing for the parts of heads.models.{OWN} to learn"
        )
    with replacing(data / "parts") as parts, replacing(data / "scores") as scores:
        for name, folder in finished.items():
            shutil.copytree(folder / "head", parts / name)
            write_json(scores / f"{name}.json", read_json(folder / "scores.json"))


def _train_part(
    name: str, run: _Run, data: Path, finders: list[Path], checkpoint: Path, folder: Path
) -> None:
    """Write the head and its scores to `folder`."""
    read = partial(read_articles, data / "corpus", data / "features")
    sources = {n: as_source(s, read(s.copy_of or n), run.held_out) for n, s in run.sources.items()}
    if not any("dev" in source.scored for source in sources.values()):
        raise CrosseventError(
            f"heads.parts.{name}: no source in use has dev articles to stop on; "
            "give a labelled corpus a share above 0"
        )
    if not any(map(run.part.is_labelled, documents_of(sources))):
        raise NothingLearntError(f"the training documents have no {run.part.kind}")
    logger.info("training %s", name)
    encoder = read_encoder(data / "features", SharedSettings)
    heads = [EventHead.load(finder, run.device) for finder in finders]
    head, scores = train_head(
        run.part, sources, encoder, run.device, checkpoint, heads, run.is_sample
    )
    with replacing(folder) as draft:
        head.save(draft / "head")
        write_json(draft / "scores.json", scores)
    for file in checkpoint.parent.glob(f"{checkpoint.stem}.*"):
        file.unlink()


def bundle_parts(settings: ModelChoice, data: Path) -> dict[str, Any]:
    """Write `model` under `data` from the parts that were trained, and return their scores."""
    if settings.start_from:
        with replacing(data / "model") as draft:
            shutil.copytree(data / "parts", draft, copy_function=shutil.copyfile)
            write_json(
                draft / "scores.json",
                report := {CONTINUED: read_json(data / "scores" / f"{CONTINUED}.json")},
            )
        return report
    trained = [name for name in settings.chosen_parts() if (data / "parts" / name).is_dir()]
    scores = {name: read_json(data / "scores" / f"{name}.json") for name in trained}
    models = {
        model: [name for name in parts if name in trained]
        for model, parts in settings.chosen().items()
    }
    with replacing(data / "model") as draft:
        for name in trained:
            shutil.copytree(data / "parts" / name, draft / name, copy_function=shutil.copyfile)
        write_bundle(draft, Bundle(models=models))
        write_json(draft / "scores.json", scores)
    return scores
