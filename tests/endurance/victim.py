"""Writes to a campaign until it is killed, saying before and after each step what it should hold.

python -m tests.endurance.victim FILE play|import|migrate SEED
"""

import sys
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random

import msgspec

from models.services import Campaign, Refusal, importing
from models.upgrades import UPGRADES, current_format
from tests.endurance.arguments import write_roster
from tests.endurance.services import WRITERS, call_at_random
from tests.mishaps import AND_BACK, THERE
from tests.support import contents


def fingerprint(campaign):
    """Of the records, which a rehearsal shows as they will be. `check` ties the journal to them."""
    records = contents(campaign) | {"journal": None}
    return sha256(msgspec.json.encode(records)).hexdigest()


def know_format(path):
    """Makes this Medbay know the file's format. SQLite is not asked: that would mend the file."""
    version = int.from_bytes(path.read_bytes()[60:64])
    while current_format() < version:
        UPGRADES.extend([THERE, AND_BACK])


def _say(*words):
    print(*words, "", sep="\t", flush=True)


def _play(campaign, random):
    for name in random.sample(sorted(WRITERS), 3):
        with suppress(Refusal):
            call_at_random(campaign, name, random)


def _import(campaign, random):
    roster = write_roster(campaign.path.with_name("roster.csv"), random, 100)
    importing.import_files(campaign, [roster])


def _step(campaign, name, work, random):
    with campaign.action(name) as action:
        work(campaign, random)
        action.log(name)
        _say("saving", name, fingerprint(campaign))
    _say("saved", name, fingerprint(campaign))


def main(path, work, seed):
    random = Random(seed)
    know_format(path)
    with Campaign.open(path) as campaign:
        _say("saved", campaign.undo_name, fingerprint(campaign))
        for number in count():
            if work == "migrate":
                UPGRADES.extend([THERE, AND_BACK])
                Campaign.open(path).close()
                continue
            with suppress(Refusal):  # the gate's, of a value out of range
                _step(
                    campaign, f"{seed}.{number}", {"play": _play, "import": _import}[work], random
                )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
