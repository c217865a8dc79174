"""Reading a file's content in a line."""

from models.exchange.drafts import Draft, Skipped
from models.exchange.formats import Reading


def drafts(data):
    return [each for each in Reading(_bytes(data)) if isinstance(each, Draft)]


def records(data):
    return [draft.record for draft in drafts(data)]


def only(data):
    """The one record, and its warnings as one text."""
    (draft,) = Reading(_bytes(data))
    assert isinstance(draft, Draft), draft
    return draft.record, " ".join(draft.warnings)


def left_out(data):
    return [str(each) for each in Reading(_bytes(data)) if isinstance(each, Skipped)]


def _bytes(data):
    return data.encode() if isinstance(data, str) else data
