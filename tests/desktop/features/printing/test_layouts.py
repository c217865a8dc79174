import pytest
from msgspec.structs import replace

from desktop.features.printing import layouts
from desktop.games import pages_for
from desktop.kit.paper.context import Context, Include
from desktop.kit.paper.sizes import Paper
from models.rules.games import GAMES
from models.rules.star_wars.sheet import Sheet, Skill, Weapon
from models.rules.star_wars.state import HouseRules, State
from models.services import Refusal, clock, journal, roster
from models.services.planning import plan_recovery
from models.services.star_wars import damage
from tests.support import named


@pytest.mark.parametrize("name", ["Grosk", "Juno Marrow"])
def test_the_overview_has_six_or_more_to_a_page(printed, example, name):
    sheet = named(example, name)
    party = roster.add_party(example, GAMES[sheet.game].party(name="Crowd"))
    crowd = [replace(sheet, name=f"Member{n}x") for n in range(14)]
    pdf = printed(example, *roster.add_characters(example, crowd, party.id), layout="party")
    on_each = [page.count("Member") for page in pdf.pages]
    assert sum(on_each) == 14
    assert min(on_each[:-1]) >= 6
    assert "CROWD, CONTINUED" in pdf.pages[1]
    pdf.verify()


@pytest.mark.parametrize("paper", Paper)
def test_the_overview_gives_state_allowances_and_the_plan(printed, example, paper):
    pdf = printed(example, layout="party", paper=paper)
    for words in ("Wounds 18/16", "INCAPACITATED", "SOAK", "Patches today", "Cracked ribs"):
        assert words in pdf
    assert all(sheet.name in pdf for sheet in example.characters())
    for party in ("Night Heron", "Second Wind"):
        plan = plan_recovery(example, named(example, party).id)
        steps = [step.text for patient in plan.patients for step in patient.steps]
        assert steps
        assert [words for words in (*steps, plan.aim, *plan.assumptions) if words not in pdf] == []
        assert all(curve.name in pdf for curve in plan.patients[0].curves)
    assert "…" not in pdf, "a chart's legend is cut short"
    pdf.verify()


def test_the_overview_gives_the_skill_of_a_weapon_that_is_carried(printed, campaign):
    brawler = Sheet(name="Test", skills=(Skill("Brawl", 3),))
    armed = replace(brawler, weapons=(Weapon("Pistol", "Ranged (Light)"),))
    for sheet, skill in ((brawler, "Brawl"), (armed, "Ranged (Light)")):
        assert skill in printed(campaign, roster.add_character(campaign, sheet), layout="party")


def test_a_partys_long_name_is_not_repeated_in_every_heading(printed, example):
    party = named(example, "Night Heron")
    with example.action("Rename") as action:
        action.put(replace(party, name="Heron " * 150 + "Last0x"))
    pdf = printed(example, layout="party")
    assert pdf.text.count("Last0x") == 1
    pdf.verify()


def test_the_plan_can_be_left_out_and_needs_a_whole_party(printed, example):
    assert "RECOVERY PLAN" not in printed(example, layout="party", plan=False)
    assert "RECOVERY PLAN" not in printed(example, named(example, "Grosk"), layout="party")


@pytest.mark.parametrize("paper", Paper)
def test_cards_come_six_to_a_page(printed, example, paper):
    pdf, everyone = printed(example, layout="cards", paper=paper), example.characters()
    for number, sheet in enumerate(everyone):
        assert sheet.name in pdf.pages[number // 6]
    assert "card 2" not in pdf
    assert "4 UP 3 UP 2 UP 1 UP" in pdf
    pdf.verify()


def test_a_card_leaves_long_notes_to_the_sheet_and_says_so(printed, example):
    talker = roster.add_character(example, replace(named(example, "K-3X"), notes="Beep. " * 900))
    pdf = printed(example, talker, layout="cards")
    assert "The notes are on the full sheet." in pdf
    assert "card 2" not in pdf


def test_the_recap_keeps_the_gms_notes_private(render, example):
    journal.add_note(example, "The <i>pilot</i> is lying.")
    for _ in range(70):
        damage.inflict_strain(example, named(example, "Grosk").id, 1)
    session = example.now.session
    public = render(layouts.recap(Context(example, pages_for), session))
    private = render(
        layouts.recap(Context(example, pages_for, Include(private_notes=True)), session)
    )
    assert all(each.text in public for each in journal.recap(example, session, notes=False))
    assert f"{example.now} Grosk" in public
    assert "is lying" not in public
    assert "The <i>pilot</i> is lying." in private
    assert len(private) > 1
    private.verify()


def test_paper_numbers_encounters_only_to_tell_them_apart(render, printed, example):
    def recap():
        return render(layouts.recap(Context(example, pages_for), example.now.session))

    grosk = named(example, "Grosk").id
    damage.inflict_strain(example, grosk, 1)
    assert "Encounter" not in printed(example, named(example, "Doc Ives"))
    assert "Encounter" not in recap()
    clock.end_encounter(example)
    damage.inflict_strain(example, grosk, 1)
    assert f"{example.now} Encounter {example.now.encounter}" in recap()


@pytest.mark.parametrize("paper", Paper)
def test_the_reference_is_a_page_for_each_game(render, campaign, paper):
    pdf = render(layouts.reference(Context(campaign, pages_for), list(GAMES)), paper)
    assert len(pdf) == len(GAMES)
    assert "2d 25.0% 44.4% 27.8% 2.8% 3.2" in pdf.pages[0]
    assert "82.6% 70.0% 57.9%" in pdf.pages[1]  # YYG: 119/144, 6455/9216, 10667/18432
    assert "5, 4, 3, 2, 1" in pdf
    assert "141–150 The End is Nigh" in pdf
    pdf.verify()


def test_the_reference_follows_the_house_rules(render, campaign):
    with campaign.action("House rules") as action:
        rules = HouseRules(
            week_length=5, one_attempt_per_critical=True, critical_on_every_hit_while_down=True
        )
        action.put(State(house_rules=rules))
    pdf = render(layouts.reference(Context(campaign, pages_for), ["star-wars"]))
    assert "Each injury allows one try in 5 days" in pdf
    assert "each hit while you are down" in pdf
    assert len(pdf) == 1


@pytest.mark.parametrize("layout", layouts.OF_CHARACTERS)
def test_nothing_to_print_is_refused(printed, campaign, layout):
    with pytest.raises(Refusal, match="no characters"):
        printed(campaign, layout=layout)
