import re
from datetime import timedelta
from urllib.parse import urljoin

from tests.server.support import DAY, ROOT, enter, submission
from winnable.leaderboard.errors import Reason
from winnable.server.config import Config

BOARD = f"/api/leaderboard/{DAY}"
DOCS = ("hosting", "leaderboard")


def statuses(client, *forwarded_for):
    return [
        client.post("/api/runs", json={}, headers={"X-Forwarded-For": hops}).status_code
        for hops in forwarded_for
    ]


def test_every_reply_has_the_security_headers(sqlite_client):
    for path in ("/", "/klondike", "/sw.js", "/nothing", BOARD, "/api/nothing", "/api/runs"):
        headers = sqlite_client.get(path).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "'unsafe-" not in policy
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "no-referrer"
        assert "Server" not in headers
        assert "Set-Cookie" not in headers


def test_the_whole_site_is_served_as_built(sqlite_client, site_folder):
    types = {}
    for file in filter(lambda path: path.is_file(), site_folder.rglob("*")):
        reply = sqlite_client.get(file.relative_to(site_folder).as_posix())
        assert reply.content == file.read_bytes()
        types[file.suffix] = reply.headers["Content-Type"].partition(";")[0]
    assert types[".js"] == "text/javascript"
    assert types[".wasm"] == "application/wasm"
    assert types[".webmanifest"] == "application/manifest+json"
    assert "application/octet-stream" not in types.values()


def test_pages_and_wrong_addresses(sqlite_client):
    assert sqlite_client.get("/klondike/?date=2026-03-10").status_code == 200
    assert sqlite_client.head("/aces-up/").status_code == 200
    assert sqlite_client.get("/aces-up?deal=7").headers["Location"] == "aces-up/?deal=7"
    assert sqlite_client.post("/").status_code == 405
    for path in ("/static/", "/%2e%2e/pyproject.toml", "/%00", "/api/"):
        assert sqlite_client.get(path).status_code == 404


def test_the_404_page_leads_back_from_any_depth_under_any_path(sqlite_client):
    for path in ("nothing", "no/such/page/", "a%2Fb/c"):
        reply = sqlite_client.get(path)
        assert (reply.status_code, reply.headers["Content-Type"][:9]) == (404, "text/html")
        link = re.search(r'href="([^"]+)">Daily Klondike', reply.text)[1]
        assert urljoin(f"/cards/{path}", link) == "/cards/klondike/"


def test_files_are_compressed_as_the_client_prefers(sqlite_client):
    codings = {
        "identity": None,
        "": None,
        "gzip;q=0": None,
        "zstd, gzip; q=0.0, deflate, brr": None,
        "*;q=0, identity": None,
        "br;q=0.5, identity": None,
        "gzip": "gzip",
        "GZIP;Q=0.8, br;q=0.5": "gzip",
        "br;q=0, *": "gzip",
        "gzip, deflate, br, zstd": "br",
        "gzip;q=0.9, br ; q=1.0": "br",
        "*": "br",
    }
    sizes, contents = {}, set()
    for accepted, coding in codings.items():
        reply = sqlite_client.get("/", headers={"Accept-Encoding": accepted})
        assert reply.headers.get("Content-Encoding") == coding, accepted
        assert reply.headers["Vary"] == "Accept-Encoding"
        sizes[coding] = reply.num_bytes_downloaded
        contents.add(reply.content)
    assert len(contents) == 1
    assert sizes["br"] < sizes["gzip"] < sizes[None] / 2


def test_a_long_board_is_compressed(client, database):
    for number in range(40):
        enter(database, f"Player {number}", 120)
    assert client.get(f"{BOARD}?limit=40").headers["Content-Encoding"] == "gzip"


def test_files_are_revalidated_by_content_and_the_api_is_never_stored(sqlite_client):
    page = sqlite_client.get("/")
    assert page.headers["Cache-Control"] == "no-cache, no-transform"
    known = {"If-None-Match": page.headers["ETag"]}
    assert sqlite_client.get("/", headers=known).status_code == 304
    assert sqlite_client.get("/klondike/", headers=known).status_code == 200
    for path in (BOARD, "/api/health", "/api/leaderboard/2060-01-01", "/nothing"):
        assert sqlite_client.get(path).headers["Cache-Control"] == "no-store"


def test_openapi_describes_each_route_and_no_reply_with_moves(sqlite_client):
    document = sqlite_client.get("/api/openapi.json").json()
    assert {path: list(methods) for path, methods in document["paths"].items()} == {
        "/api/runs": ["post", "patch", "delete"],
        "/api/leaderboard/{date}": ["get"],
        "/api/health": ["get"],
    }
    body = document["paths"]["/api/runs"]["post"]["requestBody"]["content"]["application/json"]
    assert body["schema"]["required"] == ["date", "name", "player", "moves"]
    replies = document["components"]["schemas"]
    assert set(replies) == {
        "Band",
        "Board",
        "Entry",
        "Health",
        "NameFault",
        "OwnRow",
        "Reason",
        "Refusal",
        "Removal",
        "Renaming",
        "Standing",
    }
    assert not any("moves" in schema.get("properties", {}) for schema in replies.values())


def test_only_allow_origin_may_use_the_api(connect, sqlite_url):
    client = connect(sqlite_url, Config(allow_origin="HTTPS://Cards.Example:443/play/"))
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type,winnable-player",
    }
    friend, stranger = {"Origin": "https://cards.example"}, {"Origin": "https://other.example"}
    assert client.options("/api/runs", headers=friend | asking).is_success
    assert client.options("/api/runs", headers=stranger | asking).is_client_error
    refused = client.post("/api/runs", json={}, headers=friend)
    assert refused.headers["Access-Control-Allow-Origin"] == "https://cards.example"
    assert "Access-Control-Allow-Origin" not in client.get(BOARD, headers=stranger).headers


def test_the_rate_limit_refuses_before_reading_and_lifts_each_minute(connect, sqlite_url, clock):
    client = connect(sqlite_url, Config(rate_limit=2))
    clock.now += timedelta(seconds=45)
    assert statuses(client, "192.0.2.1", "192.0.2.2", "192.0.2.3") == [422, 422, 429]
    refused = client.post("/api/runs", json=submission())
    assert (refused.json()["reason"], refused.headers["Retry-After"]) == ("rate_limited", "15")
    assert client.get(BOARD).json()["total"] == 0
    clock.now += timedelta(seconds=15)
    assert client.post("/api/runs", json=submission()).status_code == 200


def test_a_classroom_behind_one_address_fits_the_default_limit(connect, sqlite_url):
    client = connect(sqlite_url, Config())
    for number in range(100):
        client.post("/api/runs", json=submission(f"Pupil {number % 35}")).raise_for_status()
    assert client.get(BOARD).json()["total"] == 35


def test_behind_trusted_proxy_each_client_has_its_own_limit(connect, sqlite_url):
    client = connect(sqlite_url, Config(trusted_proxy=["127.0.0.1", "10.1.2.3/8"], rate_limit=1))
    assert statuses(client, "192.0.2.1", "192.0.2.2, 10.0.0.9") == [422, 422]
    assert statuses(client, "192.0.2.77, 192.0.2.1", "::ffff:192.0.2.2") == [429, 429]
    assert statuses(client, "192.0.2.9:1000", "192.0.2.9:1001") == [422, 429]
    assert statuses(client, "[2001:db8:9::1]:1000", "[2001:db8:9::1]:1001") == [422, 429]
    assert statuses(client, "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1") == [422, 429, 422]


def test_https_behind_a_trusted_proxy_is_made_strict(connect, sqlite_url, sqlite_client):
    proxied = connect(sqlite_url, Config(trusted_proxy=("127.0.0.1",)))
    secure = {"X-Forwarded-Proto": "https"}
    assert "Strict-Transport-Security" in proxied.get("/", headers=secure).headers
    assert "Strict-Transport-Security" not in proxied.get("/").headers
    assert "Strict-Transport-Security" not in sqlite_client.get("/", headers=secure).headers


def test_the_docs_state_the_headers_and_every_reason(sqlite_client):
    hosting, api = ((ROOT / "docs" / f"{name}.md").read_text("utf-8") for name in DOCS)
    headers = sqlite_client.get("/").headers
    stated = re.findall(r"^\| `([A-Z][\w-]+)` \| `([^`]+)` \|$", hosting, re.MULTILINE)
    assert len(stated) == 7
    assert [(name, headers[name]) for name, _ in stated] == stated
    assert [reason for reason in Reason if f"`{reason}`" not in api] == []
