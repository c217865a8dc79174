"""A service answers a bad argument with a Refusal that names the cause, and changes nothing."""

import pytest

from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Injury, Load
from models.rules.star_wars import stats
from models.rules.star_wars.dice import Pool, Symbols
from models.rules.star_wars.sheet import Kind, Sheet, Talent
from models.rules.star_wars.treatment import Spends
from models.services import Campaign, Refusal, clock, editing, roster
from models.services.scum_and_villainy import activities, downtime, giving, jobs, recovery
from models.services.star_wars import checks, damage, encounter, sheets, skills, treatment
from tests.support import contents, named


class Story:
    def __init__(self, campaign):
        names = "K-3X", "Xandra Starblaze", "Doc Ives"
        self.droid, self.xandra, self.doc = (named(campaign, name).id for name in names)
        self.crew = campaign.character(self.xandra).party_id
        self.rivals = roster.add_party(campaign, Crew(name="Rivals", in_downtime=True)).id
        self.care = treatment.Treatment(self.droid, self.droid, critical=0)
        downtime.begin_downtime(campaign, self.crew)
        encounter.join(campaign, [self.droid])


BAD_ROLL = Symbols(failure=-2)

CALLS = {
    "Healing cannot be negative": lambda c, s: damage.heal(c, s.droid, wounds=-2),
    "Vicious cannot be negative": lambda c, s: damage.inflict_critical(c, s.droid, vicious=-1),
    "negative number of symbols": [
        lambda c, s: skills.roll_skill(c, skills.Task(s.droid, "Cool"), BAD_ROLL),
        lambda c, s: encounter.roll_initiative(c, s.droid, BAD_ROLL),
        lambda c, s: checks.record_roll(c, Pool(ability=1), BAD_ROLL),
    ],
    "negative number of dice": lambda c, s: checks.record_roll(c, Pool(ability=-1)),
    "spent in negative amounts": lambda c, s: treatment.treat(
        c, s.care, Symbols(triumph=1), Spends(triumph_wounds=-3)
    ),
    "no ranks to edit": lambda c, s: sheets.change_skill(c, s.droid, "Cool", ranks=2),
    "0 to 6 segments": [
        lambda c, s: recovery.set_healing_clock(c, s.xandra, -1),
        lambda c, s: recovery.set_healing_clock(c, s.xandra, 7),
    ],
    "1 to 99 segments": lambda c, s: activities.work_on_project(c, s.doc, "Lab", "Rig", size=0),
    "cannot be negative": lambda c, s: downtime.activity_payment(c, s.doc, extra_cred=-1),
    "Doc Ives is not one of Rivals": [
        lambda c, s: downtime.end_downtime(c, s.rivals, skipped_vice=[s.doc]),
        lambda c, s: jobs.start_job(c, s.rivals, loads={s.doc: Load.HEAVY}),
    ],
    "no such thing to give": [
        lambda c, s: giving.give_item(c, s.doc, s.xandra, "abilities", 0),
        lambda c, s: giving.give_item(c, s.doc, s.xandra, "gear", 0),
    ],
    "no such character": [
        lambda c, s: roster.delete_characters(c, [s.doc, "nobody"]),
    ],
    "not day 0, hour 8": lambda c, s: clock.set_time(c, 0, 8),
    "not day 3, hour 24": lambda c, s: clock.set_time(c, 3, 24),
    r"Expected `int`, got `str` - at `\$.wounds`": lambda c, s: editing.edit_character(
        c, s.droid, wounds="4"
    ),
}


@pytest.mark.parametrize(
    ("cause", "call"),
    [
        (cause, call)
        for cause, calls in CALLS.items()
        for call in (calls if isinstance(calls, list) else [calls])
    ],
)
def test_it_is_refused(example, cause, call):
    story = Story(example)
    before = contents(example)
    with pytest.raises(Refusal, match=cause):
        call(example, story)
    assert contents(example) == before


def test_an_id_given_twice_is_deleted_once(example):
    roster.delete_characters(example, [named(example, "K-3X").id] * 2)
    assert example.undo_name == "Delete K-3X"


def test_lists_and_plain_words_are_held_as_the_file_holds_them(example):
    loose = Sheet(name="Thugs", kind="minion", count=3, wound_threshold=5, talents=[Talent("Grit")])
    thugs = roster.add_character(example, loose)
    assert (thugs.kind is Kind.MINION, stats.wound_threshold(thugs)) == (True, 15)
    editing.edit_character(example, thugs.id, kind="rival", talents=[Talent("Durable")])
    editing.edit_character(example, named(example, "Doc Ives").id, harm=[Injury(1)])
    crew = roster.add_party(example, Crew(name="New", modules=["Brig"]))
    assert example.character(thugs.id).kind is Kind.RIVAL
    with Campaign.open(example.path) as reopened:
        assert (reopened.characters(), reopened.party(crew.id)) == (example.characters(), crew)
