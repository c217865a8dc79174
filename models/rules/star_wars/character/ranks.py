"""Which talents have no ranks. The catalogue says so of its own; these are known without it."""

import re

from models.rules.star_wars.catalogue import EMPTY, Catalogue
from models.rules.star_wars.catalogue_entries import Standing, TalentEntry
from models.rules.star_wars.sheet import Talent

_UNRANKED = re.compile(
    r"(?i).* \((improved|supreme)\)|natural .*"
    r"|master (artisan|doctor|driver|leader|merchant|of shadows|pilot|slicer)"
    r"|anatomy lessons|armor master|bad motivator|brilliant evasion|contraption|crippling blow"
    r"|dead to rights|desperate repairs|field commander|forager|full throttle|heightened awareness"
    r"|heroic fortitude|hold together|inspiring rhetoric|intense focus|intense presence|jump up"
    r"|knockdown|let's ride|mental fortress|mental tools|pressure point|quick draw|scathing tirade"
    r"|spare clip|stim application|swift|tricky target|unstoppable"
)


def is_unranked(talent: Talent, catalogue: Catalogue = EMPTY) -> bool:
    entry = catalogue.find(TalentEntry, talent.key, talent.name)
    # The Adversaries site leaves some ranked talents unmarked.
    if entry and (entry.ranked or entry.standing is not Standing.BY_NAME):
        return not entry.ranked
    return bool(_UNRANKED.fullmatch(talent.rule_name.strip()))
