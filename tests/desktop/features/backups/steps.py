from PySide6.QtWidgets import QLineEdit

from desktop.features.backups.notice import NoticeBar
from desktop.features.backups.watch import FileWatch
from tests.driving import dialog, settle


def name_file(chooser, path):
    """Types a path into a file dialog. Returns the dialog that is then in front."""
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    return dialog()


def notice(window):
    """The bar, if it shows once the window has had its next look at the file."""
    settle()
    window.findChild(FileWatch).looking.timeout.emit()
    settle()
    bar = window.findChild(NoticeBar)
    return bar if bar and bar.isVisible() else None
