"""Time and peak memory at ten times the articles, and at ten times the length."""

from collections.abc import Iterator

from benchmarks.corpus import articles
from benchmarks.measure import Options, Row, peak_gigabytes, timed
from crossevent.extraction import DOCUMENTS_AT_ONCE
from crossevent.extraction.extractor import load

TIMES = 10


def run(options: Options) -> Iterator[Row]:
    extractor = load(options.model, device="cpu")

    def measure(texts: list[str]) -> tuple[float, float]:
        seconds, _ = timed(lambda: sum(len(each.events) for each in extractor(texts)))
        return seconds, peak_gigabytes()

    # One full group, or the smaller run would hold less at once than any long run does.
    cut = 16 if options.quick else 100
    texts = [text[:cut] for text in articles(DOCUMENTS_AT_ONCE)]
    measure(texts[:16])
    (usual, usual_peak), (many, peak) = measure(texts), measure(TIMES * texts)
    yield _times(f"{TIMES * len(texts)} articles cut to {cut} characters", len(texts), many, usual)
    yield Row(
        "Peak memory of the same",
        f"{peak:.2f} GB",
        f"{len(texts)}: {usual_peak:.2f} GB",
        {"gigabytes": peak, "usual_gigabytes": usual_peak},
        peak / usual_peak,
    )
    text = "\n".join(articles(2 if options.quick else 10)) + "\n"
    (usual, _), (long, peak) = measure([text]), measure([TIMES * text])
    yield _times(f"One article of {TIMES * len(text):,} characters", len(text), long, usual)
    figures = {"gigabytes": peak}
    yield Row("Peak memory of all these", f"{peak:.2f} GB", "", figures, peak, "GB")


def _times(work: str, size: int, seconds: float, usual: float) -> Row:
    figures = {"seconds": seconds, "usual_seconds": usual}
    beside = f"{size:,}: {usual:.1f} s"
    return Row(work, f"{seconds:.1f} s", beside, figures, seconds / usual)
