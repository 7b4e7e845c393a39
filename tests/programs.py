"""Programs that CI installs. Elsewhere, a test that lacks one is skipped."""

import os
import shutil

import pytest


def give_up(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def find_program(name):
    path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    return shutil.which(name, path=path) or give_up(f"{name} is not installed")
