import subprocess
import sys

import pytest

from desktop.kit.saving import save_file, saving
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


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("size", [3_000, 70_000], ids=["buffered", "at once"])
def test_a_disk_that_fills_midway_leaves_the_earlier_file(tmp_path, size):
    import resource

    (path := tmp_path / "recap.md").write_bytes(b"First")
    program = f"from desktop.kit.saving import *; save_file(Path({str(path)!r}), bytes({size}))"
    done = subprocess.run(
        [sys.executable, "-B", "-c", program],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2_000, 2_000)),
        capture_output=True,
        text=True,
    )
    assert f"OSError: Could not write {path}: File too large." in done.stderr
    assert folder_bytes(tmp_path) == {"recap.md": b"First"}
