"""Dropping old undo history, and the portraits that only it referred to."""

import re
from contextlib import suppress
from itertools import chain

from models.store.errors import CampaignError
from models.store.snapshots import unpack
from models.store.store import Store

_DIGEST = re.compile(r"[0-9a-f]{64}")


def compact(store: Store, keep: int) -> int:
    """Keeps that many steps to undo, and all that can be redone. Returns how many it dropped."""
    with store.writing():
        dropped = store.drop_steps(up_to=store.cursor() - keep)
        store.drop_portraits(keeping=_portraits_in_use(store))
    store.vacuum()
    return dropped


def _portraits_in_use(store: Store) -> set[str]:
    """By their look, so that a damaged sheet keeps its portrait too."""
    rows = list(store.rows("character").values())
    for step in chain(store.steps(redo=False), store.steps(redo=True)):
        with suppress(CampaignError):
            for each in unpack(step.snapshots):
                rows += [r for r in (each.before, each.after) if r and each.table == "character"]
    return {digest for row in rows for digest in _DIGEST.findall(repr(row["document"]))}
