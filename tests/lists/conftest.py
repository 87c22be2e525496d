import pytest


@pytest.fixture
def file_of(tmp_path):
    """Writes text, bytes or a workbook to a file whose name says nothing of what it is."""

    def file_of(content):
        path = tmp_path / "lista"
        if isinstance(content, str | bytes):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        else:
            content.save(path)
        return path

    return file_of
