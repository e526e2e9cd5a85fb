"""The project's files that a module loads, found by following its import statements.

`make deps` runs this file, which writes them into `dvc.yaml`.
"""

import ast
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
CODE = re.compile(r" *- (src|stages)/.*\.(py|yaml)\n")


def file_of(module):
    base = (ROOT / "src" if module.startswith("crossevent") else ROOT).joinpath(*module.split("."))
    return next((f for f in (base / "__init__.py", base.with_suffix(".py")) if f.is_file()), None)


@cache
def imports_of(file):
    tree, names = ast.parse(file.read_bytes()), []
    for node in ast.walk(tree):
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            node.body = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names] + [node.module]
    return names


def loaded_by(module):
    found, waiting = set(), [module]
    while waiting:
        name = waiting.pop()
        file = file_of(name) if name.split(".")[0] in ("crossevent", "stages") else None
        if file is None or file in found:
            continue
        found.add(file)
        waiting.append(name.rpartition(".")[0])
        waiting += imports_of(file)
    found |= {file.with_suffix(".yaml") for file in found if file.with_suffix(".yaml").exists()}
    return sorted(file.relative_to(ROOT).as_posix() for file in found)


def with_code_deps(pipeline):
    """The text of `dvc.yaml`, with each stage's modules listed anew after its other deps."""

    def stage(match):
        module = re.search(r"cmd: python -m (\S+)", match[0])[1]
        deps = re.search(r"^( +)deps:\n((?:\1  [-#].*\n)*)", match[0], re.MULTILINE)
        lines = [line for line in deps[2].splitlines(keepends=True) if not CODE.fullmatch(line)]
        lines += [f"{deps[1]}  - {path}\n" for path in loaded_by(module)]
        return match[0][: deps.start(2)] + "".join(lines) + match[0][deps.end(2) :]

    return re.sub(r"^  \w+:\n(?:   .*\n)+", stage, pipeline, flags=re.MULTILINE)


if __name__ == "__main__":
    pipeline = ROOT / "dvc.yaml"
    pipeline.write_text(with_code_deps(pipeline.read_text(encoding="utf-8")), encoding="utf-8")
