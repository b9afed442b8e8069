import os

import pytest


@pytest.fixture(scope="session")
def unavailable():
    """Call this when a test lacks its tool. It skips, except in CI, which must have them all."""
    return pytest.fail if os.environ.get("CI") else pytest.skip
