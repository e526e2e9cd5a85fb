"""A project's `dvc.yaml` and `params.yaml`: the template's, for the systems that it holds."""

import json
import re
from collections.abc import Collection, Iterator
from io import StringIO
from typing import Any

from ruamel.yaml import YAML

from crossevent.workflow.template import VERSION_FILE, VERSION_OUTPUT, template_folder

# Each system's last stage.
SYSTEMS = {
    "arguments": "score_arguments",
    "chinese_ner": "score_chinese_ner",
    "coreference": "score_coreference",
    "vietnamese_ner": "score_vietnamese_ner",
    "translation": "score_translation",
    "news_model": "bundle_news_model",
    "heads": "bundle_heads",
    "extraction": "score_extraction",
    "own_types": "score_own_types",
    "merging": "score_merging",
}
COMMAND = "python -m crossevent.workflow"

_VERSION_STAGE = f"""\
desc: Note which crossevent is installed, so that an upgrade reruns the other stages
cmd: {COMMAND} version
always_changed: true
outs: [{VERSION_OUTPUT}]
"""


def load(text: str) -> Any:
    """YAML that keeps its comments and layout when it is dumped."""
    return _yaml().load(text)


def dump(values: Any) -> str:
    text = StringIO()
    _yaml().dump(values, text)
    return re.sub(r"(?m) +$", "", text.getvalue())


def dump_pipeline(pipeline: Any) -> str:
    """With an empty line between stages."""
    return re.sub(r"(?m)^( {4}.*\n)(?=(  )?\w\S*:$)", r"\1\n", dump(pipeline))


def pipeline_for(systems: Collection[str]) -> Any:
    """Stages run the installed package's scripts, and depend on its version in place of code."""
    text = (template_folder() / "dvc.yaml").read_text(encoding="utf-8")
    text = re.sub(r"(?m)^ *(#.*)?\n", "", text).replace("python -m stages.", f"{COMMAND} ")
    pipeline = load(re.sub(r"\s+stages/\w+\.py[^\]]*", f" {VERSION_FILE}", text))
    # The others follow these, so they need no edge from `record_version` to crowd `dvc dag`.
    for name, stage in pipeline["stages"].items():
        if name.startswith("prepare_"):
            stage["deps"][-1] = VERSION_OUTPUT
    if set(systems) != SYSTEMS.keys():
        _keep_only(pipeline, [SYSTEMS[name] for name in systems])
    pipeline["stages"].insert(0, "record_version", load(_VERSION_STAGE))
    return pipeline


def parameters_for(pipeline: Any) -> Any:
    """The sections that its stages read. In the template, an empty line precedes each."""
    read = {
        key.partition(".")[0] for _, stage in stages(pipeline) for key in stage.get("params", ())
    }
    text = (template_folder() / "params.yaml").read_text(encoding="utf-8")
    header, *sections = re.split(r"(?<=\n\n)(?=\S)", text)
    if "arguments" not in read:  # its example is of that section
        header = header.partition(", or try")[0] + ".\n\n"
    kept = (section for section in sections if not read.isdisjoint(load(section)))
    return load("".join([header, *kept]).rstrip() + "\n")


def stages(pipeline: Any) -> Iterator[tuple[str, Any]]:
    """Each stage as plain data, by DVC's name for it, such as `train_translator@zh_en`."""
    for name, stage in pipeline["stages"].items():
        for item in stage.get("foreach", [None]):
            text = re.sub(r"\$\{(item|key)\}", str(item), json.dumps(stage.get("do", stage)))
            yield f"{name}@{item}" if item else name, json.loads(text)


def outputs(stage: Any) -> list[str]:
    listed = (*stage.get("outs", ()), *stage.get("metrics", ()))
    return [each if isinstance(each, str) else next(iter(each)) for each in listed]


def _keep_only(pipeline: Any, targets: list[str]) -> None:
    """The targets and the stages that lead up to them."""
    every = dict(stages(pipeline))
    makers = {path: name for name, stage in every.items() for path in outputs(stage)}
    needed = list(targets)
    for name in needed:
        inputs = (makers[path] for path in every[name].get("deps", ()) if path in makers)
        needed += sorted(set(inputs) - set(needed))
    read = {path for name in needed for path in every[name].get("deps", ())}
    for name, stage in list(pipeline["stages"].items()):
        if name not in {each.partition("@")[0] for each in needed}:
            del pipeline["stages"][name]
        elif isinstance(branches := stage.get("foreach"), list):
            branches[:] = [item for item in branches if f"{name}@{item}" in needed]
        elif stage.get("always_changed"):
            stage["outs"][:] = [path for path in stage["outs"] if path in read]
        elif "metrics" in stage:
            _show_headline_only(stage, is_last=name in targets)
    made = {path for name in needed for path in outputs(every[name])}
    for plot in list(pipeline["plots"]):
        (curves,) = (each["y"] for each in plot.values())
        for path in curves.keys() - made:
            del curves[path]
        if not curves:
            pipeline["plots"].remove(plot)
    if not pipeline["plots"]:
        del pipeline["plots"]


def _show_headline_only(stage: Any, is_last: bool) -> None:
    """DVC shows a column for every metric, so the full files become plain outputs."""
    headline = [each for each in stage["outs"] if "metrics/headline/" in str(each)]
    if headline or not is_last:
        stage["outs"][:] = [*(p for p in stage["outs"] if p not in headline), *stage.pop("metrics")]
    if headline:
        stage["metrics"] = headline


def _yaml() -> YAML:
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width, yaml.preserve_quotes = 1000, True
    yaml.representer.add_representer(
        type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    return yaml
