"""Install spaCy's small English and Chinese pipelines, from conda-forge."""

import asyncio
import sysconfig
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from crossevent.core.errors import CrosseventError, first_line
from crossevent.core.files import remove_tree, scratch_for

# spaCy's makers do not publish their pipelines on PyPI.
PACKAGE = "spacy-model-{name}-3.8.0-pyhd8ed1ab_0.conda"
DIGESTS = {
    "en_core_web_sm": "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
    "zh_core_web_sm": "d206b612314bb9d67e0e8a9ce616086f8a34a093979c7ac534b3fa55a8d1d282",
    "en_core_web_md": "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
    "zh_core_web_md": "1e1cc99fc58253da68d28392f4ace6ab09cc94db648eef3f6905b17e29ac8017",
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--medium",
        action="store_true",
        help="also the medium pipelines, which the baseline for names needs",
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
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
