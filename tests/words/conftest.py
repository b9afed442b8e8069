import pytest


@pytest.fixture
def saved(tmp_path):
    """Save text (as UTF-8) or bytes exactly as given, and return the path."""

    def save(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
        return path

    return save
