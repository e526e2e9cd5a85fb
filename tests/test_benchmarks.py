import pytest
from conftest import ROOT


@pytest.fixture
def page_of(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from benchmarks import report
    from benchmarks.measure import Row

    def page_of(page, value):
        figures = {"articles": 2, "characters": 864, "characters_per_second": 1000}
        row = report.stored(Row("work", "ours", "theirs", figures, value))
        machine = {"processor": "Some processor", "threads": 2, "torch": "2"}
        return report.filled(page, {"extract": machine | {"rows": [row]}})

    return page_of


def test_the_page_is_filled_between_its_markers(page_of):
    page = (ROOT / "docs/speed.md").read_text(encoding="utf-8")
    filled = page_of(page, 4.999)
    assert "| work | ours | theirs | 5 × |\n" in filled
    assert "| 432, as in CEC | 8,333 | 50.0 | 3.1 | 0.4 |" in filled
    assert "Some processor, 2 threads" in filled
    assert page_of(filled, 3) == page_of(page, 3) != filled
    assert filled.endswith(page.partition("<!-- end of ten million -->")[2])
