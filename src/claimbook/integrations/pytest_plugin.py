"""The entry point that every pytest run loads, whatever its project and its version of pytest."""

import pytest

OLDEST_PYTEST = 7

if int(pytest.__version__.partition(".")[0]) >= OLDEST_PYTEST:
    pytest_plugins = ["claimbook.integrations.pytest_items"]
