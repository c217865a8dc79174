import os
import subprocess
import sys

import pytest

from desktop.kit.theme import FAMILY

PROGRAM = """
from desktop.shell.application import start_qt
application = start_qt()
print(*{application.font(kind).family() for kind in ("QMenu", "QAbstractItemView", "QMessageBox")})
"""


@pytest.mark.skipif(sys.platform == "linux", reason="Linux gives menus no font of their own")
def test_menus_and_lists_have_medbays_font_on_the_real_screen():
    on_screen = {name: value for name, value in os.environ.items() if name != "QT_QPA_PLATFORM"}
    said = subprocess.check_output([sys.executable, "-c", PROGRAM], env=on_screen, text=True)
    assert said.strip() == FAMILY
