"""What a party rolls as a game session begins, and settles as it ends."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import commitments, morality
from models.rules.star_wars.commitments import D100, Band, Track
from models.rules.star_wars.fight.destiny import sway
from models.rules.star_wars.injuries.expiry import end_effects
from models.rules.star_wars.sheet import Expiry, Sheet
from models.rules.star_wars.state import Destiny, Group
from models.rules.words import listed
from models.services import clock
from models.services.campaign import Campaign
from models.services.star_wars._state import save_destiny
from models.services.star_wars.awards import award, player_characters
from models.services.star_wars.destiny import roll_destiny
from models.services.star_wars.number_dice import roll_die


def commitment_table(campaign: Campaign, party_id: str, track: Track) -> list[Band]:
    """The d100 table of the party's living PCs."""
    return commitments.table(player_characters(campaign, party_id), track)


def begin(
    campaign: Campaign,
    party_id: str,
    *,
    pips: Destiny | None = None,
    obligation: int | None = None,
    duty: int | None = None,
    count: bool = True,
) -> None:
    """Sets Destiny from the Force dice's `pips`, and makes the two d100 rolls.

    Medbay rolls what is not given. Without `count`, it is still the same game session.
    """
    if campaign.party(party_id, Group).library:
        raise Refusal("A library plays no game session.")
    number = campaign.now.session + count
    with campaign.action(f"Begin game session {number}"):
        if count:
            _end_effects(campaign, party_id)
            clock.begin_game_session(campaign)
        rolled = pips or roll_destiny(campaign, party_id)
        save_destiny(campaign, "Destiny", sway(rolled, player_characters(campaign, party_id)))
        _promote(campaign, party_id)
        _roll_on(campaign, party_id, Track.OBLIGATION, obligation)
        _roll_on(campaign, party_id, Track.DUTY, duty)


def end(
    campaign: Campaign,
    party_id: str,
    present: Sequence[str],
    *,
    xp: int = 0,
    d10: Mapping[str, int] | None = None,
    overrule: bool = False,
) -> None:
    """Those `present` get the xp and settle their Conflict. `d10` holds the table's rolls by id.

    What lasts for the game session ends for all the party's PCs, such as triggered Obligation.
    """
    group, number = campaign.party(party_id, Group), campaign.now.session
    again = Limit(f"Game session {number} has ended for {group.name}.", "Begin the next first.")
    with campaign.action(f"End game session {number}") as action:
        action.enforce([again] if group.game_session_ended == number else [], overrule)
        action.put(replace(group, game_session_ended=number))
        action.log(f"Game session {number} ends for {group.name}.")
        for sheet in (campaign.character(who, Sheet) for who in dict.fromkeys(present)):
            if sheet.morality is not None:
                roll = roll_die(campaign, 10, (d10 or {}).get(sheet.id))
                action.apply(morality.settle_conflict(sheet, roll))
        if xp:
            award(campaign, present, xp=xp)
        _end_effects(campaign, party_id)


def _end_effects(campaign: Campaign, party_id: str) -> None:
    """In one line, since Obligation and Duty lie on the whole party."""
    sheets, lasting = player_characters(campaign, party_id), Expiry.GAME_SESSION
    ended = {each.name: None for s in sheets for each in s.conditions if each.ends is lasting}
    if ended:
        with campaign.action("End the game session's effects") as action:
            for sheet in sheets:
                action.put(end_effects(sheet, (), {lasting}).value)
            action.log(f"No longer in effect: {listed(ended)}.", about=[s.id for s in sheets])


def _promote(campaign: Campaign, party_id: str) -> None:
    if (duty := commitments.total(commitment_table(campaign, party_id, Track.DUTY))) > D100:
        group = campaign.party(party_id, Group)
        with campaign.action("Raise the contribution rank") as action:
            rank = action.put(replace(group, contribution_rank=group.contribution_rank + 1))
            action.log(
                f"With Duty at {duty}, the contribution rank of {group.name} rises to "
                f"{rank.contribution_rank}, and Duty starts again from 0."
            )
            for sheet in player_characters(campaign, party_id):
                action.put(commitments.reset_duty(sheet))


def _roll_on(campaign: Campaign, party_id: str, track: Track, d100: int | None) -> None:
    if not (bands := commitment_table(campaign, party_id, track)):
        return
    d100 = roll_die(campaign, D100, d100)
    with campaign.action(f"Roll for {track.label}") as action:
        sheets = player_characters(campaign, party_id)
        action.log(commitments.describe_roll(track, bands, d100), about=[s.id for s in sheets])
        for sheet in sheets:
            action.put(commitments.feel(sheet, track, bands, d100))
