"""What one connection, or a thousand, can cost a server."""

import json
import socket
import subprocess
from contextlib import ExitStack
from functools import partial

import psutil
import pytest

from tests.server.support import DAY, get, printed_address, submission
from tests.waiting import wait_until
from winnable.server import connections
from winnable.server.connections import MAX_HEAD_BYTES

resource = pytest.importorskip("resource")

GET = b"GET / HTTP/1.1\r\nHost: test\r\n"
POST = b"POST /api/runs HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\n"
CLOSE = b"Connection: close\r\n"


def dial(port):
    return socket.create_connection(("127.0.0.1", port), 60)


def read_all(connection):
    with connection.makefile("rb") as stream:
        return stream.read()


def statuses(client, request):
    """The status of each reply, once the server has closed the connection."""
    with dial(client.base_url.port) as connection:
        connection.sendall(request)
        return [int(reply[:3]) for reply in read_all(connection).split(b"HTTP/1.1 ")[1:]]


def test_a_head_is_refused_from_one_byte_or_line_past_its_limit(sqlite_client):
    start = GET + CLOSE + b"Cookie: "
    for head, status in [
        (start.ljust(MAX_HEAD_BYTES - 4, b"x") + b"\r\n\r\n", 200),
        (start.ljust(MAX_HEAD_BYTES - 3, b"x") + b"\r\n\r\n", 431),
        (GET + CLOSE + b"A: b\r\n" * 98 + b"\r\n", 200),
        (GET + CLOSE + b"A: b\r\n" * 99 + b"\r\n", 431),
        (GET + b"A: b\r\n" * 2_000_000, 431),
        (start + b"x" * 48_000_000, 431),
        (b"GET /" + b"x" * 100_000, 431),
        (b"\x16\x03\x01 no HTTP", 400),
        (b"CONNECT / HTTP/1.1\r\n\r\n", 400),
    ]:
        assert statuses(sqlite_client, head) == [status]


def test_endless_trailers_and_pipelines_end_the_connection(sqlite_client):
    trailers = POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\n" + b"A: b\r\n" * 200
    assert statuses(sqlite_client, trailers) == []
    assert statuses(sqlite_client, (GET + b"\r\n") * 3 + GET + CLOSE + b"\r\n") == [200] * 4
    assert statuses(sqlite_client, (GET + b"\r\n") * 50) == []


def test_half_a_head_gets_a_408_and_silence_is_hung_up_on(sqlite_client, monkeypatch):
    monkeypatch.setattr(connections, "MAX_HEAD_SECONDS", 0.3)
    assert statuses(sqlite_client, GET + b"Acce") == [408]
    assert statuses(sqlite_client, GET + b"\r\n" + GET) == [200, 408]
    assert statuses(sqlite_client, b"") == []


def test_a_client_that_never_finishes_is_dropped(sqlite_client, monkeypatch, caplog):
    monkeypatch.setattr(connections, "MAX_EXCHANGE_SECONDS", 0.3)
    with dial(sqlite_client.base_url.port) as connection:
        connection.sendall(GET + b"Content-Length: 99\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 200"
        connection.sendall(b"x")  # which stops uvicorn's own timer for good
        wait_until(lambda: "event=dropped reason=exchange_too_slow" in caplog.text)
        assert read_all(connection).rstrip().endswith(b"</html>")


def test_a_run_from_curl_that_offers_http2_is_accepted(sqlite_client):
    url = str(sqlite_client.base_url.join("/api/runs"))
    sent = subprocess.run(
        ["curl", "--http2", "--noproxy", "*", "--json", "@-", url],
        input=json.dumps(submission()).encode(),
        capture_output=True,
    )
    assert json.loads(sent.stdout)["rank"] == 1


def test_a_length_with_thousands_of_leading_zeros_is_a_length(sqlite_client):
    request = POST + CLOSE + b"Content-Length: " + b"0" * 5000 + b"2\r\n\r\n{}"
    assert statuses(sqlite_client, request) == [422]


def test_head_on_a_board(sqlite_client):
    reply = sqlite_client.head(f"/api/leaderboard/{DAY}")
    assert (reply.status_code, reply.content) == (200, b"")
    assert sqlite_client.head("/api/leaderboard/2060-01-01").status_code == 404


def test_a_full_server_drops_its_stalest_connection(connect, sqlite_url, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 3)
    monkeypatch.setattr(connections, "MAX_HEAD_SECONDS", 600)
    client = connect(sqlite_url)
    port = client.base_url.port
    with dial(port) as stalest, dial(port) as second, dial(port):
        assert client.get("/").status_code == 200
        assert read_all(stalest) == b""
        second.sendall(GET + CLOSE + b"\r\n")
        assert read_all(second).startswith(b"HTTP/1.1 200")


@pytest.mark.skipif(not psutil.LINUX, reason="it caps another process's memory")
def test_1000_slow_connections_leave_a_capped_server_answering(spawn):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 1500), hard))
    cap = 256 * 1024 * 1024
    few_files = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (1024, 4096))
    process = spawn("winnable", "serve", "--port=0", prepare=few_files)
    address = printed_address(process)
    assert get(f"{address}api/health").status_code == 200
    resource.prlimit(process.pid, resource.RLIMIT_DATA, (cap, cap))
    slow = [
        b"",
        GET + b"Cookie: ".ljust(32_000, b"x"),
        POST + b"Content-Length: 32000\r\n\r\n".ljust(31_000),
        (GET + b"\r\n") * 10,  # whose replies are never read
    ]
    with ExitStack() as stack:
        for number in range(1000):
            stack.enter_context(dial(int(address.split(":")[2][:-1]))).sendall(slow[number % 4])
        for path in ("", "klondike/", "api/health"):
            assert get(address + path).status_code == 200
        assert psutil.Process(process.pid).memory_info().rss < cap
