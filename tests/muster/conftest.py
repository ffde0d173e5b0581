from tests.accounts.conftest import volkov  # noqa: F401
