"""scripts/serve on a Python without ensurepip, as Debian's is without python3-venv."""

import ensurepip
import os
import runpy
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.server.support import ROOT


@pytest.fixture
def make_venv(tmp_path, monkeypatch):
    """Takes the script of a stand-in for apt-get, and gives the new environment's Python."""
    (tmp_path / "ensurepip.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    make = runpy.run_path(ROOT / "scripts" / "bootstrap.py")["make_venv"]
    python = tmp_path / "venv" / "bin" / "python"
    make.__globals__.update(VENV=tmp_path / "venv", PYTHON=python)

    def run(apt_get):
        (tmp_path / "apt-get").write_text(f"#!/bin/sh\n{apt_get}")
        (tmp_path / "apt-get").chmod(0o755)
        make()
        return python

    return run


def test_pip_comes_from_debians_wheel(make_venv, program, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_COMPILE", "false")
    wheels = sysconfig.get_config_var("WHEEL_PKG_DIR") or Path(ensurepip.__file__).parent
    package = tmp_path / "package"
    (package / "DEBIAN").mkdir(parents=True)
    (package / "DEBIAN" / "control").write_text("Package: a\nVersion: 1\nArchitecture: all\n")
    shutil.copy(next(Path(wheels).rglob("pip-*.whl")), package)
    python = make_venv(f"{program('dpkg-deb')} -Znone --nocheck --build {package} pip.deb")
    assert subprocess.run([python, "-c", "import pip"]).returncode == 0


def test_otherwise_the_package_to_install_is_named(make_venv):
    with pytest.raises(SystemExit, match="install python3-venv"):
        make_venv("exit 100")
