"""Moving characters into a fight, and out of one."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from models.rules.star_wars.fight import initiative
from models.rules.star_wars.healing import tanks
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Combatant, Seen, Side
from models.rules.words import counted, listed
from models.services.campaign import Campaign
from models.services.star_wars import _fights


def enlist(
    campaign: Campaign,
    sheets: Sequence[Sheet],
    side: Side | None,
    fight: int | None,
    *,
    copies: Collection[str],
    hidden: bool,
) -> list[Sheet]:
    if not sheets:
        return []
    known = {each.id: each for f in _fights.running(campaign) for each in f.combatants}
    seen = Seen.HIDDEN if hidden else Seen.ROUGHLY
    with campaign.action("Add to the encounter") as action:
        encounter = _fights.find(campaign, fight) or _fights.start(campaign)
        here = _fights.sheets_of(campaign, encounter)
        withdraw(campaign, {sheet.id for sheet in sheets if sheet.id not in here})
        changed = []
        arrivals: dict[tuple[Side, bool], list[Sheet]] = defaultdict(list)
        for sheet in sheets:
            old = known.get(sheet.id)
            new = old or Combatant(
                sheet.id, initiative.usual_side(sheet), sheet.id in copies, seen=seen
            )
            new = replace(new, side=side or new.side, has_acted=new.has_acted and sheet.id in here)
            if new == old and sheet.id in here:
                continue
            changed.append(new)
            if sheet.care.immersion:
                action.apply(tanks.leave_tank(sheet))
            arrivals[new.side, new.secret].append(sheet)
        # The hidden have a line of their own, which players do not read.
        for (joined, _), together in arrivals.items():
            line = f"Joining the {joined} side: {listed(map(_with_size, together))}."
            action.log(line, about=[sheet.id for sheet in together])
        if changed:
            encounter = initiative.among(encounter, here)
            _fights.save(campaign, initiative.with_combatants(encounter, changed))
        return [campaign.character(sheet.id, Sheet) for sheet in sheets]


def withdraw(campaign: Campaign, ids: set[str]) -> None:
    for encounter in _fights.running(campaign):
        if any(each.id in ids for each in encounter.combatants):
            sheets = _fights.sheets_of(campaign, encounter)
            staying = {who: sheet for who, sheet in sheets.items() if who not in ids}
            _fights.save(campaign, initiative.among(encounter, staying))


def _with_size(sheet: Sheet) -> str:
    group = f" ({counted(sheet.count, 'minion')})" if sheet.kind is Kind.MINION else ""
    return f"{sheet.name}{group}"
