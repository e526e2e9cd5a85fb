"""The `serve` command."""

import ipaddress
import logging
import os
import signal
import socket
from argparse import Namespace
from importlib.util import find_spec

import crossevent
from crossevent.core.errors import CrosseventError

logger = logging.getLogger(__name__)

TOKEN = "CROSSEVENT_TOKEN"  # in the environment, since other users can read a command line
SHORTEST_TOKEN = 8


def serve(options: Namespace) -> None:
    """Serve the extractor over HTTP, with a page to paste text into."""
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise CrosseventError('serve needs the extra serve, as in pip install ".[serve]"')
    if not 0 <= options.port < 2**16:
        raise CrosseventError(f"the port is {options.port}; give one up to 65535")
    token, host = os.environ.get(TOKEN, "").strip() or None, options.host.strip("[]").lower()
    is_local = _is_loopback(host)
    if not token and (not is_local or options.allow_host):
        raise CrosseventError(f"serving other machines needs a token; set {TOKEN} to a long secret")
    if token and len(token) < SHORTEST_TOKEN:
        raise CrosseventError(f"{TOKEN} is too short; give it at least {SHORTEST_TOKEN} characters")
    with listening(host, options.port) as listener:
        import uvicorn

        from crossevent.extraction.selection import Selection
        from crossevent.serving.app import create_app
        from crossevent.serving.guard import LOOPBACK

        extractor = crossevent.load(
            options.model, device=options.device, precision=options.precision, schema=options.schema
        )
        # So that the first request waits for nothing to load.
        extractor.asked(Selection(), warn=lambda *_: None)("货车起火。")
        hosts = [*LOOPBACK, host, *options.allow_host] if is_local or options.allow_host else None
        app = create_app(extractor, store=options.store, token=token, hosts=hosts)
        # No access log, since an address may hold an article's id or the words searched for.
        config = uvicorn.Config(app, access_log=False, log_level="warning", server_header=False)
        server = uvicorn.Server(config)
        # For a signal before uvicorn has its handler, and for the one that it raises at the end.
        signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
        shown = f"[{host}]" if ":" in host else host
        listener.listen()
        logger.info("serving at http://%s:%d/", shown, listener.getsockname()[1])
        server.run([listener])


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listening(host: str, port: int) -> socket.socket:
    """Bound before the model loads, so that a port in use is told at once."""
    listener = socket.socket(
        socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP
    )
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise CrosseventError(
            f"cannot listen on {host}:{port} ({error.strerror}); give another --host or --port"
        ) from error
    return listener
