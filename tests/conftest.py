import os
import shutil
import signal
import socket

import pytest

from project import Project

# A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "root")


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One ledger for a whole module, so that many cases cost one run."""
    return Project(tmp_path_factory.mktemp("shared") / "root")


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="session")
def program():
    """Finds a program that pip cannot install. Without it a test is skipped, unless CI requires it."""

    def find(*names):
        if found := next(filter(None, map(shutil.which, names)), None):
            return found
        message = f"{names[0]} is not on the PATH"
        return pytest.fail(message) if os.environ.get("CLAIMBOOK_REQUIRE_PROGRAMS") else pytest.skip(message)

    return find
