"""Build the wheel, install it outside the checkout, and use it as a newcomer would.

Run it with the Python of `make install`, whose third-party packages the new environment borrows.
"""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent.parent
MAX_MODEL_BYTES = 60_000_000
ARTICLES = {
    "zh": "8日凌晨，合肥一辆货车起火。司机王建国受伤，合肥市消防支队随后将他送往医院。",
    "en": "A fire destroyed a warehouse in Chicago on Monday. Police arrested John Miller in "
    "Detroit on Tuesday, the Associated Press reported.",
    "vi": "Sáng thứ hai, một vụ cháy xảy ra tại Hà Nội. Chiều cùng ngày, công an đã bắt ông "
    "Nguyễn Văn Nam tại Hải Phòng.",
}


def require(condition: object, fault: str) -> None:
    if not condition:
        sys.exit(f"error: {fault}")


def run(*command: str | Path) -> str:
    print("+", *command, flush=True)
    done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8")
    require(not done.returncode, f"that command failed\n{done.stdout}")
    return done.stdout


def install(environment: Path) -> Path:
    run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)  # by way of the sdist
    [wheel] = Path("dist").glob("*.whl")
    venv.create(environment, symlinks=True)
    python = environment / "bin" / "python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel)
    # A folder that a .pth file names comes last, and its own .pth files are not read: the
    # editable install stays out of reach.
    [packages] = environment.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    os.environ["PATH"] = os.pathsep.join([str(python.parent), os.environ["PATH"]])
    source = Path(run("python", "-c", "import crossevent; print(crossevent.__file__)").strip())
    require(source.is_relative_to(environment), f"crossevent comes from {source}, not the wheel")
    return wheel


def check_project() -> None:
    run("crossevent", "init", "project", "--system", "arguments")
    require(not list(Path("project").rglob("*.py")), "the project holds Python")
    run("python", "-m", "dvc", "--cd", "project", "repro", "prepare_arguments")
    require(any(Path("project/data/arguments/corpus").iterdir()), "the stage wrote no corpus")


def check_models(wheel: Path) -> None:
    with ZipFile(wheel) as archive:
        models = [f for f in archive.infolist() if f.filename.startswith("crossevent/models/")]
    require(any(f.filename.endswith(".safetensors") for f in models), "the wheel has no models")
    size = sum(file.file_size for file in models)
    require(size < MAX_MODEL_BYTES, f"the models take {size:,} bytes, over {MAX_MODEL_BYTES:,}")


def check_extraction() -> None:
    files = [Path(f"article-{number}.txt") for number in range(len(ARTICLES))]
    for file, text in zip(files, ARTICLES.values(), strict=True):
        file.write_text(text, encoding="utf-8")
    run("crossevent", "extract", *files, "-o", "found.jsonl")
    documents = map(json.loads, Path("found.jsonl").read_bytes().splitlines())
    for document, (language, text) in zip(documents, ARTICLES.items(), strict=True):
        names, events = document["entities"], document["events"]
        arguments = [argument for event in events for argument in event["arguments"]]
        require(document["language"] == language, f"{language} is read as {document['language']}")
        require(names, f"{language}: no names in {document}")
        require(arguments, f"{language}: no event with arguments in {document}")
        triggers = [event["trigger"] for event in events]
        for span in (*names, *triggers, *arguments, *document.get("unlinked_arguments", ())):
            quoted = text[span["start"] : span["end"]]
            require(quoted == span["text"], f"{language}: {span} covers {quoted!r}")


def check_view(documents: str) -> None:
    page = run("crossevent", "view", documents)
    require("data-trigger=" in page.partition("<script>")[0], "the page shows no event")


def check_merging() -> None:
    table = run("crossevent", "merge", "found.jsonl", "--to", "csv")
    require("Chicago" in table and "Hanoi" in table, f"the table lacks its places:\n{table}")


def main() -> None:
    for name in ("CROSSEVENT_MIRROR", "PYTHONPATH"):
        os.environ.pop(name, None)
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["DVC_SITE_CACHE_DIR"] = str(Path("dvc-site").resolve())
        wheel = install(Path("environment").resolve())
        check_project()
        check_view("project/data/sample/zh")
        check_models(wheel)
        check_extraction()
        check_view("found.jsonl")
        check_merging()
    print("The wheel works.")


if __name__ == "__main__":
    main()
