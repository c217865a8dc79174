import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("size", ["911 512", "1920 1080"])
def test_every_page_and_dialog_fits_the_screen(size):
    """In a process of its own, since a screen's size is fixed when Qt starts."""
    command = [sys.executable, "-m", "tests.desktop.screens", *size.split()]
    tour = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False
    )
    *faults, count = tour.stdout.splitlines() or [tour.stderr]
    assert (faults, tour.returncode) == ([], 0), tour.stderr
    assert int(count.split()[0]) > 90
