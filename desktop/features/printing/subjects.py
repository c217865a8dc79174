"""What each layout can be printed of, for the list in the Print dialog."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from desktop.features.printing import layouts, scope
from desktop.features.printing.hand_outs import hand_out
from desktop.features.printing.session_brief import session_brief
from desktop.kit.desk import Desk
from desktop.kit.paper.context import GamePages
from models.rules.games import GAMES
from models.rules.words import counted
from models.services import hand_outs, possessions
from models.services.roster import UNASSIGNED

_Offers = list[tuple[str, Any]]


@dataclass(frozen=True)
class Subjects:
    desk: Desk
    pages_for: Callable[[str], GamePages[Any, Any]]
    has_plan: bool

    def offered(self, make: object) -> _Offers:
        """For the maker of a layout, the likeliest first. A scope is a function to call."""
        party = self.desk.party
        games = sorted(GAMES, key=lambda game: party is None or game != party.game)
        if make is layouts.recap:
            return [(f"Game session {n}", n) for n in range(self.desk.campaign.now.session, 0, -1)]
        if make is session_brief:
            return self._played_parties()
        if make is layouts.reference:
            return [*((GAMES[game].title, [game]) for game in games), ("Every game", games)]
        if make is layouts.blanks:
            return self._blanks(games)
        has_ships = make in (layouts.sheets, hand_out)
        return self._scopes(is_overview=make is layouts.overview, has_ships=has_ships)

    def selection(self) -> scope.Scope:
        return scope.of_characters(self.desk.campaign, self.desk.selection)

    def party(self) -> scope.Scope:
        return scope.of_parties(self.desk.campaign, [self.desk.party_id])

    def campaign(self) -> scope.Scope:
        return scope.of_campaign(self.desk.campaign)

    def _played_parties(self) -> _Offers:
        names = {each.id: each.name for each in self.desk.campaign.parties() if not each.library}
        ids = hand_outs.for_the_table(self.desk.campaign, list(names))
        ids.sort(key=lambda each: each != self.desk.party_id)
        return [*((names[each], [each]) for each in ids), ("Every party", ids)]

    def _blanks(self, games: list[str]) -> _Offers:
        kinds = sorted(layouts.blank_kinds(self.pages_for), key=lambda kind: games.index(kind[0]))
        found: _Offers = [(f"{GAMES[game].title} {kind}", [(game, kind)]) for game, kind in kinds]
        found.append(("One of each", kinds))
        for game in games:
            for kind, names in self.pages_for(game).blank_sets.items():
                found.append((f"Every {kind}", [(game, name) for name in names]))
                found += [(f"{name} {kind}", [(game, name)]) for name in names]
        return found

    def _scopes(self, *, is_overview: bool, has_ships: bool) -> _Offers:
        party, selected = self.desk.party, len(self.desk.selection)
        # An overview of one character is no use, and a plan goes with the whole party.
        suits = selected > 1 and not self.has_plan if is_overview else selected > 0
        found: _Offers = [(self._name_of_selection(), self.selection)] if suits else []
        name = party.name if party else UNASSIGNED
        found.append((f"All of {name}", self.party))
        if party and has_ships and not party.library and self.pages_for(party.game).party_sheet:
            alone = scope.Scope([scope.Company(party, (), whole=True)])
            found.append((f"{name}'s own sheet", alone))
        return [*found, ("The whole campaign", self.campaign)]

    def _name_of_selection(self) -> str:
        desk, count = self.desk, len(self.desk.selection)
        owned = possessions.find(desk.campaign, *desk.selection) if count == 1 else None
        one = owned or desk.character
        return one.name if one else f"The selection: {counted(count, 'character')}"
