"""dvc.yaml against the code: the packages that each stage imports, and the parameters it reads."""

import ast
import json
import re
from functools import cache
from importlib import import_module

import pytest
from conftest import ROOT

from crossevent.core.settings import read_yaml


def expanded(pipeline):
    """By DVC's names, such as `train_word_vectors@en`."""
    found = {}
    for name, stage in pipeline["stages"].items():
        for item in stage.get("foreach", [None]):
            text = re.sub(r"\$\{(item|key)\}", str(item), json.dumps(stage.get("do", stage)))
            found[f"{name}@{item}" if item else name] = json.loads(text)
    return found


STAGES = expanded(read_yaml(ROOT / "dvc.yaml"))
TRACKED = [name for name, stage in STAGES.items() if not stage.get("always_changed")]


def file_of(module):
    base = ROOT.joinpath("src", *module.split("."))
    return next((f for f in (base / "__init__.py", base.with_suffix(".py")) if f.is_file()), None)


def imported_by(tree):
    """A module's name in a string counts, as in the table of model kinds."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from re.findall(r"^crossevent\.[\w.]+(?=:\w+$|$)", node.value)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            yield from imported_by(node)


@cache
def imports_of(file):
    return list(imported_by(ast.parse(file.read_bytes())))


def code_of(command):
    """The script's top level, the stage's function and the functions that it calls."""
    _, _, script, name, *_ = command.split()
    body = ast.parse((ROOT / f"{script.replace('.', '/')}.py").read_bytes()).body
    functions = {node.name: node for node in body if isinstance(node, ast.FunctionDef)}
    used = [functions.pop(name)]
    for function in used:
        called = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
        used += filter(None, (functions.pop(ast.unparse(each), None) for each in called))
    return ast.Module([*(node for node in body if isinstance(node, ast.ImportFrom)), *used], [])


def packages_of(command):
    """Each paper is a package of its own."""
    files, waiting = set(), list(imported_by(code_of(command)))
    while waiting:
        module = waiting.pop()
        if module.startswith("crossevent."):
            waiting.append(module.rpartition(".")[0])
            if (file := file_of(module)) and file not in files:
                files.add(file)
                waiting += imports_of(file)
    folders = (file.parent.relative_to(ROOT).parts for file in files)
    packages = {"/".join(parts[: 4 if parts[2] == "papers" else 3]) for parts in folders}
    return packages - {"src/crossevent/papers"}


@pytest.mark.parametrize("name", TRACKED)
def test_a_stage_depends_on_its_script_and_the_packages_it_imports(name):
    command = STAGES[name]["cmd"]
    code = {path for path in STAGES[name]["deps"] if path.startswith(("src/", "stages/"))}
    code = {path for path in code if not path.startswith("src/crossevent/models/")}
    assert code == {f"{command.split()[2].replace('.', '/')}.py", *packages_of(command)}


@pytest.mark.parametrize("name", TRACKED)
def test_mending_a_reader_reruns_only_the_stages_that_prepare(name):
    assert ("src/crossevent/corpora" in STAGES[name]["deps"]) == name.startswith("prepare_")


@pytest.mark.parametrize("name", TRACKED)
def test_a_stage_depends_on_the_parameters_it_reads(name, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    _, _, script, function, *arguments = STAGES[name]["cmd"].split()
    module, nodes = import_module(script), list(ast.walk(code_of(STAGES[name]["cmd"])))
    names = getattr(module, function).__code__.co_varnames
    scope, read = vars(module) | dict(zip(names, arguments, strict=False)), set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            exec(ast.unparse(node), scope)
    for node in (node for node in nodes if isinstance(node, ast.Call)):
        if ast.unparse(node.func) == "parameter":
            read.add(eval(ast.unparse(node.args[0]), scope))
        elif ast.unparse(node.func) == "read":
            kind, section = (eval(ast.unparse(argument), scope) for argument in node.args)
            read |= {f"{section}.{key}" for key in kind.model_fields}
    assert read == set(STAGES[name].get("params", ()))
