import pytest

from desktop.saving import save_file, saving
from tests.mishaps import folder_bytes


def test_an_export_or_a_pdf_never_replaces_a_campaign(example):
    before = folder_bytes(example.path.parent)
    with pytest.raises(OSError, match="it is a campaign"):
        save_file(example.path, b"%PDF")
    assert folder_bytes(example.path.parent) == before


def test_a_write_that_breaks_off_leaves_the_earlier_file(tmp_path):
    save_file(tmp_path / "recap.md", b"First")
    save_file(tmp_path / "recap.md", b"Second")
    with pytest.raises(KeyError), saving(tmp_path / "recap.md") as file:
        file.write(b"Thi")
        raise KeyError
    assert folder_bytes(tmp_path) == {"recap.md": b"Second"}
