import ast
from pathlib import Path

import pytest
from conftest import ROOT
from imports import loaded_by

from crossevent.core.settings import read_yaml

STAGES = {name: s.get("do", s) for name, s in read_yaml(ROOT / "dvc.yaml")["stages"].items()}


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_the_modules_it_imports_and_no_others(name):
    deps = [path for path in STAGES[name]["deps"] if path.endswith((".py", ".yaml"))]
    code = [path for path in deps if path.startswith(("src/", "stages/"))]
    assert code == loaded_by(STAGES[name]["cmd"].split()[2])


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_the_parameters_it_reads_and_no_others(name, monkeypatch):
    _, _, module, *arguments = STAGES[name]["cmd"].split()
    monkeypatch.syspath_prepend(ROOT)
    stage = __import__(module, fromlist=["main"])
    read = {"resources"} if hasattr(stage, "read_resources") else set()
    for node in ast.walk(ast.parse(Path(stage.__file__).read_bytes())):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "read_parameters":
            kind, section = node.args
            section = section.value if isinstance(section, ast.Constant) else arguments[0]
            read |= {f"{section}.{key}" for key in getattr(stage, kind.id).model_fields}
    assert read == {".".join(key.split(".")[:2]) for key in STAGES[name].get("params", ())}
