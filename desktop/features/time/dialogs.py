"""End encounter, Rest and Pass time, each with the checks that it makes due."""

from functools import partial

from desktop.features.time.party_ticks import PartyTicks
from desktop.kit.controls.basics import STRETCH, Choice, Number, Part, button, form, label, row
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.game_ui import UiFor
from models.rules.game import Fight
from models.rules.game_time import HOURS_A_DAY
from models.rules.values import MAX_COUNT
from models.rules.words import counted, listed
from models.services import Campaign, clock

_MOST_NAMES = 4


class TimeDialog(ActionDialog):
    """Moves no time by itself: it gathers the checks that are already due."""

    def __init__(
        self,
        desk: Desk,
        ui_for: UiFor,
        title: str = "Checks that are due",
        verb: str = "Apply",
        *parts: Part,
        ends_encounter: bool = False,
    ) -> None:
        super().__init__(desk, title, verb)
        offers = (ui_for(game).due_checks for game in desk.campaign.games())
        self.checks = [offer(desk, ends_encounter) for offer in offers if offer]
        self.arrival = label(role="muted")
        self.lay_out(*parts, self.arrival, *self.checks, width=32)

    def move_time(self) -> None:
        """Calls the clock's service."""

    def taking_part(self) -> list[str | None]:
        """The parties whose checks are offered."""
        return clock.parties_in_play(self.campaign)

    def step_name(self) -> str:
        return self.windowTitle()

    def perform(self, overrule: bool) -> None:
        with self.campaign.action(self.step_name()):
            self.move_time()
            for checks in self.checks:
                checks.parties = self.taking_part()
                checks.perform()

    def show_result(self) -> None:
        now = self.campaign.now
        self.arrival.setText(f"Afterwards: {str(now).lower()}, encounter {now.encounter}.")


class _PartiesDialog(TimeDialog):
    """Asks who takes part: at first the party on show, and any that are in a fight with it."""

    def __init__(
        self, desk: Desk, ui_for: UiFor, title: str, *parts: Part, ends_encounter: bool = False
    ) -> None:
        fighting = clock.parties_fighting(desk.campaign) if ends_encounter else set()
        beside_the_fight = desk.party_id not in fighting and not (desk.party and desk.party.library)
        self.who = PartyTicks(desk.campaign, {desk.party_id} if beside_the_fight else fighting)
        super().__init__(
            desk, ui_for, title, title, *parts, self.who, ends_encounter=ends_encounter
        )

    def taking_part(self) -> list[str | None]:
        return self.who.parties

    def waiting_for(self) -> str:
        return self.who.waiting_for()


class EndEncounterDialog(_PartiesDialog):
    """Of several fights it ends one: at first that of whoever is selected."""

    def __init__(self, desk: Desk, ui_for: UiFor) -> None:
        fights = clock.fights(desk.campaign)
        named = [(_describe(desk.campaign, each), each.key) for each in fights]
        self.fight = Choice("Fight", [*named, ("Every fight of these parties", None)])
        self.fight.choose(_fight_in_view(desk, fights) if len(fights) > 1 else None)
        which = [form(("Fight", self.fight))] if len(fights) > 1 else []
        super().__init__(desk, ui_for, "End encounter", *which, ends_encounter=True)
        self.fight.currentIndexChanged.connect(self._tick_its_parties)
        self._tick_its_parties()
        self.apply.setFocus()

    def waiting_for(self) -> str:
        return super().waiting_for() if self.fight.value is None else ""

    def move_time(self) -> None:
        clock.end_encounter(self.campaign, parties=self.who.parties, fight=self.fight.value)

    def _tick_its_parties(self) -> None:
        if self.fight.value is not None:
            self.who.choose(clock.parties_fighting(self.campaign, self.fight.value))


class RestDialog(_PartiesDialog):
    def __init__(self, desk: Desk, ui_for: UiFor) -> None:
        self.nights = Number("Nights", 1, 1, clock.MOST_NIGHTS)
        presets = {"A night": 1, "A week": clock.week_length(desk.campaign)}
        super().__init__(desk, ui_for, "Rest", _amount(self.nights, presets))

    def step_name(self) -> str:
        return f"Rest {counted(self.nights.value(), 'night')}"

    def move_time(self) -> None:
        clock.rest(self.campaign, self.nights.value(), parties=self.who.parties)


class PassTimeDialog(TimeDialog):
    def __init__(self, desk: Desk, ui_for: UiFor) -> None:
        self.hours = Number("Hours", 1, 1, clock.MOST_HOURS)
        presets = {"An hour": 1, "Six hours": 6, "A day": HOURS_A_DAY}
        super().__init__(desk, ui_for, "Pass time", "Pass time", _amount(self.hours, presets))

    def step_name(self) -> str:
        return f"Pass {counted(self.hours.value(), 'hour')}"

    def move_time(self) -> None:
        clock.pass_time(self.campaign, self.hours.value())


class SetClockDialog(ActionDialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Set the clock", "Set")
        now = desk.campaign.now
        self.day = Number("Day", now.day, 1, MAX_COUNT)
        self.hour = Number("Hour", now.hour, 0, HOURS_A_DAY - 1)
        hint = label("A correction: no time passes, so nobody heals.", "muted", wrap=True)
        self.lay_out(hint, form(("Day", self.day), ("Hour", self.hour)))

    def perform(self, overrule: bool) -> None:
        clock.set_time(self.campaign, self.day.value(), self.hour.value())


def _amount(number: Number, presets: dict[str, int]) -> Part:
    buttons = (button(text, partial(number.setValue, value)) for text, value in presets.items())
    return row(label(number.accessibleName(), "muted"), number, *buttons, STRETCH)


def _fight_in_view(desk: Desk, fights: list[Fight]) -> int:
    def nearness(fight: Fight) -> tuple[bool, bool]:
        is_selected = any(each in desk.selection for each in (*fight.fighters, *fight.possessions))
        return is_selected, desk.party_id in clock.parties_fighting(desk.campaign, fight.key)

    return max(fights, key=nearness).key


def _describe(campaign: Campaign, fight: Fight) -> str:
    names = [each.name for each in map(campaign.listing, fight.fighters) if each]
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} more"]
    return listed(names) or "Nobody yet"
