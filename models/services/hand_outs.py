"""Which paper the players hold, and what has changed since it was printed.

A subject is whatever has a sheet: a character, a vehicle, or a party with a sheet of its own.
Only what the players' view shows is compared, so a change to a secret leaves paper current.
"""

from collections.abc import Sequence

from models.rules.hand_outs import HandOut, paper_id
from models.rules.records import Character, Party
from models.rules.refusal import Refusal
from models.services._names import name_some
from models.services._table import facts
from models.services._table.games import TABLE_GAMES
from models.services._table.subjects import facts_of, papers, subject
from models.services.campaign import Campaign
from models.store.errors import UnreadableRecord


def next_number(campaign: Campaign) -> int:
    """The number that the next hand-out will have, for its footer."""
    return 1 + max((each.number for each in campaign.records(HandOut)), default=0)


def paper_of(campaign: Campaign, subject_id: str) -> HandOut | None:
    """The paper that was last handed out for this subject, if any."""
    try:
        return campaign.record(paper_id(subject_id), HandOut)
    except (Refusal, UnreadableRecord):
        return None


def hand_out(
    campaign: Campaign,
    subject_ids: Sequence[str],
    *,
    notes: bool = True,
    portraits: bool = True,
    slips: bool = False,
) -> int:
    """Records that these sheets were printed for the table, and returns the hand-out's number.

    `notes` and `portraits` say whether those were printed. With `slips`, the players got only
    the lines of `changes`, so long texts on their sheets stay as they were.
    """
    if not (subjects := [subject(campaign, each) for each in dict.fromkeys(subject_ids)]):
        raise Refusal("There is nothing to hand out.")
    number, held = next_number(campaign), papers(campaign)
    printed = {facts.NOTES: notes, facts.PORTRAIT: portraits}
    with campaign.action(f"Hand-out {number}") as action:
        for each in subjects:
            old = held.get(each.id)
            if slips and not old:
                raise Refusal(f"{each.name} has no sheet for a slip to correct.")
            left_off = (
                old.left_off if slips and old else tuple(t for t in printed if not printed[t])
            )
            said = facts_of(campaign, each, left_off)
            paper = HandOut(
                id=paper_id(each.id),
                subject_id=each.id,
                number=number,
                time=campaign.now,
                facts=facts.after_slip(old.facts, said) if slips and old else tuple(said),
                left_off=left_off,
            )
            action.put(paper)
        people = [each for each in subjects if isinstance(each, Character)] or subjects
        line = f"Hand-out {number}: {'slips' if slips else 'sheets'}"
        action.log(f"{line} for {name_some([each.name for each in people])}.", bookkeeping=True)
    return number


def changes(campaign: Campaign, subject_id: str) -> list[str]:
    """What to pencil in, such as "Wounds 8 to 3". Empty for paper that is current, or for none."""
    if not (paper := paper_of(campaign, subject_id)):
        return []
    record = subject(campaign, subject_id)
    now = facts_of(campaign, record, paper.left_off)
    return facts.pencil_lines(paper.facts, now, TABLE_GAMES[record.game].wordings)


def for_the_table(campaign: Campaign, subject_ids: Sequence[str]) -> list[str]:
    """Those of them that are the players': not NPCs, nor anything in a library.

    A party or a vehicle is theirs where one of the party is. So is whatever was handed out before.
    """
    held = papers(campaign)
    libraries = {party.id for party in campaign.parties() if party.library}
    played_in: dict[str | None, bool] = {}

    def is_theirs(subject_id: str) -> bool:
        record = subject(campaign, subject_id)
        home = record.id if isinstance(record, Party) else record.party_id
        if home in libraries:
            return False
        if isinstance(record, Character):
            return _is_played(record)
        if home not in played_in:
            played_in[home] = home is not None and any(map(_is_played, campaign.members(home)))
        return played_in[home]

    return [each for each in subject_ids if each in held or is_theirs(each)]


def out_of_date(campaign: Campaign, subject_ids: Sequence[str]) -> list[str]:
    """Those whose paper has changed, and newcomers to a party that was handed out whole.

    Where none of them has had paper yet, it is all of them.
    """
    held = papers(campaign)

    def is_due(subject_id: str) -> bool:
        if subject_id in held:
            return bool(changes(campaign, subject_id))
        return getattr(subject(campaign, subject_id), "party_id", None) in held

    if held.keys().isdisjoint(subject_ids):
        return list(subject_ids)
    return list(filter(is_due, subject_ids))


def _is_played(sheet: Character) -> bool:
    return TABLE_GAMES[sheet.game].is_played(sheet)
