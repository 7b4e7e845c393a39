from tests.library.conftest import cli, plain_environment

__all__ = ["cli", "plain_environment"]
