"""The sites of earlier releases, built from this repository's history."""

import os
import subprocess
import sys
import warnings
from pathlib import Path

import pytest


def build_release(commit, scratch, folder):
    archive = subprocess.run(
        ["git", "archive", commit, "src"], cwd=Path(__file__).parents[2], capture_output=True
    )
    if archive.returncode:
        reason = f"upgrades from {commit} are untested without it: run git fetch --unshallow"
        if os.environ.get("CI"):
            pytest.fail(reason)
        warnings.warn(reason, stacklevel=1)
        pytest.skip(reason)
    subprocess.run(["tar", "-x", "-C", scratch], input=archive.stdout, check=True)
    environment = os.environ | {"PYTHONPATH": str(scratch / "src")}
    subprocess.run([sys.executable, "-m", "winnable", "build", folder], env=environment, check=True)
