"""Fetching a public corpus, from its pinned commit or from a mirror."""

import lzma
import os
import shutil
import subprocess
import tarfile
from pathlib import Path

from crossevent.corpora.catalogue import ACE, ACE_LISTS, Archive, catalogue
from crossevent.corpora.resources import resources
from crossevent.errors import CrosseventError, first_line
from crossevent.files import digest, project_root, replacing, write_text

MIRROR_VARIABLE = "CROSSEVENT_MIRROR"
MAX_UNPACKED_BYTES = 4 * 2**30


def download_named(name: str | None, target: Path) -> None:
    """Fetch a public corpus or resource. Anything else needs nothing."""
    name = ACE_LISTS if name in ACE else name or ""
    if entry := catalogue().get(name) or resources().get(name):
        download(name, entry, target)
    else:
        # DVC warns of an empty folder at every later stage.
        write_text(target / "nothing.txt", "This corpus needs no download.\n")


def download(name: str, entry: Archive, target: Path) -> None:
    """Put the corpus's files under `target`, if and only if they have the catalogue's digest."""
    with replacing(target) as draft:
        draft.mkdir()
        if mirror := os.environ.get(MIRROR_VARIABLE):
            archive = project_root() / Path(mirror).expanduser() / f"{name}.tar.xz"
            origin = str(archive)
            _unpack(archive, draft)
        else:
            origin = entry.repository
            _fetch(entry, draft)
        found = digest(draft)
        if found != entry.digest:
            raise CrosseventError(
                f"{origin}: {name} is corrupt: its digest is {found[:12]}, "
                f"not {entry.digest[:12]}; fetch it again"
            )
        if entry.packed:
            _unpack(draft / entry.packed, draft)


def _unpack(archive: Path, folder: Path) -> None:
    if not archive.is_file():
        raise CrosseventError(f"{archive} does not exist; correct or unset {MIRROR_VARIABLE}")
    try:
        with tarfile.open(archive, "r:*", encoding="utf-8") as tar:
            size = 0
            for member in tar:
                size += member.size
                if size > MAX_UNPACKED_BYTES:
                    raise tarfile.TarError(f"it holds more than {MAX_UNPACKED_BYTES} bytes")
                tar.extract(member, folder, filter="data")
    except (tarfile.TarError, lzma.LZMAError, EOFError) as error:
        raise CrosseventError(
            f"{archive} is corrupt ({first_line(error)}); fetch it again"
        ) from error


def _fetch(entry: Archive, folder: Path) -> None:
    """Check out only the corpus's paths: some of these repositories are far larger than they."""
    # Inside a Git hook, these variables would point every command at the user's own repository.
    local = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    environment = {key: value for key, value in os.environ.items() if key not in local}

    def git(*arguments: str) -> None:
        done = subprocess.run(
            ["git", *arguments],
            cwd=folder,
            env=environment | {"GIT_TERMINAL_PROMPT": "0"},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            cause = done.stderr.strip().partition("\n")[0]
            raise CrosseventError(
                f"cannot download {entry.repository} ({cause}); check the network, "
                f"or set {MIRROR_VARIABLE} to a folder of archives"
            )

    git("init", "--quiet")
    # The digest is of the committed bytes, whatever the user's Git does to line ends.
    (folder / ".git/info").mkdir(exist_ok=True)
    (folder / ".git/info/attributes").write_text("* -text -filter -ident\n")
    git("remote", "add", "origin", entry.repository)
    git("sparse-checkout", "set", "--no-cone", *(f"/{path}" for path in entry.paths))
    git("fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", entry.commit)
    git("checkout", "--quiet", entry.commit)
    shutil.rmtree(folder / ".git")
