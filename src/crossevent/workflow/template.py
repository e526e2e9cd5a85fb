"""What the package carries for projects, and the version of it all."""

import hashlib
from importlib.metadata import version
from pathlib import Path

# pyproject.toml puts the same paths in the wheel.
CARRIED = (
    "data/cec-chains",
    "data/happenings",
    "data/news",
    "data/news-events",
    "data/sample",
    "stages",
    "studies",
    "dvc.yaml",
    "params.yaml",
)
VERSION_FILE, VERSION_OUTPUT = "crossevent.version", "data/folders/crossevent"

_HERE = Path(__file__).resolve().parent


def template_folder() -> Path:
    """The wheel's copy or, in an editable install, the checkout itself."""
    return _HERE / "files" if (_HERE / "files").is_dir() else _HERE.parents[2]


def installed_version() -> str:
    """The number and a digest of the code, since installs from Git can share a number."""
    package, digest = _HERE.parent, hashlib.sha256()
    files = [file for file in package.rglob("*") if not file.is_relative_to(_HERE)]
    named = {file.relative_to(package).as_posix(): file for file in files}
    named |= {f"stages/{file.name}": file for file in template_folder().glob("stages/*.py")}
    for name, file in sorted(named.items()):
        if file.is_file() and "__pycache__" not in name:
            digest.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return f"{version('crossevent')} {digest.hexdigest()[:16]}\n"
