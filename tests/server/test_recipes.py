"""The files in recipes/, under the real programs, with only their paths and ports moved."""

import os
import re
import shlex
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.server.support import DAY, ROOT, as_player, daemon, enter, free_port, submission
from winnable.leaderboard.database import Database
from winnable.server.config import read_config

RECIPES = ROOT / "recipes"


def moved(name, places):
    text = (RECIPES / name).read_text()
    for place, new in places.items():
        assert place in text
        text = text.replace(place, str(new))
    return text


@pytest.fixture
def launcher(tmp_path):
    file = tmp_path / "winnable"
    file.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m winnable "$@"\n')
    file.chmod(0o755)
    return {"/opt/winnable/current/bin/winnable": file}


def test_systemd_finds_no_fault_in_the_units_and_rates_them_safe(program, launcher, tmp_path):
    services = [tmp_path / name for name in ("winnable.service", "winnable-backup.service")]
    timer = tmp_path / "winnable-backup.timer"
    timer.write_text(moved(timer.name, {}))
    (tmp_path / "winnable.slice").write_text(moved("winnable.slice", {}))
    for service in services:
        service.write_text(moved(service.name, launcher))
        Path(f"{service}.d").mkdir()
        Path(f"{service}.d/10-sandbox.conf").write_text(moved("sandbox.conf", {}))
    for question in (
        ["verify", timer, tmp_path / "winnable.slice"],
        ["security", "--offline=true", "--threshold=20"],
    ):
        done = subprocess.run(
            [program("systemd-analyze"), *question, *services], capture_output=True
        )
        assert (done.returncode, done.stderr) == (0, b"")


def test_one_file_says_which_addresses_both_services_may_reach():
    assert [file.name for file in RECIPES.iterdir() if "IPAddress" in file.read_text()] == [
        "winnable.slice"
    ]
    assert "Slice=winnable.slice" in moved("sandbox.conf", {})


def test_a_clone_with_windows_line_ends_keeps_its_scripts_runnable(tmp_path):
    checkout = f"git -c core.autocrlf=true checkout-index --prefix={tmp_path}/ scripts/serve"
    subprocess.run([*checkout.split(), "recipes/install"], cwd=ROOT, check=True)
    assert [b"\r" in file.read_bytes() for file in tmp_path.glob("*/*")] == [False, False]


def test_the_nightly_backup_keeps_two_weeks(launcher, tmp_path):
    config, backups = tmp_path / "winnable.toml", tmp_path / "backups"
    config.write_text(moved("winnable.toml", {"/var/lib/winnable": tmp_path}))
    with Database(read_config(config).database) as database:
        enter(database, "Ada", 100)
    backups.mkdir()
    for name, age in {"kept.sqlite3": 13, "old.sqlite3": 14}.items():
        (backups / name).touch()
        os.utime(backups / name, (0, config.stat().st_mtime - age * 86_400 - 60))
    unit = moved("winnable-backup.service", launcher | {"/var/backups/winnable": backups})
    for line in re.findall(r"(?m)^ExecStart=(.*)", unit):
        command = shlex.split(line.replace("$$", "$").replace("%%", "%"))
        subprocess.run(command, env=os.environ | {"WINNABLE_CONFIG": str(config)}, check=True)
    new, kept = sorted(backups.iterdir())
    assert (kept.name, b"Ada" in new.read_bytes()) == ("kept.sqlite3", True)


@pytest.mark.parametrize("path", ["/", "/cards/"])
def test_nginx_serves_the_site_over_tls(program, connect, sqlite_url, tmp_path, path):
    config = read_config(RECIPES / "winnable.toml").with_options(rate_limit=3)
    plain, secure = free_port(), free_port()
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    request += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run([program("openssl"), *request.split()], cwd=tmp_path, capture_output=True)
    folders = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    places = {
        "127.0.0.1:8000": f"127.0.0.1:{connect(sqlite_url, config).base_url.port}",
        "listen 80;\n        listen [::]:80": f"listen 127.0.0.1:{plain}",
        "listen 443 ssl http2;\n        listen [::]:443": f"listen 127.0.0.1:{secure}",
        "location / {\n            proxy": f"location {path} {{ proxy",
        "http {": "http {" + "".join(f"{name}_temp_path {tmp_path / name};" for name in folders),
        **dict.fromkeys(("/etc/letsencrypt/live/cards.example.org", "/var/log/nginx"), tmp_path),
        "/run/": f"{tmp_path}/",
    }
    (tmp_path / "nginx.conf").write_text(moved("nginx.conf", places))
    nginx = [program("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf", "-g", "daemon off;"]
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    address = f"https://127.0.0.1:{secure}{path}"
    with (
        daemon(nginx, secure),
        httpx.Client(base_url=address, verify=trust, trust_env=False) as client,
    ):
        onward = client.get(f"http://127.0.0.1:{plain}/klondike/?deal=7").headers["Location"]
        assert onward == "https://cards.example.org/klondike/?deal=7"
        page = client.get("klondike?deal=7", follow_redirects=True)
        assert (page.status_code, page.url) == (200, f"{address}klondike/?deal=7")
        assert "Strict-Transport-Security" in page.headers

        assert client.post("api/runs", json=submission()).json()["rank"] == 1
        assert client.get(f"api/leaderboard/{DAY}", headers=as_player("Ada")).json()["you"]
        assert client.delete("api/runs", headers=as_player("Ada")).json() == {"removed": 1}
        assert client.post("api/runs", json="x" * 40_000).json()["reason"] == "too_large"
        forged = {"X-Forwarded-For": "192.0.2.1"}
        assert client.post("api/runs", json={}, headers=forged).status_code == 429
    assert (tmp_path / "error.log").read_text() == ""
