import pytest

from tests.server.support import ROOT, enter, submission
from winnable.leaderboard.database import Database
from winnable.server.config import Config, read_config
from winnable.site.info import SiteInfo


@pytest.fixture
def file(tmp_path):
    return tmp_path / "winnable.toml"


@pytest.fixture
def served(command, monkeypatch):
    """Gives what `winnable serve ARGUMENTS` would start a server with."""
    calls = []
    monkeypatch.setattr("winnable.server.run.run_server", calls.append)

    def serve(*arguments):
        assert command("serve", *arguments).status == 0
        return calls.pop()

    return serve


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_the_file_is_read_as_editors_save_it(file, encoding):
    text = 'name = " Cafe\u0301  Club "\naddress = "HTTPS://Club.example/cards"\n'
    text += 'notice = """\nThursdays,\nat seven.\n"""\nblocked_words = "one"\nkeep_days = 30\n'
    file.write_text("\ufeff" * encoding.endswith("be") + text, encoding, newline="\r\n")
    config = read_config(file)
    notice = "Thursdays, at seven."
    assert config.site == SiteInfo("Café Club", "https://club.example/cards/", None, notice, 30)
    assert config.blocked_words == ("one",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            'name = "A"\n\n  contcat = "b"\nport = 1',
            "line 3: 'contcat' is not a key: did you mean contact?",
        ),
        (
            'notice = """\nzzz = 1\n"""\n# zzz = 1\n"zzz" = 1',
            "line 5: 'zzz' is not a key: the keys are",
        ),
        ('port = 1\n[site]\nname = "A"', "line 2: 'site' is not a key"),
        ('blocked_words = [\n"a",\n"***",\n]\nport = 1', "line 1: blocked_words: '***' holds no"),
        ('port = 1\nkeep_days = "30"', "line 2: keep_days: Input should be a valid integer"),
        ("keep_days = 2", "greater than or equal to 3"),
        ("rate_limit = true", "valid integer"),
        ("name = 7", "name: Input should be a valid string"),
        ('name = "a\\u0000"', "control character"),
        (f'notice = "{"x" * 301}"', "1 to 300 characters"),
        ('address = "club.example"', "address: 'club.example' is not a site's address"),
        ("trusted_proxy = [1]", "must be a list of text"),
        ('database = "mysql://me:hunter2@db/runs"', "database: mysql databases are not"),
        ("port = 1\nname = Elm", "is not TOML: Invalid value (at"),
        ("#" * 70_000, "over 64 KiB"),
        ("\0\1\2", "not text"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_line(refusal, file, tmp_path, text, cause):
    file.write_text(text, "latin-1")
    for command in (["serve"], ["build", tmp_path / "site"], ["leaderboard", "list"]):
        message = refusal(*command, "--config", file)
        assert str(file) in message
        assert cause in message
        assert "hunter2" not in message


def test_a_missing_file_is_named(refusal, file):
    assert f"{file}: No such file" in refusal("serve", "--config", file)


def test_flags_win_over_variables_and_variables_over_the_file(served, file, monkeypatch):
    file.write_text(
        'host = "::1"\nport = 9\ndatabase = "sqlite:///file.db"\nrate_limit = 5\n'
        'allow_origin = ["https://a.example/x"]\ntrusted_proxy = ["10.0.0.1"]'
    )
    assert (served().host, served().port, served().database) == ("127.0.0.1", 8000, None)
    monkeypatch.setenv("WINNABLE_CONFIG", str(file))
    config = served()
    assert (config.host, config.port, config.database) == ("::1", 9, "sqlite:///file.db")
    assert (config.allow_origin, config.rate_limit) == (("https://a.example",), 5)
    monkeypatch.setenv("WINNABLE_DATABASE", "sqlite:///variable.db")
    assert served().database == "sqlite:///variable.db"
    config = served("--port=0", "--database=sqlite:///flag.db", "--trusted-proxy=::1")
    assert (config.host, config.port, config.database) == ("::1", 0, "sqlite:///flag.db")
    assert config.trusted_proxy == ("::1/128",)


@pytest.mark.parametrize(
    "words", ['"turnip, parsnip"', '["turnip;parsnip,"]', '"""\nturnip\nparsnip\n"""']
)
def test_words_in_one_string_are_each_blocked(file, words):
    file.write_text(f"blocked_words = {words}\nallow_origin = 'http://a/, http://b/'")
    assert read_config(file).blocked_words == ("turnip", "parsnip")
    assert read_config(file).allow_origin == ("http://a", "http://b")


def test_the_hosts_commands_find_the_database_in_the_file(command, file, sqlite_url):
    with Database(sqlite_url) as database:
        enter(database, "Ada", 100)
    file.write_text(f"database = '{sqlite_url}'")
    assert "Ada" in command("leaderboard", "export", "--config", file).out


def test_the_files_words_and_name_are_refused_as_names(connect, sqlite_url):
    client = connect(sqlite_url, read_config(ROOT / "recipes" / "winnable.toml"))
    for name, fault in {"Oak Streeter": "blocked", "Elm Street Cards": "reserved"}.items():
        assert client.post("/api/runs", json=submission(name)).json()["name_fault"] == fault


def test_the_docs_describe_every_key():
    doc = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert [key for key in Config.model_fields if f"`{key}`" not in doc] == []
