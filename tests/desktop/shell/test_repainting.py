from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion

from models.services.star_wars import damage
from tests.driving import go_to, settle
from tests.support import named


class Painted(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.region = QRegion()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.region |= event.region()
        return False


def test_a_point_of_strain_repaints_no_other_character_s_card(window, example):
    go_to(window, "Night Heron")
    board, hurt = window.page_area.page.board, named(example, "Tessa Rook")
    painted = Painted(board.viewport())
    damage.inflict_strain(example, hurt.id, 1)
    settle()
    cards = {
        each.name: board.visualRect(board.members.index(board.members.ids.index(each.id)))
        for each in example.listings(hurt.party_id)
    }
    assert [name for name, card in cards.items() if painted.region.intersects(card)] == [hurt.name]
