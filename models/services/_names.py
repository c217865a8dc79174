"""Finding and naming several characters at once, and naming copies."""

from collections.abc import Iterable, Sequence

from models.rules.refusal import Refusal
from models.rules.words import counted, listed
from models.services.campaign import Campaign
from models.store.documents import Listing

_NAMED_AT_MOST = 4


def listings_of(campaign: Campaign, ids: Iterable[str]) -> list[Listing]:
    """Once each. A damaged sheet has one too."""
    found = [campaign.listing(each) for each in dict.fromkeys(ids)]
    if not all(found):
        raise Refusal("There is no such character.")
    return list(filter(None, found))


def free_name(name: str, taken: set[str]) -> str:
    """Takes `name`, or failing that `name 2`, `name 3` and so on."""
    stem, _, suffix = name.rpartition(" ")
    stem, number = (stem, int(suffix)) if stem and suffix.isdecimal() else (name, 1)
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    taken.add(name)
    return name


def name_some(names: Sequence[str], noun: str = "character") -> str:
    """A few by name, and more by their number."""
    return listed(names) if len(names) <= _NAMED_AT_MOST else counted(len(names), noun)
