"""How long each command takes on one article, and whether it imports torch."""

import re
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.corpus import cec
from benchmarks.measure import Options, Row, in_turns
from crossevent.corpora.formats import write_documents

MAIN = "from crossevent.cli.main import main; raise SystemExit(main())"


def run(options: Options) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        file = str(Path(folder, "article.jsonl"))
        write_documents(cec()["dev"][:1], file)
        for name, arguments in {
            "--help": [],
            "convert": [file],
            "score spans": [file, file],
            "score coreference": [file, file],
            "extract": [file, "--model", options.model, "--device", "cpu"],
        }.items():
            command = ["-c", MAIN, *name.split(), *arguments]
            imports = _python("-X", "importtime", *command)
            torches = len(re.findall(r"\| +torch$", imports, re.MULTILINE))
            [seconds] = in_turns(1 if options.quick else 3, partial(_python, *command))
            work, shown, figures = (
                f"Start to end of `{name}`",
                f"{seconds:.2f} s",
                {"seconds": seconds},
            )
            if name == "extract":
                yield Row(work, shown, "", figures)
            else:
                yield Row(work, shown, "", figures, torches, "imports of torch")


def _python(*arguments: str) -> str:
    done = subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(done.stderr.strip().splitlines()[-1])
    return done.stderr
