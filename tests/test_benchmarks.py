import pytest
from conftest import ROOT


@pytest.fixture
def page_of(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from benchmarks import report
    from benchmarks.measure import Row

    def page_of(page, **target):
        figures = {"articles": 2, "characters": 864, "characters_per_second": 1000}
        row = report.stored(Row("work", "ours", "theirs", figures, 4.999, **target))
        machine = {"processor": "Some processor", "threads": 2, "torch": "2"}
        return report.filled(page, {"extract": machine | {"rows": [row]}})

    return page_of


def test_the_page_is_filled_between_its_markers_and_a_miss_is_shown(page_of):
    page = (ROOT / "docs/speed.md").read_text(encoding="utf-8")
    missed = page_of(page, at_least=5)
    assert "| work | ours | theirs | 5 × | ≥ 5 | **no** |" in missed
    assert "| 432, as in CEC | 8,333 | 50.0 | 3.1 | 0.4 |" in missed
    assert "Some processor, 2 threads" in missed
    assert "| ≤ 5 | yes |" in page_of(page, at_most=5)
    assert page_of(missed, at_most=5) == page_of(page, at_most=5)
    assert missed.endswith(page.partition("<!-- end of ten million -->")[2])
