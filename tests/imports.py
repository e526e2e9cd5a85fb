"""The project's files that a module loads, found by following its import statements."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent


def file_of(module):
    base = (ROOT / "src" if module.startswith("crossevent") else ROOT).joinpath(*module.split("."))
    return next((f for f in (base / "__init__.py", base.with_suffix(".py")) if f.is_file()), None)


def loaded_by(module):
    found, waiting = set(), [module]
    while waiting:
        name = waiting.pop()
        file = file_of(name) if name.split(".")[0] in ("crossevent", "stages") else None
        if file is None or file in found:
            continue
        found.add(file)
        waiting.append(name.rpartition(".")[0])
        tree = ast.parse(file.read_bytes())
        for node in ast.walk(tree):
            if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
                node.body = []
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                waiting += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                waiting += [f"{node.module}.{alias.name}" for alias in node.names] + [node.module]
    found |= {file.with_suffix(".yaml") for file in found if file.with_suffix(".yaml").exists()}
    return sorted(file.relative_to(ROOT).as_posix() for file in found)
