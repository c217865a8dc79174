"""Working the window as a GM does: by the words on its menus, cards and buttons."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QMainWindow, QMenu, QWidget

LEFT = Qt.MouseButton.LeftButton


def settle():
    """Lets Qt lay out, paint and delete what it has been asked to."""
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QCoreApplication.processEvents()


def close_everything():
    while front := QApplication.activeModalWidget():
        front.close()
    QApplication.closeAllWindows()
    # The offscreen clipboard outlives Python, and would crash the exit to free what was copied.
    QApplication.clipboard().clear()
    settle()


def fit_laptop(window):
    """Qt's offscreen display is small, so the window opens maximised there."""
    window.showNormal()
    settle()
    window.resize(1366, 730)
    settle()
    assert window.size().toTuple() == (1366, 730)


def plain(text):
    return text.split("\t")[0].replace("&&", "\0").replace("&", "").replace("\0", "&").strip(" …")


def dialog():
    """The dialog in front, or None."""
    settle()
    return QApplication.activeModalWidget()


def find_button(parent, text):
    settle()
    buttons = [b for b in parent.findChildren(QAbstractButton) if b.isVisibleTo(parent)]
    found = [b for b in buttons if text in (plain(b.text()), b.accessibleName())]
    assert found, f"no {text!r} among {[b.text() for b in buttons]}"
    return found[0]


def click(parent, text):
    """Clicks a button or tick box. Returns the dialog that is then in front."""
    target = find_button(parent, text)
    assert target.isEnabled(), f"{text!r} is disabled"
    # A tick box takes clicks only on its mark and its words.
    QTest.mouseClick(target, LEFT, pos=QPoint(8, target.height() // 2))
    return dialog()


def field(parent, name):
    """The visible input with this accessible name."""
    settle()
    widgets = [w for w in parent.findChildren(QWidget) if w.isVisibleTo(parent)]
    found = [w for w in widgets if w.accessibleName() == name]
    assert found, f"no {name!r} among {sorted({w.accessibleName() for w in widgets})}"
    return found[0]


def type_into(widget, text, *, enter=False):
    widget.setFocus()
    QTest.keyClick(widget, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(widget, Qt.Key.Key_Backspace)
    QTest.keyClicks(widget, str(text))
    if enter:
        QTest.keyClick(widget, Qt.Key.Key_Return)
    settle()


def pick(combo, start):
    """Chooses the first item that starts so."""
    texts = [combo.itemText(row) for row in range(combo.count())]
    rows = [row for row, text in enumerate(texts) if text.startswith(start)]
    assert rows, f"no {start!r} among {texts}"
    combo.setCurrentIndex(rows[0])
    combo.activated.emit(rows[0])
    combo.textActivated.emit(texts[rows[0]])
    settle()


def menu_action(menu, *path):
    """Follows a path from a menu bar or menu. The last step may be the start of a longer text."""
    for text in path:
        if hasattr(menu, "aboutToShow"):
            menu.aboutToShow.emit()
        texts = {plain(action.text()): action for action in menu.actions()}
        action = texts.get(text) or next((a for t, a in texts.items() if t.startswith(text)), None)
        assert action, f"no {text!r} among {list(texts)}"
        menu = next(
            (each for each in menu.window().findChildren(QMenu) if each.menuAction() is action),
            None,
        )
    return action


def choose(window, *path):
    """Runs a command of the menu bar. Returns the dialog that is then in front."""
    action = menu_action(window.menuBar(), *path)
    assert action.isEnabled(), f"{path} is disabled"
    action.trigger()
    return dialog()


def tree_index(window, name):
    rows = window.roster.tree.rows
    flags = Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchRecursive
    return rows.match(rows.index(0, 0), Qt.ItemDataRole.DisplayRole, name, 1, flags)[0]


def go_to(window, name):
    """Clicks a party or a character in the tree."""
    tree = window.roster.tree
    index = tree_index(window, name)
    tree.scrollTo(index)
    settle()
    QTest.mouseClick(tree.viewport(), LEFT, pos=tree.visualRect(index).center())
    settle()


def click_card(window, name, caption):
    """Clicks a button on a character's card. Returns the dialog that is then in front."""
    if window.desk.sheet_id:
        window.desk.show_party(window.desk.party_id)
    go_to(window, name)
    window.page_area.page.show_tab("Board")
    board = window.page_area.page.board
    index = board.members.index(board.members.ids.index(window.desk.selection[0]))
    board.scrollTo(index)
    settle()
    buttons = {c.caption: rect for rect, c in board.cards.buttons(board.visualRect(index), index)}
    QTest.mouseClick(board.viewport(), LEFT, pos=buttons[caption].center().toPoint())
    return dialog()


def open_sheet(window, name, tab=""):
    """Returns the widget of the sheet's tab."""
    go_to(window, name)
    choose(window, "Character", "Open sheet")
    window.page_area.page.show_tab(tab)
    settle()
    return window.page_area.page.content


def press(key, modifier=Qt.KeyboardModifier.NoModifier):
    """Sends a key to whatever has the focus. Returns the dialog that is then in front."""
    windows = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    front = dialog() or next(each for each in windows if each.isVisible())
    front.activateWindow()  # with no window manager, nothing does this after a dialog
    settle()
    QTest.keyClick(front.focusWidget() or front, key, modifier)
    return dialog()


def save_as(file_dialog, path):
    """Answers a file dialog, for opening too. Returns the dialog that is then in front."""
    file_dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    file_dialog.accept()
    return dialog()
