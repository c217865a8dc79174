from contextlib import suppress
from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QRegion

from desktop.kit import theme
from desktop.kit.painting.pictures import Pictures
from models.rules.scum_and_villainy.recovery import can_patch
from models.services import Refusal, clock, editing, hand_outs, journal
from models.services.scum_and_villainy import harm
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


def pictures(window):
    settle()
    return [each.viewport().grab().toImage() for each in (board_of(window), window.journal.view)]


def board_of(window):
    return window.page_area.page.board


@pytest.mark.parametrize("party", ["Night Heron", "Second Wind"])
def test_kept_pictures_show_what_painting_afresh_shows(window, example, monkeypatch, party):
    go_to(window, party)
    dice = Random(4)
    ids = [each.id for each in example.listings(window.desk.party_id)]

    def hurt(who):
        if example.listing(who).game == "star-wars":
            damage.inflict_wounds(example, who, dice.randint(1, 6))
        elif example.character(who).in_play:
            harm.take_harm(example, who, 1, "Bruised")

    steps = [
        hurt,
        hurt,
        lambda who: editing.edit_character(example, who, name=f"Someone {dice.randint(1, 9)}"),
        lambda who: editing.edit_character(example, who, dead=dice.random() < 0.5),
        lambda who: hand_outs.hand_out(example, [who]),
        lambda who: window.desk.select([who]),
        lambda who: journal.add_note(example, "Long enough to wrap. " * dice.choice([1, 3, 60])),
        lambda who: clock.pass_time(example, 9),
        lambda who: theme.choose(dice.choice(["light", "dark"])),
        lambda who: example.undo(),
    ]
    try:
        for step in dice.sample(steps * 3, len(steps) * 3):
            with suppress(Refusal):
                step(dice.choice(ids))
            kept = pictures(window)
            with monkeypatch.context() as patch:
                patch.setattr(Pictures, "of", lambda self, thing, shows, make: make())
                assert kept == pictures(window)
    finally:
        theme.choose("system")


def test_a_card_s_buttons_follow_a_crewmate(window, example):
    go_to(window, "Second Wind")
    board, crew = board_of(window), example.members(window.desk.party_id)
    [doctor] = filter(can_patch, crew)
    patient = next(each for each in crew if each.harm and each is not doctor)
    index = board.members.index(board.members.ids.index(patient.id))

    def captions():
        settle()
        return [each.caption for _, each in board.cards.buttons(board.visualRect(index), index)]

    assert "Patch" in captions()
    painted = Painted(board.viewport())
    editing.edit_character(example, doctor.id, dead=True)
    assert "Patch" not in captions()
    assert painted.region.intersects(board.visualRect(index))
