from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.server.support import DAY, EVE, NOON, as_player, enter, submission, whole_board
from winnable.leaderboard.entries import records
from winnable.leaderboard.errors import BadNameError
from winnable.leaderboard.names import clean_name
from winnable.leaderboard.word_filter import WordFilter

CLUB = WordFilter("Elm Street Cards", ["Mr Pratt", "*bum*", "дурак", "*笨蛋*"])


def fault_of(typed, words=CLUB):
    try:
        words.check(clean_name(typed))
    except BadNameError as error:
        return error.fault
    return None


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  Ada \u00a0 King\u3000", "Ada King"),
        ("Ada\tKing\r\n", "Ada King"),
        ("Zoe\u0308", "Zoë"),
        ("e\u0301" * 24, "é" * 24),
        ("Eve\u200b", "Eve"),
        ("\ufeffE\u00adv\u2060e\u200d\ufe0f", "Eve"),
        ("\u202aEve\u202c \u200e\u3164", "Eve"),
    ],
    ids=ascii,
)
def test_a_pasted_name_is_cleaned(typed, stored):
    assert clean_name(typed) == stored


def test_names_in_any_script_keep_their_spelling():
    wales = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
    names = ["🂡" * 24, "نیک\u200cبخت", "שרה", "अनुष्का", "👩\u200d🚀", "❤\ufe0f", wales]
    names.append("1\ufe0f\u20e3 #\ufe0f\u20e3")
    assert list(map(clean_name, names)) == names


@given(st.text(st.sampled_from("ae é\u0301\u200b\u200d\ufe0f\u3164\t❤") | st.characters()))
def test_a_clean_name_stays_as_it_is(typed):
    if fault_of(typed) is None:
        assert clean_name(clean_name(typed)) == clean_name(typed)


REFUSED = {
    "empty": ["", "   ", *"\u3164\u2800\u200d\u0301\u2065\ufff0\U000e0fff\U0001d159"],
    "too_long": ["x" * 25, "e" + "\u0301" * 5000],
    "control": [f"a{character}b" for character in "\0\x1b\x7f\ud800\u202e"],
    "reserved": [
        *["Admin", "ADMIN 2", "4dm1n", "\u0410dmin", "a.d.m.i.n", "SiteAdmin", "Bo (moderator)"],
        *["The Host", "host1", "Winnable Team", "elm street cards", "ElmStreetCards staff"],
        *["Ad\u200bmin", "\uff21dmin", "Ädmin"],
    ],
    "blocked": [
        *["fuck you", "xXfuckerXx", "F U C K", "f*ck", "fuuuuck", "sh1t", "Shit!", "BigShit"],
        *["a$$hole", "Kill Yourself", "killyourself", "🖕🏽", "KKK"],
        *["mr. pratt", "MrPratt", "Bumble", "Ты ДУРАК", "大笨蛋"],
    ],
}


@pytest.mark.parametrize("fault", REFUSED)
def test_refused_names(fault):
    assert [name for name in REFUSED[fault] if fault_of(name) != fault] == []


def test_ordinary_names_pass():
    names = """Scunthorpe, Yamashita, Dick Van Dyke, Sana Butt, Hancock, Cummings, Kike, Nazli,
    Shital, Shi Ting, Phúc, Titiporn, Niger, Penistone, Therapist, Badminton Bo, Jens Høst, Ghost,
    Modesty, Staffan, Team Ada, Elm, Elm Street Bo, Pratt, K. K., Cassandra, Fagin, Наташа, 1337"""
    assert [name for name in names.split(",") if fault_of(name)] == []


def test_the_hosts_words_hold_only_on_their_site():
    assert [fault_of(name, WordFilter()) for name in ("Bumble", "Elm Street Cards")] == [None] * 2


def test_a_refused_name_is_not_stored_and_the_reply_says_why(sqlite_client):
    reply = sqlite_client.post("/api/runs", json=submission("Admin"))
    assert (reply.status_code, reply.json()) == (
        422,
        {
            "reason": "bad_name",
            "detail": "the name could be taken for this site's host",
            "name_fault": "reserved",
        },
    )
    assert sqlite_client.post("/api/runs", json=submission("Eve\u200b")).json()["name"] == "Eve"
    assert [entry["name"] for entry in whole_board(sqlite_client)] == ["Eve"]


def test_a_new_name_reaches_only_the_players_rows_on_open_boards(client, database, clock):
    def rename(name):
        return client.patch("/api/runs", json={"name": name}, headers=as_player("Ada")).json()

    for name, day in [("Ada", EVE), ("Ada", DAY), ("Bo", DAY)]:
        enter(database, name, 100, day)
    clock.now = NOON + timedelta(1, microseconds=-1)
    assert rename("Bea") == {"renamed": 2}
    clock.now = NOON + timedelta(1)
    assert rename(" Cy\u200b") == {"renamed": 1}
    assert rename("Club Admin")["name_fault"] == "reserved"
    assert rename(7)["reason"] == "bad_request"
    assert [record.name for record in records(database, None)] == ["Bea", "Cy", "Bo"]
