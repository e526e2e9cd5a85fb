"""Real Ray, started once, on the loopback interface."""

import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest
from articles import ids, shards_in, write_articles
from conftest import ROOT, STORED
from toy_merging import reports

from crossevent import CrosseventError, Document
from crossevent.corpora.formats import write_documents
from crossevent.extraction.bulk.folder import ShardFolder
from crossevent.extraction.bulk.job import Choice, complete, prepare
from crossevent.extraction.bulk.ray_engine import ATTEMPTS, Worker, connected

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:ray")

MODEL = STORED / "model-1-characters"  # each worker loads it, and it is the quickest
SMALL = ("--shard-size", "1")


# Each Python process that Ray starts runs this first. A call to another host never leaves it.
NO_OTHER_HOST = """
import pathlib, sys

def refuse(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in (None, "127.0.0.1", "::1", "localhost"):
        with pathlib.Path(__file__).with_name("refused").open("a") as log:
            print(host, file=log)
        raise OSError(f"{host} is another host")

sys.addaudithook(refuse)
"""


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    """The file that lists the other hosts which Ray's processes tried to reach."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "sitecustomize.py").write_text(NO_OTHER_HOST)
    (folder / "refused").touch()
    return folder / "refused"


@pytest.fixture(scope="module")
def address(refused):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(refused.parent), prepend=os.pathsep)
        patch.setenv("RAY_worker_niceness", "0")  # or other tests, run beside these, starve them
        with connected(None, cpus=2):
            import ray  # only now, since `connected` sets what Ray reads on import

            yield ray.get_runtime_context().gcs_address


def wait_for_a_shard(folder, has_ended):
    while not shards_in(folder):
        assert not has_ended()
        threading.Event().wait(0.01)


def started_here():
    """Each process with its command line, which Ray sets to what a worker is doing."""
    found = psutil.Process().children(recursive=True)
    return {each: " ".join(each.as_dict(["cmdline"])["cmdline"] or ()) for each in found}


def test_an_address_without_ray_is_an_error(address, monkeypatch):
    monkeypatch.setattr("ray.is_initialized", lambda: False)
    monkeypatch.setattr("ray.shutdown", lambda: None)  # the other tests' Ray is running
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        joining = connected(f"127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(CrosseventError, match="check --address"), joining:
            pass


def test_a_ray_that_was_imported_for_many_machines_is_not_started(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", SimpleNamespace(is_initialized=lambda: False))
    monkeypatch.delenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", raising=False)
    with pytest.raises(CrosseventError, match="loopback"), connected(None):
        pass


def test_a_killed_worker_changes_nothing(cli, address, tmp_path):
    articles, out = write_articles(tmp_path / "a.jsonl", 900, overlong=[70]), tmp_path / "out"
    command = ("extract", articles, "--model", MODEL, "--lang", "vi")
    ended = threading.Event()

    def kill_a_worker():
        wait_for_a_shard(out, ended.is_set)
        while not (busy := [p for p, line in started_here().items() if ".submit" in line]):
            assert not ended.wait(0.01)
        busy[0].kill()
        return len(shards_in(out))

    with ThreadPoolExecutor() as threads:
        killed = threads.submit(kill_a_worker)
        try:
            on_ray = ("--engine", "ray", "--workers", 2, "--to", "parquet")
            status, _, err = cli(*command, *on_ray, *SMALL, "-o", out)
        finally:
            ended.set()
    assert killed.result() < len(shards_in(out))
    assert status == 1
    assert 'left out document "70"' in err
    assert "error: 1 document was left out" in err
    assert err.count('no documents marked "vi"') == 1  # every worker's note
    found = cli("convert", out)[1]
    assert ids(found) == [str(n) for n in range(900) if n != 70]
    assert '"trigger"' in found
    assert found == cli(*command)[1]


def test_a_killed_command_that_joined_by_address_is_finished_without_ray(cli, address, tmp_path):
    articles, out = write_articles(tmp_path / "a.jsonl", 900), tmp_path / "out.jsonl"
    plain = ["extract", articles, "--model", MODEL]
    command = [*plain, "--engine", "ray", "--address", address, "--workers", "1", *SMALL, "-o", out]
    code = "import sys; from crossevent.cli.main import main; sys.exit(main())"
    with subprocess.Popen([sys.executable, "-c", code, *command]) as process:
        try:
            wait_for_a_shard(tmp_path / ".out.jsonl.shards", lambda: process.poll() is not None)
        finally:
            process.kill()
    assert not out.exists()
    status, printed, err = cli(*plain, *SMALL, "-o", out)
    assert (status, printed) == (0, "")
    assert "of 15 shards are done already" in err
    assert out.read_text("utf-8") == cli(*plain)[1]


def test_a_local_ray_listens_only_on_this_machine_and_contacts_no_other(address, refused):
    processes = started_here()
    listening = {
        connection.laddr.ip.removeprefix("::ffff:")
        for each in processes
        for connection in each.as_dict(["net_connections"])["net_connections"] or ()
        if connection.status == psutil.CONN_LISTEN
    }
    assert listening == {"127.0.0.1"}
    assert not [line for line in processes.values() if "dashboard.py" in line]
    assert refused.read_text() == ""


def test_a_shard_that_kills_its_workers_is_given_up_and_the_rest_go_on(tmp_path):
    folder = ShardFolder(tmp_path / "out", "jsonl")
    choice = Choice(str(MODEL), None, None, None, "auto")
    worker, rows = Worker(choice, choice.identity(), "cpu", folder, tmp_path / "absent"), []
    stranger = Worker(choice, {}, "cpu", folder, tmp_path / "absent")

    def engine(_, numbers):
        for number in numbers:
            rows.append(worker({"item": number}))
            yield number

    with folder.held():
        sizes = prepare(folder, [Document(str(n), "起火") for n in range(100)], 1, {})
        assert "install the same on every machine" in stranger({"item": 1})["fault"]
        assert "a disk that all machines share" in stranger({"item": 2})["fault"]
        for _ in range(ATTEMPTS):
            folder.count_attempt(0)
        with pytest.raises(CrosseventError, match="1 of 2 shards are missing"):
            complete(folder, sizes, engine)
    assert "workers died on shard 0" in rows[0]["notes"]
    assert list(shards_in(folder.path)) == ["part-00000001.jsonl"]


def test_stories_are_resolved_on_ray_as_in_one_process(address, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("crossevent.merging.resolving.ARTICLES_AT_ONCE", 8)
    write_documents(reports(8, 3), given := tmp_path / "a.jsonl")
    command = "merge", given, "--model", STORED / "merger-1"
    status, out, _ = cli(*command, "--engine", "ray", "--workers", 1)
    assert (status, out) == cli(*command)[:2] and out.count('"cluster"') == 64
