"""How long Chromium takes to show a page of a thousand articles."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import Options, Row, in_turns
from crossevent.core.errors import CrosseventError
from crossevent.corpora.datasets.happenings import written
from crossevent.extraction.extractor import load
from crossevent.merging.joining import merge
from crossevent.viewing.page import render_page

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


def run(options: Options) -> Iterator[Row]:
    if not (chromium := shutil.which("chromium")):
        raise CrosseventError("the benchmark page needs chromium on PATH")
    gold = written("train")[: 10 if options.quick else 250]
    found = list(load(options.model, device="cpu").annotate(each.unlabelled() for each in gold))
    plain = [replace(each, id=f"{n}/{each.id}", story=None) for n in range(4) for each in found]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        files = [Path(folder, name) for name in ("merged.html", "plain.html")]
        for file, documents in zip(files, (merge(plain), plain), strict=True):
            file.write_text(render_page(documents), encoding="utf-8")
        merged, unmerged = in_turns(3, *(partial(_show, browser, file) for file in files))
    figures = {"seconds": merged, "unmerged_seconds": unmerged}
    work = f"Opening a page of {len(plain):,} merged articles in Chromium"
    yield Row(work, f"{merged:.1f} s", f"not merged: {unmerged:.1f} s", figures)


def _show(browser: Browser, file: Path) -> None:
    with browser.new_page() as page:
        page.goto(file.as_uri())
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
