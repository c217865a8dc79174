"""Recovery on one page. Its figures come from the rules, and follow the house rules."""

from desktop.kit.paper.blocks import Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Columns, Row
from desktop.kit.paper.context import Context, title
from desktop.kit.paper.gauges import clock
from desktop.kit.paper.parts import PencilLines, inset, points, section, table
from desktop.kit.paper.text import HINT, STRONG, SUBTITLE, Text, centred, entry
from models.rules.plans import about
from models.rules.scum_and_villainy.abilities.book import summary_of
from models.rules.scum_and_villainy.crew import State
from models.rules.scum_and_villainy.dice import Band
from models.rules.scum_and_villainy.downtime import EXTRA_ACTIVITY_CRED
from models.rules.scum_and_villainy.game import SCUM_AND_VILLAINY
from models.rules.scum_and_villainy.harm import FATAL, PENALTIES
from models.rules.scum_and_villainy.odds import band_chances, mean_recovers
from models.rules.scum_and_villainy.recovery import SELF_TREATMENT_STRESS
from models.rules.scum_and_villainy.sheet import HARM_SLOTS, HealingClock, Injury, Sheet
from models.rules.words import counted, percent

_GAP = 18
_POOLS = range(5)
_ABILITIES = ("Flesh Wound", "Patch", "Physicker", "Tenacious", "Bodyguard")


def reference(context: Context) -> Block:
    state = context.campaign.state(State)
    abilities = {name: f"{summary_of(name, state.abilities).rstrip('.')}." for name in _ABILITIES}
    left = [_steps(), _odds(), points("Abilities that help", abilities)]
    right = [_harm(), _softening(), _downtime(state), _stress()]
    return Stack(
        [
            title("Recovery", SCUM_AND_VILLAINY.title, "Reference"),
            _results(),
            Columns([Stack(left, _GAP), Stack(right, _GAP)]),
            section("Our table's rulings", PencilLines()),
        ],
        _GAP,
    )


def _results() -> Block:
    size = HealingClock().size
    cells = []
    for band in Band:
        words = Stack(
            [Text(str(band).capitalize(), SUBTITLE), Text(counted(band.ticks, "segment"))]
        )
        cells.append(
            Row([clock(band.ticks, size, 84), Padded(words, above=19)], (84, FILL), gap=12)
        )
    return section(
        "What your best die heals",
        Padded(inset(Row(cells)), above=4),
        note=f"{size} segments clear all harm",
    )


def _steps() -> Block:
    steps = {
        "Choose a healer.": (
            "A hired doctor rolls crew quality less 1. A crewmate rolls Doctor. "
            f"You may roll your own Doctor, for {SELF_TREATMENT_STRESS} stress."
        ),
        "Add dice.": "+1d each for a contact's help, a Medical Bay, and a Physicker in the crew.",
        "Clear level 1 harm.": "It goes whatever the roll. If that was all, you are done.",
        "Roll, and mark the clock.": (
            "Once you have seen the dice, each cred raises the result one step."
        ),
        "A full clock": "removes all harm, and empties. Spare segments are lost.",
    }
    rows = [
        Row([centred(str(number), SUBTITLE), Padded(entry(*step), above=4)], (20, FILL))
        for number, step in enumerate(steps.items(), 1)
    ]
    return section("Recover", inset(*rows, gap=5), note="one of the patient's downtime activities")


def _odds() -> Block:
    patient = Sheet(name="", harm=(Injury(2, ""),))

    def row(pool: int) -> list[Block | None]:
        chances = map(percent, band_chances(pool).values())
        mean = Text(about(mean_recovers(patient, pool)), STRONG)
        return [Text(f"{pool}d", STRONG), *map(Text, chances), mean]

    columns = dict.fromkeys(["Dice", *map(str, Band), "Recovers"], float(FILL))
    note = "0d: roll two, keep the worse"
    key = Text("Recovers: how many it takes, on average, to fill an empty clock.", HINT)
    return Stack([table("The odds", columns, map(row, _POOLS), note=note, stretch=0), inset(key)])


def _harm() -> Block:
    rows = [
        [Text(str(level), STRONG), Text(str(slots)), Text(PENALTIES[level])]
        for level, slots in HARM_SLOTS.items()
    ]
    rows.append(
        [Text(str(FATAL), STRONG), Text("–"), Text("death or a lasting loss, as the GM says")]
    )
    notes = (
        entry("A full row", "sends new harm up to the next free one."),
        entry("A penalty", "counts once for its row, and only where the injury would hinder you."),
        entry("New harm", "of any level empties the healing clock."),
    )
    columns: dict[str, float] = {"Level": 50, "Slots": 50, "Penalty": FILL}
    return Stack([table("Harm", columns, rows, stretch=0), inset(*notes)])


def _softening() -> Block:
    said = {
        "Armor": (
            "lowers harm a level for each box you mark, with no roll. The boxes clear at downtime "
            "and at a new job."
        ),
        "Resisting": (
            "lowers it a level too. Roll the attribute and take 6 stress, less your best die. A "
            "critical clears 1 stress."
        ),
    }
    return points("Before harm lands", said)


def _stress() -> Block:
    said = {
        "The last box": "gives a trauma, and stress goes back to 0.",
        "Skipping your vice": "in a downtime costs 1 stress for each trauma.",
    }
    return points("Stress", said)


def _downtime(state: State) -> Block:
    free = f"{state.free_activities} are free, or {state.free_activities_at_war} at war."
    said = {
        "Activities": (
            f"{free} Each further one costs {EXTRA_ACTIVITY_CRED} cred. You may Recover more than "
            "once."
        ),
        "Vice": (
            "clears stress equal to your best die, rolled with your lowest attribute. Clear more "
            "than you had and you overindulge."
        ),
        "Lost characters": (
            "take no part in play, and return with all harm healed. Their stress and trauma stay."
        ),
    }
    return points("Downtime", said)
