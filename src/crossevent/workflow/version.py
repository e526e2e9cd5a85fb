"""Which crossevent is installed. Run as a module, it is the first stage of a project."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from crossevent.core.files import write_text

VERSION_FILE = "crossevent.version"


def installed_version() -> str:
    """The number and a digest of the files, since installs from Git can share a number."""
    package = Path(__file__).parent.parent
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(package).as_posix() for file in package.rglob("*")):
        file = package / name
        if file.is_file() and "__pycache__" not in name and not name.startswith("projects/"):
            digest.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return f"{version('crossevent')} {digest.hexdigest()[:16]}"


def write_version(folder: Path) -> None:
    write_text(folder / VERSION_FILE, f"{installed_version()}\n")


if __name__ == "__main__":
    write_version(Path())
