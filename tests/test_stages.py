import pytest
from conftest import ROOT
from imports import loaded_by

from crossevent.settings import read_yaml

STAGES = {name: s.get("do", s) for name, s in read_yaml(ROOT / "dvc.yaml")["stages"].items()}


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_the_modules_it_imports_and_no_others(name):
    code = [path for path in STAGES[name]["deps"] if path.startswith(("src/", "stages/"))]
    assert code == loaded_by(STAGES[name]["cmd"].split()[2])


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_the_parameters_it_reads_and_no_others(name, monkeypatch):
    class Asked(Exception):
        pass

    def read_parameters(kind, section):
        raise Asked({f"{section}.{key}" for key in kind.model_fields})

    _, _, module, *arguments = STAGES[name]["cmd"].split()
    monkeypatch.syspath_prepend(ROOT)
    stage = __import__(module, fromlist=["main"])
    if "params" not in STAGES[name]:
        assert not hasattr(stage, "read_parameters")
        return
    monkeypatch.setattr(stage, "read_parameters", read_parameters)
    with pytest.raises(Asked) as asked:
        stage.main(*arguments)
    shared = {"resources"} if hasattr(stage, "read_resources") else set()
    assert asked.value.args[0] | shared == set(STAGES[name]["params"])
