"""Debian's Firefox and WebKit, which Playwright cannot drive, by four WebDriver commands.

Debian has no geckodriver, so Firefox gets them over Marionette, its own carrier for WebDriver.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.programs import find_program
from tests.waiting import wait_until

PATIENCE_SECONDS = 60
FIREFOX_PREFERENCES = {
    # Firefox then chooses a port, and writes it in the profile.
    "marionette.port": 0,
    "ui.prefersReducedMotion": 1,
    # The site has a numeric address, and Firefox is to fetch nothing else.
    "network.dns.disabled": True,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
#: Each command's name in Marionette, and its path in WebDriver.
COMMANDS = {
    "visit": ("Navigate", "url"),
    "reload": ("Refresh", "refresh"),
    "run": ("ExecuteScript", "execute/sync"),
    "act": ("PerformActions", "actions"),
}


@contextmanager
def running(*command, **options):
    """A program, which is ended along with all that it has started."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def at_home(folder):
    """An environment in which a browser keeps all its files in `folder`."""
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder)}


@contextmanager
def firefox(folder):
    """Gives a function that sends one of `COMMANDS` and returns its value."""
    lines = [f'user_pref("{k}", {json.dumps(v)});' for k, v in FIREFOX_PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))
    port = folder / "MarionetteActivePort"
    options = ["--headless", "--marionette", "--no-remote", "--profile", folder, "about:blank"]
    with running(find_program("firefox-esr"), *options, env=at_home(folder)):
        wait_until(lambda: port.exists() and port.read_text(), PATIENCE_SECONDS)
        address = ("127.0.0.1", int(port.read_text()))
        with (
            socket.create_connection(address, PATIENCE_SECONDS) as link,
            link.makefile("rb") as replies,
        ):

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def ask(name, fields):
                text = json.dumps([0, 1, f"WebDriver:{name}", fields]).encode()
                link.sendall(b"%d:%s" % (len(text), text))
                _, _, error, result = receive()
                assert not error, error
                return result.get("value")

            receive()
            ask("NewSession", {})
            yield lambda command, **fields: ask(COMMANDS[command][0], fields)


@contextmanager
def webkit(folder):
    """Like `firefox`. WebKitGTK needs a screen, which Xvfb stands in for."""
    driver, xvfb = find_program("WebKitWebDriver"), find_program("Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running(xvfb, "-displayfd", "1", stdout=subprocess.PIPE) as screen:
        environment = at_home(folder) | {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            # Without a graphics card, compositing is many times slower than plain painting.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        client = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
        )

        def is_listening():
            with suppress(httpx.ConnectError):
                return client.get("/status")

        def ask(path, fields):
            reply = client.post(path, json=fields)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        with running(driver, f"--port={port}", env=environment), client:
            wait_until(is_listening, PATIENCE_SECONDS)
            session = ask("/session", {"capabilities": {}})["sessionId"]
            yield lambda command, **fields: ask(
                f"/session/{session}/{COMMANDS[command][1]}", fields
            )
