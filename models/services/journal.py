"""The GM's own notes in the journal, and the recap of a game session."""

import re
from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import replace

from models.rules.records import JournalEntry
from models.rules.refusal import Refusal
from models.rules.values import MAX_COUNT
from models.services.campaign import Campaign
from models.services.players import players_view
from models.store.documents import read_journal_entry
from models.store.snapshots import Typed

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]", re.MULTILINE)


def add_note(campaign: Campaign, text: str, about: Iterable[str] = ()) -> None:
    """Writes a note of the GM's in the journal. `about` holds characters' ids."""
    if text.strip():
        with campaign.action("Add a note") as action:
            action.log(text, about=about, note=True)


def edit_note(campaign: Campaign, entry_id: int, text: str) -> None:
    """Changes the text of one of the GM's notes. An empty text removes the note."""
    entry = next(iter(campaign.journal(before=entry_id + 1, limit=1)), None)
    if not (entry and entry.id == entry_id and entry.note):
        raise Refusal("Only the GM's own notes can be changed.")
    kept = bool(text.strip())
    with campaign.action("Edit a note" if kept else "Delete a note") as action:
        action.rewrite_entry(entry_id, replace(entry, text=text) if kept else None)
        action._typed.append(Typed("journal", entry_id, "text"))


def recap(campaign: Campaign, session: int, *, notes: bool = False) -> list[JournalEntry]:
    """A game session's story, oldest first. `notes` adds the GM's notes and secrets."""
    if not 1 <= session <= MAX_COUNT:
        raise Refusal(f"Game sessions count from 1, and this is number {campaign.now.session}.")
    return players_view(campaign, private_notes=notes).story(session)


def recap_markdown(campaign: Campaign, session: int, *, notes: bool = False) -> str:
    """`recap`, under a heading for each hour of game time."""
    lines = [f"# {_as_text(campaign.chronicle.name)}: game session {session}"]
    for time, entries in groupby(recap(campaign, session, notes=notes), lambda e: str(e.time)):
        lines += ["", f"## {time}", ""]
        lines += [f"- {'**GM:** ' if e.note else ''}{_as_text(e.text)}" for e in entries]
    return "\n".join(lines) + "\n"


def _as_text(text: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", text).replace("\n", "\\\n  ")


def notes(campaign: Campaign) -> list[JournalEntry]:
    """The GM's own notes, newest first."""
    return list(map(read_journal_entry, campaign._store.notes()))
