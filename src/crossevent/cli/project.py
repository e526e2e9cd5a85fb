"""The commands that set up a project and its machine, and run its studies."""

import asyncio
import shlex
import shutil
import sys
import sysconfig
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from crossevent.core.errors import CrosseventError, first_line
from crossevent.core.files import remove_tree, scratch_for
from crossevent.workflow.pipeline import SYSTEMS
from crossevent.workflow.project import create_project
from crossevent.workflow.studies.tables import read_record, refresh_docs, table
from crossevent.workflow.upgrade import upgrade as upgrade_project

# The modules of the `pipeline` extra, and how to get them.
_PIPELINE = ("dvc", "fasttext", "matplotlib", "pandas", "sacrebleu", "stanza")
_INSTALL = 'install crossevent again with its extra, as in pip install ".[pipeline]"'
# spaCy's makers do not publish their pipelines on PyPI.
PACKAGE = "spacy-model-{name}-3.8.0-pyhd8ed1ab_0.conda"
DIGESTS = {
    "en_core_web_sm": "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
    "zh_core_web_sm": "d206b612314bb9d67e0e8a9ce616086f8a34a093979c7ac534b3fa55a8d1d282",
    "en_core_web_md": "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
    "zh_core_web_md": "1e1cc99fc58253da68d28392f4ace6ab09cc94db648eef3f6905b17e29ac8017",
}


def init(options: Namespace) -> None:
    """Lay out a DVC project that trains and scores the models."""
    if missing := [name for name in _PIPELINE if find_spec(name) is None]:
        raise CrosseventError(f"a project needs {', '.join(missing)}; {_INSTALL}")
    systems = options.system or list(SYSTEMS)
    create_project(options.folder, systems)
    print(f"Created a DVC project in {options.folder}. To train and score on the sample:\n")
    print(f"  cd {shlex.quote(str(options.folder))}")
    programs = Path(sys.executable).parent
    if Path(shutil.which("python") or "").parent != programs:  # the stages run `python`
        print(f'  export PATH={shlex.quote(str(programs))}:"$PATH"')
    if "coreference" in systems and any(find_spec(name) is None for name in DIGESTS):
        print("  crossevent fetch-parsers")
    print("  dvc repro")


def upgrade(options: Namespace) -> None:
    """In a project, bring the stages up to the installed crossevent, keeping its settings."""
    if upgrade_project(Path()):
        print("Upgraded. Review it with `git diff`, commit it, and run `dvc repro`.")
    else:
        print("The project is up to date.")


def study(options: Namespace) -> None:
    """Run the rows and seeds of studies/NAME.yaml, and record them in metrics/studies/NAME.json."""
    if find_spec("dvc") is None or find_spec("pandas") is None:
        raise CrosseventError(f"studies need DVC and pandas; {_INSTALL}")
    root = Path.cwd()
    if not options.tables_only:
        from crossevent.workflow.studies.recording import record_study  # it imports DVC and torch

        record_study(root, options.name, options.gpus, options.jobs, options.resume)
    print(table(read_record(root, options.name)))
    refresh_docs(root, options.name)


def check_gpu(options: Namespace) -> None:
    """Train each model briefly on generated data, compare it with the CPU, and print its speed."""
    from crossevent.gpu_check.check import report

    for line in report(options.device, options.width, options.batch_size):
        print(line, flush=True)


def fetch_parsers(options: Namespace) -> None:
    """Install spaCy's small English and Chinese pipelines, from conda-forge."""
    installed = Path(sysconfig.get_path("purelib"))
    for name in DIGESTS:
        if (options.medium or name.endswith("_sm")) and find_spec(name) is None:
            with scratch_for(installed / name) as scratch:
                _fetch(name, scratch)
                # The importable package moves last, so an interrupted install is not taken as done.
                for part in sorted((scratch / "site-packages").iterdir(), reverse=True):
                    remove_tree(installed / part.name)
                    part.rename(installed / part.name)


def _fetch(name: str, folder: Path) -> None:
    from rattler import Channel, Client
    from rattler.package_streaming import download_and_extract

    url = f"{Channel('conda-forge').base_url}noarch/{PACKAGE.format(name=name)}"
    try:
        digest, _ = asyncio.run(download_and_extract(Client(), url, folder))
    except Exception as error:  # rattler's errors share no base
        raise CrosseventError(
            f"cannot download {name} ({first_line(error)}); check the network and the disk, or "
            "install that pipeline from a file"
        ) from error
    if digest.hex() != DIGESTS[name]:
        raise CrosseventError(f"{name} arrived corrupt; run this again")
