"""The four systems' stages on toy corpora, run in this process: DVC takes seconds for each."""

import copy
import hashlib
import json
import re
import shutil
from functools import cache
from importlib import import_module
from pathlib import Path

from conftest import ROOT, STORED
from torch.optim.optimizer import register_optimizer_step_pre_hook
from toy import toy_chains, toy_pairs
from toy_heads import linked_markup

from crossevent.core.settings import read_yaml

ENCODER = str(STORED / "encoder")
SYSTEMS = ("arguments", "links", "chinese_ner", "coreference", "vietnamese_ner")
TINY = {"max_epochs": 1, "pooled_layers": 2, "min_count": 1, "epochs": 1, "filters": 8}
TOY = {
    "translation.translator": "dictionary",
    **{f"{section}.corpus": "own" for section in ("arguments", "chinese_ner", "coreference")},
    **{f"{s}.encoder.window": 32 for s in ("arguments", "chinese_ner", "vietnamese_ner")},
    "arguments.path": "events.markup",
    "arguments.encoder.name": ENCODER,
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
    values, small = read_yaml(ROOT / "params.yaml"), {}
    for key, _ in leaves({section: values[section] for section in SYSTEMS}):
        name = key.rpartition(".")[2]
        if name in TINY or (name.endswith("size") and name != "batch_size"):
            small[key] = TINY.get(name, 8)
    return with_changes(values, small | TOY)


@cache
def stages():
    """By DVC's names, such as `train_word_vectors@en`."""
    found = {}
    for name, stage in read_yaml(ROOT / "dvc.yaml")["stages"].items():
        for item in stage.get("foreach", [None]):
            text = re.sub(r"\$\{(item|key)\}", str(item), json.dumps(stage.get("do", stage)))
            found[f"{name}@{item}" if item else name] = {"outs": [], "params": []} | json.loads(
                text
            )
    return found


def digests(paths):
    files = (file for path in map(Path, paths) for file in (path, *sorted(path.rglob("*"))))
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
    for folder in ("data/sample", "news"):  # under another name, it passes for a user's own
        shutil.copytree(ROOT / "data/sample", folder)
    texts = {"events": linked_markup(30), "plain-en": toy_chains(30, "en")}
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
    brief = {name: {"params": stage["params"]} for name, stage in stages().items()}
    Path("dvc.yaml").write_text(json.dumps({"stages": brief}))


def run(target, changes):
    """Bring a stage up to date, reusing earlier runs. Return its outputs' digests, and how many
    steps it trained for."""
    values = with_changes(toy_parameters(), changes)
    Path("params.yaml").write_text(json.dumps(values))
    # The dictionary translates, so no translator is trained.
    makers = {
        path: name
        for name, stage in stages().items()
        for path in stage["outs"]
        if isinstance(path, str) and not path.startswith("data/translation")
    }

    @cache
    def update(name):
        stage = stages()[name]
        inputs = [update(makers[path]) for path in stage["deps"] if path in makers]
        own = tuple(f"{key}." for key in stage["params"])
        read = [pair for pair in leaves(values) if f"{pair[0]}.".startswith(own)]
        kept = Path("runs", hashlib.sha256(repr((name, inputs, read)).encode()).hexdigest())
        for path in map(Path, stage["outs"]):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        if kept.exists():
            shutil.copytree(kept, ".", dirs_exist_ok=True)
            return json.loads(kept.with_suffix(".json").read_text())
        (_, _, module, *arguments), steps = stage["cmd"].split(), []
        with register_optimizer_step_pre_hook(lambda *_: steps.append(1)):
            import_module(module).main(*arguments)
        for file in (found := digests(stage["outs"])):
            (kept / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, kept / file)
        found["steps"] = len(steps)
        kept.with_suffix(".json").write_text(json.dumps(found))
        return found

    return update(target)
