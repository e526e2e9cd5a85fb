"""The service: in this process, and once as a real one on the loopback interface."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from itertools import product
from types import SimpleNamespace

import httpx
import pytest
import schemathesis
from conftest import ROOT, STORED
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis.core.control import SkipTest
from schemathesis.specs.openapi.checks import positive_data_acceptance
from toy import assert_same

import crossevent
from crossevent import Document
from crossevent.core.document import from_record
from crossevent.extraction.extractor import Extractor
from crossevent.serving import guard
from crossevent.serving.app import create_app
from crossevent.serving.messages import Extraction
from crossevent.serving.requests import extracted

MODEL = STORED / "news-1"
TEXT = "昨天，在合肥，货车起火。周一，在北京，仓库不爆炸。客车撤离。"
GERMAN = (
    "Die Polizei hat am Montag in München einen Mann festgenommen, der eine Bank überfallen hatte."
)


@pytest.fixture(scope="module")
def extractor():
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        patch.setattr("crossevent.merging.model.SHIPPED", STORED / "merger-1")
        yield crossevent.load(MODEL)


@pytest.fixture
def client(extractor, tmp_path):
    with TestClient(create_app(extractor, store=tmp_path / "a.db"), "http://localhost") as client:
        yield client


def extract(client, *documents, **options):
    return client.post("/extract", json={"documents": documents, **options})


def test_a_documents_keys_may_be_in_any_letter_case(client):
    given = {"ID": "a", "Text": TEXT, "Date": "9 March 2024"}
    [found] = client.post("/articles", json={"documents": [given]}).json()["documents"]
    assert (found["id"], found["date"]) == ("a", "2024-03-09")


def test_the_page_shows_as_many_of_a_stores_articles_as_fit(client, monkeypatch):
    documents = [{"id": f"a{n}", "text": TEXT * 20} for n in range(4)]
    client.post("/articles", json={"documents": documents})
    monkeypatch.setattr("crossevent.viewing.page.MAX_BYTES", len(client.get("/").content) - 1)
    assert "the latest 2 articles" in client.get("/").text


def test_it_gives_what_extract_gives_and_reports_bad_documents_by_id(client, extractor):
    good = {"id": 7, "text": TEXT, "date": "9 March 2024", "desk": "east"}
    mixed = {"id": "mixed", "text": f"{TEXT * 3}\n\n{GERMAN}", "date": "03/04/2024"}
    body = extract(client, good, {"id": "x"}, 5, GERMAN, good, mixed).json()
    metadata = {"date": "9 March 2024", "desk": "east"}
    expected = extractor.annotate([Document("7", TEXT, metadata=metadata, date=date(2024, 3, 9))])
    assert_same([from_record(body["documents"][0])], list(expected))
    assert body["documents"][0]["events"][0]["arguments"][0]["value"] == "2024-03-08"
    assert [each["id"] for each in body["documents"]] == ["7", "mixed"]
    assert [each["id"] for each in body["errors"]] == ["x", "3", "4", "7"]
    assert '"de"' in body["errors"][2]["message"] and "--lang" not in str(body)
    assert [(each["id"], each["message"][:12]) for each in body["warnings"]] == [
        ("mixed", 'its date "03'),
        ("mixed", "its paragrap"),
    ]


def test_a_request_has_extracts_options_and_a_schema(client):
    def types(**options):
        [found] = extract(client, TEXT, **options).json()["documents"]
        return [event["type"] for event in found["events"]]

    assert types(all_events=True) == ["Disaster.Fire", "Disaster.Explosion", "Other"]
    assert types(types=["disaster.e"]) == ["Disaster.Explosion"]
    leaving = {
        "description": "撤离",
        "examples": ["货车起火。货车[撤离]{Leave#1}。", "仓库不爆炸。仓库[撤离]{Leave#1}。"],
    }
    assert types(schema={"types": {"Leave": leaving}}) == ["Leave"]
    assert types() == ["Disaster.Fire", "Disaster.Explosion"]
    assert not extract(client, GERMAN, language="en").json()["errors"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"schema": "/etc/hostname"}, "schema: Input should be a valid dictionary"),
        ({"model": "casie"}, "model: Extra inputs"),
        ({"schema": {"types": {"A": None}}}, 'type "A": its description is missing'),
        ({"types": ["Arrest"]}, "did you mean Justice.Arrest"),
        ({"date": "soon"}, "no whole date"),
        ({"documents": [""] * 1001}, "at most 1000"),
    ],
)
def test_a_bad_request_is_told_why(client, options, message):
    answer = client.post("/extract", json={"documents": [TEXT]} | options)
    assert answer.status_code == 422 and message in answer.json()["detail"]


def test_json_that_python_alone_allows_fails_only_its_document(client):
    body = '{"documents": [{"id": "\\ud800", "text": "a"}, {"text": "a", "b": NaN}, "a"]}'
    answer = client.post(
        "/extract", content=body, headers={"Content-Type": "application/json"}
    ).json()
    assert [[each["id"] for each in answer[key]] for key in ("errors", "documents")] == [
        ["\ud800", "2"],
        ["3"],
    ]


def test_other_hosts_origins_and_large_bodies_are_refused(client, monkeypatch):
    def status(**headers):
        return client.post("/extract", json={"documents": []}, headers=headers).status_code

    assert [status(Host=name) for name in ("localhost:1", "[::1]", "a.invalid", "a@localhost")] == [
        200,
        200,
        400,
        400,
    ]
    origins = "http://localhost", "http://localhost:9", "https://a.invalid", "null"
    assert [status(Origin=each) for each in origins] == [200, 403, 403, 403]
    monkeypatch.setattr(guard, "MOST_BYTES", 100)
    assert extract(client, "a" * 100).status_code == 413
    for path in ("/extract", "/"):
        assert client.post(path, content=iter([b" " * 60] * 2)).status_code == 413


def test_a_token_guards_all_but_health(extractor):
    client = TestClient(create_app(extractor, token="a secret", hosts=None), "http://news.invalid")
    assert [client.get(path).status_code for path in ("/health", "/", "/openapi.json")] == [
        200,
        401,
        401,
    ]
    assert extract(client, TEXT).status_code == 401
    assert client.get("/", auth=("anyone", "a secret")).status_code == 200
    for token, status in (("a secret", 200), ("a secre", 401), ("", 401)):
        assert client.get("/", headers={"Authorization": f"Bearer {token}"}).status_code == status


@pytest.mark.parametrize("option", ["--host=0.0.0.0", "--allow-host=news.invalid"])
def test_other_machines_are_not_served_without_a_token(cli, monkeypatch, option):
    monkeypatch.delenv("CROSSEVENT_TOKEN", raising=False)
    status, _, error = cli("serve", option)
    assert status == 1 and "CROSSEVENT_TOKEN" in error


def test_waiting_requests_share_a_batch_health_answers_and_a_full_queue_refuses(
    client, monkeypatch
):
    batches, may_go_on, annotated = [], threading.Event(), Extractor._annotated

    def held(self, given):
        batches.append(len(given))
        assert may_go_on.wait(60)
        return annotated(self, given)

    submitted, submit = [], crossevent.serving.batching.Batcher.submit

    def counted(*arguments):
        submitted.append(submit(*arguments))
        return submitted[-1]

    monkeypatch.setattr(Extractor, "_annotated", held)
    monkeypatch.setattr(crossevent.serving.batching.Batcher, "submit", counted)
    monkeypatch.setattr(guard, "MOST_WAITING", 4)
    with ThreadPoolExecutor(4) as pool:
        answers = []
        for count in range(1, 5):
            answers.append(pool.submit(extract, client, TEXT * count))
            while len(submitted) < count or not batches:
                time.sleep(0.01)
        refused, health = extract(client, TEXT), client.get("/health")
        may_go_on.set()
    assert (refused.status_code, refused.headers["Retry-After"], health.status_code) == (
        429,
        "1",
        200,
    )
    assert batches == [1, 3]
    together = [from_record(each.result().json()["documents"][0]) for each in answers]
    assert_same(
        together,
        [from_record(extract(client, TEXT * n).json()["documents"][0]) for n in range(1, 5)],
    )


def test_work_that_waits_is_dropped_when_its_caller_hangs_up():
    async def gone():
        return {"type": "http.disconnect"}

    job, body = Future(), Extraction(documents=[TEXT])
    batcher = SimpleNamespace(submit=lambda *_: job)
    with ThreadPoolExecutor(1) as pool, pytest.raises(crossevent.CrosseventError, match="has gone"):
        pool.submit(asyncio.run, extracted(batcher, body, SimpleNamespace(receive=gone))).result()
    assert job.cancelled()


def test_a_failure_keeps_the_article_out_of_the_log(client, monkeypatch, caplog):
    def fail(self, given):
        raise OSError(given[0].text)

    monkeypatch.setattr(Extractor, "_annotated", fail)
    answer = extract(client, TEXT)
    assert answer.status_code == 500 and "OSError" in caplog.text
    assert "合肥" not in caplog.text + answer.text


def test_articles_are_stored_and_clusters_searched_a_page_at_a_time(client):
    article = {"id": "a/1", "text": TEXT, "date": "2024-03-09"}
    assert client.post("/articles", json={"documents": [TEXT]}).status_code == 422
    [stored] = client.post("/articles", json={"documents": [article]}).json()["documents"]
    assert client.get("/articles/a/1").json() == stored
    first = client.get("/clusters", params={"limit": 1}).json()
    second = client.get("/clusters", params={"offset": first["next_offset"]}).json()
    assert (first["total"], second["next_offset"]) == (2, None)
    assert [page["clusters"][0]["day"] for page in (first, second)] == ["2024-03-08", "2024-03-04"]
    wanted = {
        "type": "Disaster",
        "status": "negated",
        "place": "Beijing",
        "q": "仓库",
        "language": "zh",
    }
    [row] = client.get("/clusters", params=wanted | {"until": "2024-03-05"}).json()["clusters"]
    assert client.get(f"/clusters/{stored['events'][1]['cluster']}").json() == row
    assert 'id="happenings"' in client.get("/").text
    assert [client.delete("/articles/a/1").status_code for _ in range(2)] == [204, 404]
    assert client.get(f"/clusters/{row['cluster']}").status_code == 404


def test_it_keeps_to_its_own_specification(extractor, tmp_path):
    """It may refuse what fits the specification: a type that the model lacks, say."""
    app = create_app(extractor, store=tmp_path / "a.db", hosts=["testserver", "localhost"])
    specification = schemathesis.openapi.from_asgi("/openapi.json", app)
    operations = [each.ok() for each in specification.get_all_operations()]
    assert len(operations) == 7
    for operation, mode in product(operations, schemathesis.GenerationMode):

        @settings(max_examples=15, suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(mode))
        def check(case):
            case.call_and_validate(excluded_checks=[positive_data_acceptance])

        with suppress(Unsatisfiable, SkipTest):  # nothing about it can be made wrong
            check()


def test_a_real_service_finishes_what_it_has_accepted_when_it_is_told_to_end():
    start = "import sys; from crossevent.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", start, "serve", "--port", "0", "--model", MODEL]
    environment = {k: v for k, v in os.environ.items() if k != "CROSSEVENT_TOKEN"}
    with subprocess.Popen(
        command, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True
    ) as service:
        try:
            said = next(line for line in service.stderr if "serving at" in line)
            address = re.search(r"http://127\.0\.0\.1:\d+", said)[0]
            body = json.dumps({"documents": [TEXT * 200]}).encode()

            def with_a_signal():
                yield body[:9]
                assert client.get("/health").status_code == 200  # so the first has been taken up
                service.send_signal(signal.SIGTERM)
                time.sleep(0.5)
                yield body[9:]

            with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
                headers = {"Content-Type": "application/json"}
                answer = client.post("/extract", content=with_a_signal(), headers=headers)
            assert len(answer.json()["documents"][0]["events"]) == 400
            assert (service.wait(60), service.stderr.read()) == (0, "")
        finally:
            service.kill()
