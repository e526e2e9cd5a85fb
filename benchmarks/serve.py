"""The service on the loopback interface, beside `extract` in one process."""

import re
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

import httpx
import psutil

from benchmarks.corpus import articles
from benchmarks.extract import extract
from benchmarks.measure import COMMAND, Options, Row, in_turns, timed
from crossevent.extraction.extractor import load

CALLERS = 8
SENTENCE = "Police arrested {} people in Leeds on Monday."


def run(options: Options) -> Iterator[Row]:
    command = [*COMMAND, "serve", "--port=0", "--device=cpu", "--model", options.model]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as service:
        try:
            said = (re.search(r"http://\S+", line) for line in service.stderr or ())
            address = next(filter(None, said))[0]
            with httpx.Client(base_url=address, trust_env=False, timeout=600) as client:
                yield from _rows(client, psutil.Process(service.pid), options)
        finally:
            service.terminate()


def _rows(client: httpx.Client, service: psutil.Process, options: Options) -> Iterator[Row]:
    def call(text: str) -> None:
        client.post("/extract", json={"documents": [text]}).raise_for_status()

    def call_all(texts: list[str]) -> None:
        with ThreadPoolExecutor(CALLERS) as pool:
            list(pool.map(call, texts))

    texts, extractor = articles(16 if options.quick else 200), load(options.model, device="cpu")
    works = partial(call_all, texts), partial(extract, extractor, texts)
    in_turns(1, partial(call_all, texts[:16]), partial(extract, extractor, texts[:16]))
    ours, alone = (sum(map(len, texts)) / seconds for seconds in in_turns(1, *works))
    yield Row(
        f"`serve`, {CALLERS} callers with an article a request",
        f"{ours:,.0f} characters/s",
        f"`extract`: {alone:,.0f} characters/s",
        {"characters_per_second": ours, "extract_characters_per_second": alone},
        ours / alone,
    )
    wait = 1000 * median(timed(partial(call, SENTENCE.format(n)))[0] for n in range(50))
    yield Row("`serve`, one sentence when idle", f"{wait:.0f} ms", "", {"milliseconds": wait})
    tenth, memory = 10 if options.quick else 1000, []
    for numbers in (range(tenth), range(tenth, 10 * tenth)):
        call_all([SENTENCE.format(number) for number in numbers])
        memory.append(service.memory_info().rss / 1e9)
    yield Row(
        f"Memory of the same after {10 * tenth:,} requests",
        f"{memory[1]:.2f} GB",
        f"after {tenth:,}: {memory[0]:.2f} GB",
        {"gigabytes": memory[1], "usual_gigabytes": memory[0]},
        memory[1] / memory[0],
    )
