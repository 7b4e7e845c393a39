import codecs
import json
import socket
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.server.support import DAY, submission, whole_board, winning_line
from winnable.daily.published import DailyList
from winnable.leaderboard import days, limits
from winnable.leaderboard.errors import Reason

JSON = {"Content-Type": "application/json"}


def outcome(reply):
    return reply.status_code, reply.json().get("reason")


def post(client, **changes):
    return client.post("/api/runs", content=json.dumps(submission(**changes)), headers=JSON)


def test_bad_lines_are_refused_with_the_move_at_fault(sqlite_client):
    line = winning_line()
    illegal = post(sqlite_client, moves=[*line[:7], "11", *line[7:]])
    assert illegal.status_code == 422
    assert illegal.json() == {
        "reason": "illegal_move",
        "detail": "move 8 (11) is illegal: a card cannot move to its own column",
        "move": 8,
    }
    unreadable = post(sqlite_client, moves=["d", "d d"])
    assert (*outcome(unreadable), unreadable.json()["move"]) == (422, "unreadable_move", 2)
    assert post(sqlite_client, moves=[*line, "d"]).json()["move"] == len(line) + 1
    unfinished = post(sqlite_client, moves=line[:-1])
    assert outcome(unfinished) == (422, "unfinished")
    assert "51 of 52" in unfinished.json()["detail"]
    assert outcome(post(sqlite_client, moves=[])) == (422, "unfinished")
    assert outcome(post(sqlite_client, date="2026-03-09")) == (422, "illegal_move")
    assert whole_board(sqlite_client) == []


def test_a_date_is_open_from_its_first_midnight_to_a_day_after_its_last(sqlite_client, clock):
    for moment, sent, read in [
        ((9, 9, 59, 59), (422, "future_date"), (404, "future_date")),
        ((9, 10, 0, 0), (200, None), (200, None)),
        ((12, 11, 59, 59), (200, None), (200, None)),
        ((12, 12, 0, 0), (422, "closed_date"), (200, None)),
    ]:
        clock.now = datetime(2026, 3, *moment, tzinfo=UTC)
        assert outcome(post(sqlite_client)) == sent
        assert outcome(sqlite_client.get(f"/api/leaderboard/{DAY}")) == read


def test_dates_without_a_board(sqlite_client):
    for text in ("2024-12-31", "0001-01-01", "9999-12-31"):
        assert outcome(post(sqlite_client, date=text)) == (422, "unlisted_date")
        assert outcome(sqlite_client.get(f"/api/leaderboard/{text}")) == (404, "unlisted_date")
    for text in ("soon", "20260310", "2026-02-30", "2026-W11-2", "٢٠٢٦-03-10"):
        assert outcome(post(sqlite_client, date=text)) == (422, "bad_date")
        assert outcome(sqlite_client.get(f"/api/leaderboard/{text}")) == (422, "bad_date")


def test_a_listed_day_that_has_no_board(sqlite_client, monkeypatch):
    monkeypatch.setattr(days, "published", lambda: DailyList("1-1"))
    reply = post(sqlite_client, date="2025-01-02")
    assert outcome(reply) == (422, "unlisted_date")
    assert "has no board" in reply.json()["detail"]


def test_bad_fields_are_named_without_repeating_the_secret(sqlite_client):
    assert outcome(post(sqlite_client, name="a\u202eb")) == (422, "bad_name")
    for field, value in [("player", "tiny"), ("player", "two words"), ("moves", "d"), ("date", 1)]:
        reply = post(sqlite_client, **{field: value})
        assert outcome(reply) == (422, "bad_request")
        assert reply.json()["detail"].startswith(field)
        assert "tiny" not in reply.text
    as_text = sqlite_client.post("/api/runs", content=json.dumps(submission()))
    assert outcome(as_text) == (422, "bad_request")
    for query in ("limit=0", "limit=101", "limit=x", "after=1", f"after=1-{'9' * 19}"):
        assert outcome(sqlite_client.get(f"/api/leaderboard/{DAY}?{query}")) == (422, "bad_request")


def test_a_body_saved_by_an_editor_is_read(sqlite_client):
    text = json.dumps(submission(), indent=4).replace("\n", "\r\n")
    headers = {"Content-Type": "Application/JSON; charset=utf-8"}
    body = codecs.BOM_UTF8 + text.encode()
    assert sqlite_client.post("/api/runs", content=body, headers=headers).status_code == 200


def test_the_limit_on_moves_comes_before_the_replay(sqlite_client):
    assert outcome(post(sqlite_client, moves=["d"] * 2000)) == (422, "unfinished")
    assert outcome(post(sqlite_client, moves=["11"] * 2001)) == (413, "too_large")


def test_the_limit_on_size_holds_with_and_without_a_declared_length(sqlite_client):
    body = json.dumps(submission()).encode().ljust(limits.MAX_BODY_BYTES)
    for content, expected in [
        (body, (200, None)),
        (body + b" ", (413, "too_large")),
        (iter([body, b" "]), (413, "too_large")),
    ]:
        assert outcome(sqlite_client.post("/api/runs", content=content, headers=JSON)) == expected


@pytest.mark.parametrize(("length", "status"), [(10**9, b"413"), (100, b"408")])
def test_a_body_that_never_comes_is_not_waited_for(sqlite_client, monkeypatch, length, status):
    monkeypatch.setattr(limits, "MAX_BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", sqlite_client.base_url.port), 60) as connection:
        connection.sendall(
            b"POST /api/runs HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\n"
            b"Content-Length: %d\r\n\r\n" % length
        )
        assert connection.recv(100).split()[1] == status


ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=30)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(ANY_TEXT, inner, max_size=4),
    max_leaves=6,
)
CHANGES = st.one_of(
    st.dictionaries(st.sampled_from(["date", "name", "player", "moves"]), ANY_JSON, min_size=1),
    st.fixed_dictionaries({"name": ANY_TEXT}),
    st.fixed_dictionaries({"date": st.dates().map(str)}),
    st.fixed_dictionaries({"moves": st.lists(st.text("dwfh1237 \0", max_size=3))}),
)


def test_generated_bodies_never_cause_a_server_error(client):
    valid = json.dumps(submission()).encode()

    def check(body):
        reply = client.post("/api/runs", content=body, headers=JSON)
        assert reply.status_code in (200, 413, 422)
        assert reply.is_success or Reason(reply.json()["reason"])

    @given(CHANGES, st.binary(max_size=8), st.integers(0, 110), ANY_JSON)
    def check_generated(changes, noise, place, anything):
        check(json.dumps(submission() | changes))
        check(valid[:place] + noise + valid[place + 1 :])
        check(json.dumps(anything))

    check_generated()
    for body in (b"", b"[" * 30_000, b"1" * 30_000, b"\xff\xfe", valid[:-9], valid + valid):
        check(body)
    assert client.get("/api/health").json() == {"status": "ok"}


def test_generated_reads_never_cause_a_server_error(client):
    @given(
        st.just(str(DAY)) | st.dates().map(str) | st.text("0123-x%", min_size=1),
        st.from_regex(r"[0-9]{1,5}-[0-9]{1,20}", fullmatch=True) | st.text(max_size=5),
        st.integers(-1, 102),
    )
    def check(day, after, limit):
        reply = client.get(f"/api/leaderboard/{day}", params={"after": after, "limit": limit})
        assert reply.status_code in (200, 404, 422)

    check()
    assert client.get(f"/api/leaderboard/{DAY}?after=9999-{'9' * 18}").json()["entries"] == []
