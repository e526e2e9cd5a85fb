"""The four systems' stages on toy corpora, run in this process: DVC takes seconds for each."""

import copy
import hashlib
import json
import re
import shutil
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from conftest import ROOT, STORED
from test_stages import STAGES
from torch.optim.optimizer import register_optimizer_step_pre_hook
from toy import toy_chains, toy_pairs
from toy_heads import linked_markup

from crossevent.core.files import read_json, write_text
from crossevent.core.settings import read_yaml

PARAMETERS = read_yaml(ROOT / "params.yaml")
ENCODER = str(STORED / "encoder")
SYSTEMS = ("arguments", "links", "chinese_ner", "coreference", "vietnamese_ner")
TINY = {"max_epochs": 1, "pooled_layers": 2, "min_count": 1, "epochs": 1, "filters": 8}
TOY = {
    "translation.translator": "dictionary",
    **{f"{section}.corpus": "own" for section in ("arguments", "chinese_ner", "coreference")},
    **{f"{s}.encoder.window": 32 for s in ("arguments", "chinese_ner", "vietnamese_ner")},
    "arguments.path": "events.markup",
    "arguments.encoder.name": ENCODER,
    "arguments.vectors.path": "zh.markup",
    "links.learn": False,
    "chinese_ner.path": "zh.markup",
    "chinese_ner.encoder.name": ENCODER,
    "chinese_ner.vectors.path": "zh.markup",
    "chinese_ner.english.tagger": ENCODER,
    "chinese_ner.bilstm.path": "en.markup",
    "coreference.path": "chains-en.markup",
    "coreference.partner.corpus": "own",
    "coreference.partner.path": "chains-zh.markup",
    "coreference.vectors.en.path": "chains-en.markup",
    "coreference.vectors.zh.path": "chains-zh.markup",
    "vietnamese_ner.word_adversary.most_words": 100,
    "vietnamese_ner.word_adversary.draws": 2,
    "vietnamese_ner.training.batch_size": 16,
}


def leaves(values, prefix=""):
    """Nested parameters as (dotted key, value)."""
    for name, value in values.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def with_changes(values, changes):
    values = copy.deepcopy(values)
    for key, value in changes.items():
        *parents, last = key.split(".")
        holder = values
        for parent in parents:
            holder = holder[parent]
        holder[last] = value
    return values


@cache
def toy_parameters():
    values, small = PARAMETERS, {}
    for key, value in leaves({section: values[section] for section in SYSTEMS}):
        name = key.rpartition(".")[2]
        if name in TINY or (name.endswith("size") and name != "batch_size" and value):
            small[key] = TINY.get(name, 8)
    return with_changes(values, small | TOY)


def digests(path):
    files = (path, *sorted(path.rglob("*")))
    return {str(f): hashlib.sha256(f.read_bytes()).hexdigest() for f in files if f.is_file()}


def _varied_chains(language):
    """With a second type, a word that depends on each trigger, and articles with no pair."""
    text = re.sub(r"action(#\d=c2)", r"movement\1", toy_chains(30, language))
    text = re.sub(r"\.\n", " today.\n", text)
    first = text.splitlines()[1]
    second = re.sub(r"=c\d", "=other", first).replace("#0", "#1").replace(">0", ">1")
    return text + "".join(f"=== unpaired-{n}\n{n} {first}\n{second}\n" for n in range(5))


def lay_out():
    """Write the corpora into the working directory."""
    shutil.copytree(ROOT / "data/sample", "news")  # under another name, it passes for a user's own
    shutil.copytree(ROOT / "data/sample/dictionary", "data/sample/dictionary")
    for language in ("en", "vi", "zh"):  # the first paragraphs of eight articles
        text = Path("news", language, "reports.markup").read_text("utf-8")
        articles = re.findall(r"(?m)^=== .*\n.*\n", text)[:8]
        write_text(Path("data/sample", language, "reports.markup"), "".join(articles))
    shutil.copytree(ROOT / "data/cec-chains", "data/cec-chains")
    texts = {"events": linked_markup(16), "plain-en": toy_chains(30, "en")}
    for side, (language, subject) in enumerate({"zh": "^..", "en": r"^\w+"}.items()):
        lines = [re.sub(subject, r"[\g<0>]{PER}", pair[side]) for pair in toy_pairs()[::2]]
        articles = enumerate(zip(lines[:30], lines[30:], strict=False))
        texts[language] = "".join(f"=== {n}\n{one} {other}\n" for n, (one, other) in articles)
        texts[f"chains-{language}"] = _varied_chains(language)
    for name, text in texts.items():
        Path(f"{name}.markup").write_text(text, "utf-8")
    Path("tagged.conll").write_text("".join(f"Lan B-PER\nhas O\n{n} O\n\n" for n in range(30)))
    Path("words.tsv").write_text("police\tcông an\nschool\ttrường\nyear\tnăm\n", "utf-8")
    for good in ("tagged.conll", "chains-en.markup", "chains-zh.markup"):
        Path(f"spoilt/{good}.d").mkdir(parents=True)
        shutil.copy(good, f"spoilt/{good}.d")
        Path(f"spoilt/{good}.d/bad.jsonl").write_text("{")


@contextmanager
def working_in(folder):
    """An empty project whose mirror is empty too, so that nothing can be downloaded."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT)
        patch.chdir(folder)
        patch.delenv("DVC_ROOT", raising=False)
        patch.setenv("CROSSEVENT_MIRROR", "no-mirror")
        # JSON is YAML, and its parser is a thousand times faster.
        patch.setattr("crossevent.core.parameters.read_yaml", read_json)
        # One epoch on a toy often finds nothing, and still shows what a key changes.
        for module in (
            "papers.vietnamese_ner.tagger",
            "papers.coreference.resolver",
            "training.loop",
        ):
            patch.setattr(f"crossevent.{module}.require_findings", lambda *_: None)
        patch.setattr("crossevent.papers.vietnamese_ner.tagger.LEAST_BATCHES", 1)
        Path("dvc.yaml").write_text(json.dumps({"stages": STAGES}))
        yield


def call(name, values):
    """Run one stage with `values` as params.yaml."""
    Path("params.yaml").write_text(json.dumps(values))
    _, _, script, function, *arguments = STAGES[name]["cmd"].split()
    getattr(import_module(script), function)(*arguments)


def cached_outputs(name):
    return [path for path in STAGES[name]["outs"] if isinstance(path, str)]


class Pipeline:
    """Like DVC with its run cache: a stage never runs twice on the same inputs and parameters."""

    def __init__(self):
        # The dictionary translates, and no model's folder changes.
        ignored = ("data/translation", "data/folders")
        self.makers = {
            path: name
            for name in STAGES
            for path in cached_outputs(name)
            if not path.startswith(ignored)
        }
        self.results, self.in_place = {}, {}

    def run(self, target, changes, force=False):
        """Return the digests of its outputs, and how many steps it trained for."""
        values = with_changes(toy_parameters(), changes)
        flat = list(leaves(values))

        @cache
        def update(name):
            stage = STAGES[name]
            inputs = [update(self.makers[p])[p] for p in stage["deps"] if p in self.makers]
            prefixes = tuple(f"{key}." for key in stage.get("params", ()))
            read = [pair for pair in flat if f"{pair[0]}.".startswith(prefixes)]
            key = hashlib.sha256(repr((name, inputs, read)).encode()).hexdigest()
            if key not in self.results or (force and name == target):
                self.clear(name)
                self.results[key] = self.execute(name, values, Path("runs", key))
            elif self.in_place.get(name) != key:
                self.clear(name)
                shutil.copytree(Path("runs", key), ".", dirs_exist_ok=True)
            self.in_place[name] = key
            return self.results[key]

        by_output = dict(update(target))
        steps = by_output.pop("steps")
        return {"steps": steps} | {f: d for files in by_output.values() for f, d in files.items()}

    def clear(self, name):
        self.in_place.pop(name, None)
        for path in map(Path, cached_outputs(name)):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)

    def execute(self, name, values, kept):
        steps = []
        with register_optimizer_step_pre_hook(lambda *_: steps.append(1)):
            call(name, values)
        found = {path: digests(Path(path)) for path in cached_outputs(name)}
        for path, files in found.items():
            assert files, f"{name} did not write {path}"
            for file in files:
                (kept / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, kept / file)
        return found | {"steps": len(steps)}
