import logging

import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture(autouse=True)
def logging_left_on():
    """A command that uses Dask silences its process's logging, and here that process goes on."""
    yield
    logging.disable(logging.NOTSET)
