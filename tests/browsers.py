"""Chromium through Playwright, and Firefox through WebDriver BiDi."""

import itertools
import json
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from crossevent.viewing.page import render_page

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    """Open a page, which must then load nothing else and report no fault."""
    page, file = browser.new_page(has_touch=True), tmp_path / "page.html"
    requests, faults = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))

    def open_page(*arguments, **options):
        file.write_bytes(render_page(*arguments, **options).encode())
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert ({each.partition("#")[0] for each in requests}, faults) == ({file.as_uri()}, [])


def texts(page, selector):
    return page.locator(f"main {selector}").all_text_contents()


def drawn(page, selector):
    """The labels that are visible, which the style sheet draws."""
    labels = page.locator(f"main {selector}:visible").all()
    return [label.get_attribute("data-tag") for label in labels]


class Firefox:
    def __init__(self, socket):
        self.socket, self.numbers = socket, itertools.count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **parameters):
        self.socket.send(
            json.dumps({"id": next(self.numbers), "method": method, "params": parameters})
        )
        answer = json.loads(self.socket.recv(120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def do(self, method, **parameters):
        return self.send(method, context=self.context, **parameters)

    def evaluate(self, expression):
        asked = {"expression": f"JSON.stringify({expression})", "target": {"context": self.context}}
        return json.loads(
            self.send("script.evaluate", **asked, awaitPromise=False)["result"]["value"]
        )

    def tap(self, selector):
        found = f"document.querySelector({selector!r})"
        self.evaluate(f"{found}.scrollIntoView({{block: 'center'}}) ?? null")
        box = self.evaluate(f"{found}.getClientRects()[0]")
        place = {"type": "pointerMove", "x": round(box["x"] + 4), "y": round(box["y"] + 8)}
        steps = [place, *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        self.do("input.performActions", actions=[finger | {"actions": steps}])


@pytest.fixture
def firefox(tmp_path):
    """With no DNS, so that it reaches no other host."""
    if not (program := shutil.which("firefox-esr")):
        pytest.skip("firefox-esr is not on PATH")
    (profile := tmp_path / "profile").mkdir()
    preferences = {"network.dns.disabled": "true", "dom.w3c_touch_events.enabled": 1}
    (profile / "user.js").write_text(
        "".join(f'user_pref("{k}", {v});\n' for k, v in preferences.items())
    )
    command = [
        program,
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        "--remote-debugging-port=0",
    ]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True
    ) as process:
        try:
            said = next(line for line in process.stderr if "BiDi listening" in line)
            address = re.search(r"ws://\S+", said)[0]
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
