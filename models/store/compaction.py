"""Dropping old undo history, and the portraits and passages that only it referred to."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import chain

from models.store.errors import CampaignError
from models.store.passages import Find, Passages
from models.store.snapshots import unpack
from models.store.store import Store
from models.store.tables import Row

_DIGEST = re.compile(r"[0-9a-f]{64}")


def compact(store: Store, keep: int) -> int:
    """Keeps that many steps to undo, and all that can be redone. Returns how many it dropped."""
    with store.writing():
        dropped = store.drop_steps(up_to=store.cursor() - keep)
        portraits, passages = _in_use(store)
        store.drop_portraits(keeping=portraits)
        store.drop_passages(keeping=passages)
    store.vacuum()
    return dropped


def _in_use(store: Store) -> tuple[set[str], set[int]]:
    portraits, passages = _portraits_in(store.rows("character").values()), set[int]()

    def noting(find: Find, ids: Iterable[int]) -> Passages:
        passages.update(found := find(ids))
        return found

    for step in chain(store.steps(redo=False), store.steps(redo=True)):
        with suppress(CampaignError):
            for each in unpack(step.packed, partial(noting, step.find)):
                if each.table == "character":
                    portraits |= _portraits_in(filter(None, (each.before, each.after)))
    return portraits, passages


def _portraits_in(rows: Iterable[Row]) -> set[str]:
    """By their look, so that a damaged sheet keeps its portrait too."""
    return {digest for row in rows for digest in _DIGEST.findall(repr(row["document"]))}
