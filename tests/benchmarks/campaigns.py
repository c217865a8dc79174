"""Campaigns with years of play in them."""

import sqlite3
from contextlib import closing
from itertools import cycle, islice

from msgspec.structs import replace

from models.rules.star_wars.sheet import Gear, Sheet
from models.services import Campaign, roster
from models.services.example import create_example
from models.services.star_wars import damage
from tests.support import named

PARTIES = 24


def build(path, characters, steps):
    """The example's sheets, repeated: a party of six, 24 more parties, and half of NPCs."""
    with create_example(path.with_suffix(".example")) as example:
        heron, crew = named(example, "Night Heron"), named(example, "Second Wind")
        npcs = named(example, "Port Veshka NPCs")
        casts = {party: example.members(party.id) for party in (heron, crew, npcs)}
    numbers = iter(range(characters))

    def form(party, name, size):
        party_id = roster.add_party(campaign, replace(party, name=name)).id
        picks = zip(islice(cycle(casts[party]), size), numbers, strict=False)
        return roster.add_characters(campaign, [_unique(*pick) for pick in picks], party_id)

    with Campaign.create(path) as campaign:
        with campaign.action("Set up"):
            target = form(heron, "The table", 6)[0]
            rest = characters - 6
            if size := rest // 2 // PARTIES:
                for number, party in zip(range(PARTIES), cycle((heron, crew))):
                    form(party, f"Party {number}", size)
                form(npcs, "Library", rest - size * PARTIES)
        damage.inflict_strain(campaign, target.id, 1)
        damage.heal(campaign, target.id, strain=1)
    _repeat_last_two_steps(path, steps)


def _unique(sheet, number):
    """With gear of its own, so that no cache can answer for one copy from another."""
    if isinstance(sheet, Sheet):
        sheet = replace(sheet, gear=(*sheet.gear, Gear(f"Keepsake {number}")))
    return replace(sheet, name=f"{sheet.name} {number}", portrait="")


def _repeat_last_two_steps(path, steps):
    """Half a million real commits would take an hour, so the rows of two are copied instead."""
    with closing(sqlite3.connect(path)) as database, database:
        for table in ("history", "journal"):
            last = database.execute(f"SELECT * FROM {table} ORDER BY id DESC LIMIT 2").fetchall()
            ids = range(last[0][0] + 1, steps + 1)
            rows = ((number, *row[1:]) for number, row in zip(ids, cycle(last[::-1])))
            database.executemany(
                f"INSERT INTO {table} VALUES ({','.join('?' * len(last[0]))})", rows
            )
        database.execute("UPDATE history_cursor SET step = (SELECT max(id) FROM history)")
