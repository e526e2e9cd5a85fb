"""The real googletrans, on a mock transport. No request leaves the process."""

import asyncio
import functools

import httpx
import pytest

from crossevent import CrosseventError
from crossevent.papers.translation import google
from crossevent.papers.translation.interface import Direction
from crossevent.papers.translation.sentences import translate
from crossevent.papers.translation.settings import GoogleSettings


class Server:
    def __init__(self):
        self.failures, self.requests, self.waits = [], [], []

    def __call__(self, request):
        self.requests.append(request.url.params)
        failure = self.failures.pop(0) if self.failures else None
        if isinstance(failure, Exception):
            raise failure
        text = request.url.params["q"]
        return failure or httpx.Response(200, json=[[[f"<{text}>", text]], None, "zh-CN"])


@pytest.fixture
def server(monkeypatch):
    server = Server()
    client = functools.partial(httpx.AsyncClient, transport=httpx.MockTransport(server))
    monkeypatch.setattr(httpx, "AsyncClient", client)
    monkeypatch.setattr(google.time, "sleep", server.waits.append)
    return server


def ask(sentences, folder, retries=4):
    settings = GoogleSettings(pause=0.5, retries=retries)
    translator = google.GoogleTranslator(settings, Direction.ZH_EN)
    return [each.text for each in translate(translator, sentences, folder / "cache")]


def test_it_paces_and_backs_off_through_every_kind_of_failure(server, tmp_path):
    server.failures = [
        httpx.Response(429),
        httpx.Response(200, text="<html>Unusual traffic</html>"),
        httpx.ConnectTimeout("slow"),
        httpx.Response(200, json=[[["", "火"]], None, "zh-CN"]),
    ]
    assert ask(["火", "a&q=b"], tmp_path) == ["<火>", "<a&q=b>"]
    assert server.waits == [0.5, 1.5, 3.5, 7.5, 15.5, 0.5]
    assert {(request["sl"], request["tl"]) for request in server.requests} == {("zh-cn", "en")}


def test_a_failure_is_not_cached_and_a_success_is(server, tmp_path):
    server.failures = [None, httpx.Response(429), httpx.Response(429)]
    with pytest.raises(CrosseventError, match=r"failed 2 times on .地震. .*429"):
        ask(["火", "地震"], tmp_path, retries=1)
    server.requests.clear()
    assert ask(["火", "地震"], tmp_path) == ["<火>", "<地震>"]
    assert [request["q"] for request in server.requests] == ["地震"]


def test_a_long_sentence_travels_in_short_requests(server, tmp_path):
    text = "".join(f"第{number}辆车起火，" for number in range(300))
    (found,) = ask([text], tmp_path)
    assert max(len(request["q"]) for request in server.requests) < 1000
    assert found.replace("> <", "") == f"<{text}>"


def test_it_works_inside_a_running_event_loop(server, tmp_path):
    async def notebook():
        return ask(["火"], tmp_path)

    assert asyncio.run(notebook()) == ["<火>"]
