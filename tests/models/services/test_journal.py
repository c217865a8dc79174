import pytest

from models.rules.game_time import GameTime
from models.services import Refusal, clock, journal
from models.services.star_wars import damage
from tests.support import named


def texts(entries):
    return [entry.text for entry in entries]


def test_the_journal_filters_by_character_and_by_text_taken_literally(example):
    droid = named(example, "K-3X").id
    damage.inflict_strain(example, droid, 2)
    journal.add_note(example, "ÉMILE wants 100% of it")
    assert texts(example.journal(about=droid, limit=1)) == ["K-3X suffers 2 strain (5 of 12)."]
    assert texts(example.journal(text="émile")) == ["ÉMILE wants 100% of it"]
    assert texts(example.journal(text="%")) == ["ÉMILE wants 100% of it"]


def test_only_notes_can_be_edited_and_undo_restores_them(campaign):
    journal.add_note(campaign, "First")
    clock.pass_time(campaign, 1)
    line, note = campaign.journal()
    with pytest.raises(Refusal, match="own notes"):
        journal.edit_note(campaign, line.id, "Changed")
    journal.edit_note(campaign, note.id, "Second")
    assert campaign.journal()[1].text == "Second"
    journal.edit_note(campaign, note.id, "")
    assert campaign.journal() == [line]
    campaign.undo()
    campaign.undo()
    assert campaign.journal() == [line, note]


def test_the_recap_holds_one_game_session_and_keeps_text_as_text(campaign):
    journal.add_note(campaign, "Last week")
    clock.begin_game_session(campaign)
    clock.pass_time(campaign, 2)
    journal.add_note(campaign, "<b>Zoë</b> *ran*")
    assert journal.recap_markdown(campaign, 2, notes=True) == (
        "# test: game session 2\n\n## Day 1, 08:00\n\n- Game session 2 begins.\n\n"
        "## Day 1, 10:00\n\n- Time passes: 2 hours.\n- **GM:** \\<b\\>Zoë\\</b\\> \\*ran\\*\n"
    )
    assert "Zoë" not in journal.recap_markdown(campaign, 2)


@pytest.mark.parametrize(
    ("hour", "nights", "morning"),
    [(8, 1, (2, 8)), (23, 1, (2, 8)), (0, 1, (1, 8)), (7, 1, (1, 15)), (3, 2, (2, 8))],
)
def test_when_a_rest_ends(campaign, hour, nights, morning):
    clock.set_time(campaign, 1, hour)
    clock.rest(campaign, nights)
    assert campaign.now == GameTime(*morning, encounter=1 + nights)
