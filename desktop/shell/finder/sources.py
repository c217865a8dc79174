"""What Find anything looks through, and in which order it offers the matches."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from heapq import nlargest
from itertools import islice

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from desktop.features.campaign.menu import show_campaign_notes
from desktop.features.help.menu import show_guide
from desktop.features.help.pages import anchor, read_pages
from desktop.games import ui_for
from desktop.kit.commands import Command, Found
from desktop.kit.menus import trigger
from desktop.shell import members
from desktop.shell.main_window import MainWindow
from models.rules.possessions import Possession
from models.rules.records import PROSE, Character, Party
from models.rules.words import folded
from models.services import Listing, UnreadableRecord, clock, journal, possessions
from models.services.roster import UNASSIGNED

_MOST_OF_A_KIND = 25
_MOST_WITH_COMMANDS = 3  # of those who are named
_MOST_SECTIONS = 6  # of the guide
_SHORTEST_IN_TEXT = 3  # letters; fewer are in every note
_AROUND = 30  # letters of a note before the match


class Sources:
    """For one opening of the box, during which the campaign does not change."""

    def __init__(self, window: MainWindow) -> None:
        self._window, self._desk, self._campaign = window, window.desk, window.desk.campaign
        self._commands = [each for menu in window.menus.all() for each in _commands_in(menu)]

    def find(self, text: str) -> list[Found]:
        """Names before running text, and among names those that start with what was typed."""
        if not (words := folded(text).split()):
            return self._commands
        games = (ui_for(game).find(self._desk, text) for game in self._campaign.games())
        names = (
            self._characters(text),
            self._possessions(text),
            self._parties(words),
            (each for each in self._commands if _has(each.name, words)),
            self._commands_for_members(words),
            *games,
        )
        found = sorted(_some_of_each(names), key=lambda each: _distance(each.name, words))
        if len(text.strip()) < _SHORTEST_IN_TEXT:
            return found
        return found + _some_of_each((self._notes(words), self._guide(words)))

    def _characters(self, text: str) -> Iterator[Found]:
        ids = self._campaign.search(text)
        for home in self._homes:
            for each in self._campaign.listings(home):
                if each.id in ids:
                    yield Found(
                        each.name, self._homes[home], partial(self._desk.show_sheet, each.id)
                    )

    def _possessions(self, text: str) -> Iterator[Found]:
        ids = possessions.search(self._campaign, text)
        for each in possessions.everything(self._campaign):
            if each.id in ids:
                home = self._homes.get(each.party_id, UNASSIGNED)
                yield Found(each.name, home, partial(self._desk.show_sheet, each.id))

    def _parties(self, words: list[str]) -> Iterator[Found]:
        for party in self._campaign.parties():
            if _has(party.name, words):
                kind = "Library" if party.library else "Party"
                yield Found(party.name, kind, partial(self._desk.show_party, party.id))

    def _commands_for_members(self, words: list[str]) -> list[Found]:
        """Such as "repair k-3x", or "repair" for those on show. What is blocked comes last."""
        offers = [
            (command, member)
            for member in self._read(dict.fromkeys((*self._named(words), *self._on_show)))
            for command in members.ui_of(member).commands(self._desk, member)
            if _asks_for(command, member.name, words)
        ]
        return [
            Found(
                f"{command.caption}: {member.name}",
                "Not now" if command.blocked else self._homes.get(member.party_id, UNASSIGNED),
                partial(trigger, self._desk, command),
            )
            for command, member in sorted(offers, key=lambda offer: bool(offer[0].blocked))
        ]

    def _named(self, words: list[str]) -> list[str]:
        """The ids of those whose names hold the most of what was typed."""
        if len(words) == 1:
            return []
        hits = {
            who: sum(len(word) for word in words if word in name)
            for who, name in self._names.items()
        }
        return nlargest(_MOST_WITH_COMMANDS, filter(hits.get, hits), key=hits.__getitem__)

    def _read(self, ids: Iterable[str]) -> Iterator[members.Member]:
        for each in ids:
            with suppress(UnreadableRecord):
                yield members.read(self._campaign, each)

    def _notes(self, words: list[str]) -> Iterator[Found]:
        for plain, note in self._all_notes:
            if all(word in plain for word in words):
                yield Found(_excerpt(note.name, words[0]), note.kind, note.open)

    def _guide(self, words: list[str]) -> Iterator[Found]:
        """Sections that have the words in their heading come first."""
        found = [each for plain, each in self._sections if all(f" {w}" in plain for w in words)]
        return iter(sorted(found, key=lambda each: not _has(each.name, words))[:_MOST_SECTIONS])

    @cached_property
    def _homes(self) -> dict[str | None, str]:
        """Their names by id, with the party on show first.

        Libraries come last, so that a copy in a fight is found before its original.
        """
        parties = sorted(self._campaign.parties(), key=lambda party: party.library)
        homes = {party.id: party.name for party in parties} | {None: UNASSIGNED}
        return {self._desk.party_id: homes[self._desk.party_id]} | homes

    @cached_property
    def _on_show(self) -> list[str]:
        """The party and those in its fights. The selected one's commands are in the menu."""
        desk, ids = self._desk, self._desk.member_ids(self._desk.party_id)
        for fight in clock.fights(self._campaign):
            if desk.party_id in clock.parties_fighting(self._campaign, fight.key):
                ids += filter(desk.place_of, (*fight.fighters, *fight.possessions))
        return [each for each in dict.fromkeys(ids) if (each,) != desk.selection][:_MOST_OF_A_KIND]

    @cached_property
    def _names(self) -> dict[str, str]:
        """Folded, by id, in the order of their homes."""
        characters = (each for home in self._homes for each in self._campaign.listings(home))
        everyone: list[Listing | Possession] = [
            *characters,
            *possessions.everything(self._campaign),
        ]
        places = {home: place for place, home in enumerate(self._homes)}
        everyone.sort(key=lambda each: places.get(each.party_id, 0))
        return {each.id: folded(each.name) for each in everyone}

    @cached_property
    def _all_notes(self) -> list[tuple[str, Found]]:
        campaign, desk = self._campaign, self._desk
        notes = [
            Found(campaign.chronicle.notes, "Campaign notes", partial(show_campaign_notes, desk))
        ]
        owners: list[Party | Character | Possession] = [
            *campaign.parties(),
            *campaign.characters(),
            *possessions.everything(campaign),
        ]
        for each in owners:
            show = desk.show_party if isinstance(each, Party) else desk.show_sheet
            for text in filter(None, (getattr(each, field, "") for field in PROSE)):
                notes.append(Found(text, f"Notes of {each.name}", partial(show, each.id, "Notes")))
        for entry in journal.notes(campaign):
            in_journal = partial(self._window.journal.look_for, entry.text.partition("\n")[0][:80])
            notes.append(Found(entry.text, f"Journal, day {entry.time.day}", in_journal))
        return [(folded(each.name), each) for each in notes]

    @cached_property
    def _sections(self) -> list[tuple[str, Found]]:
        sections = []
        for page in read_pages():
            for heading, text in page.sections():
                show = partial(show_guide, self._window, page.name, anchor(heading))
                kind = "Guide" if heading == page.title else f"Guide: {page.title}"
                sections.append(
                    (
                        re.sub(r"[\s*`(|\[]", " ", folded(f" {heading} {text}")),
                        Found(heading, kind, show),
                    )
                )
        return sections


def _commands_in(menu: QMenu, within: str = "") -> Iterator[Found]:
    menu.aboutToShow.emit()  # some are filled only now
    submenus = {each.menuAction(): each for each in menu.findChildren(QMenu)}
    for action in menu.actions():
        text, _, letter = action.text().partition("\t")
        name = within + "&".join(part.replace("&", "") for part in text.split("&&"))
        if not action.isEnabled() or not text:
            continue
        if action in submenus:
            yield from _commands_in(submenus[action], f"{name}: ")
        else:
            keys = letter or action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            yield Found(name.removesuffix("…"), keys or "Command", action.trigger)


def _has(text: str, words: list[str]) -> bool:
    plain = folded(text)
    return all(word in plain for word in words)


def _asks_for(command: Command, name: str, words: list[str]) -> bool:
    """Whether some of the words start words of the command, and the rest are in the name."""
    rest = [word for word in words if f" {word}" not in f" {folded(command.caption)}"]
    return rest != words and _has(name, rest)


def _distance(name: str, words: list[str]) -> int:
    plain, typed = folded(name), " ".join(words)
    tests = (
        typed in (plain, plain.partition(":")[0]),
        plain.startswith(typed),
        f" {typed}" in plain,
        True,
    )
    return tests.index(True)


def _some_of_each(kinds: Iterable[Iterable[Found]]) -> list[Found]:
    return [each for kind in kinds for each in islice(kind, _MOST_OF_A_KIND)]


def _excerpt(text: str, word: str) -> str:
    start = max(0, text.casefold().find(word) - _AROUND)
    return ("…" if start else "") + " ".join(text[start : start + 4 * _AROUND].split())
