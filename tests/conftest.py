import logging

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

# The same examples on every run, and no clock: a busy machine must not fail a test.
settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("repeatable"), derandomize=False, max_examples=5000
)
settings.load_profile("repeatable")
# Hypothesis also draws the literals of whichever modules a process happens to have imported, so its
# examples would depend on the tests that ran before. It has no setting for that.
assert providers._get_local_constants
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture(autouse=True)
def logging_left_on():
    """A command that uses Dask silences its process's logging, and here that process goes on."""
    yield
    logging.disable(logging.NOTSET)
