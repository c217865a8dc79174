"""The GM's brief for the next game session, on one page."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import groupby
from textwrap import shorten

from desktop.features.printing import layouts
from desktop.features.printing.layouts import Job
from desktop.kit.paper.blocks import GAP, Block, Either, Later, Stack
from desktop.kit.paper.columns import Row
from desktop.kit.paper.context import Context, title
from desktop.kit.paper.pages import paginate
from desktop.kit.paper.parts import PencilLines, ruled, section
from desktop.kit.paper.text import BODY, HINT, SMALL, Style, Text, entry
from models.rules.session_brief import Point, Topic
from models.services import Refusal
from models.services.session_brief import brief

_LEFT = (Topic.STANDING, Topic.STORY, Topic.CLOCKS, Topic.XP, Topic.PREPARED)
_RIGHT = tuple(topic for topic in Topic if topic not in _LEFT)
_NOTHING = {Topic.HURT: "Nobody is hurt.", Topic.CLOCKS: "None."}
_LONGEST_LEAD, _LONGEST_POINT = 60, 320
# Each is tried until one fits the page: the type, and the most points under a heading.
_SETTINGS = ((BODY, 20), (SMALL, 20), (SMALL, 12), (SMALL, 8), (SMALL, 5), (SMALL, 3), (SMALL, 1))


def session_brief(context: Context, party_ids: Sequence[str]) -> Job:
    campaign = context.campaign
    if not party_ids:
        raise Refusal("There is no party to brief you on.")
    points = {t: list(own) for t, own in groupby(brief(campaign, party_ids), lambda p: p.topic)}
    name = campaign.party(party_ids[0]).name if len(party_ids) == 1 else campaign.chronicle.name
    head = title(_cut(name, _LONGEST_LEAD), "For the GM alone", "Before the next game session")

    def page(style: Style, most: int, _: float) -> Block:
        left, right = (
            [_section(each, points.get(each, []), style, most) for each in topics]
            for topics in (_LEFT, _RIGHT)
        )
        columns = Row([Stack(left, GAP), Stack(right, GAP)], gap=20)
        return Stack([head, columns, section("Notes", PencilLines(least=0))], GAP)

    tries: list[Block] = [Later(partial(page, *setting)) for setting in _SETTINGS]
    whole = reduce(lambda otherwise, best: Either(best, otherwise), reversed(tries))
    source = layouts.source_of(context)
    return Job(f"{name}, brief", lambda paper, _: paginate(whole, paper, "GM's brief", source))


def _section(topic: Topic, points: list[Point], style: Style, most: int) -> Block | None:
    shown = points[-most:] if topic is Topic.STORY else points[:most]
    lines = [_line(each, style) for each in shown]
    if len(points) > most and topic is not Topic.STORY:
        lines.append(Text(f"And {len(points) - most} more.", HINT))
    if not lines and topic in _NOTHING:
        lines.append(Text(_NOTHING[topic], style._replace(muted=True)))
    return section(topic.label, *map(ruled, lines)) if lines else None


def _line(point: Point, style: Style) -> Text:
    words = _cut(point.words, _LONGEST_POINT)
    return (
        entry(_cut(point.lead, _LONGEST_LEAD), words, style) if point.lead else Text(words, style)
    )


def _cut(words: str, length: int) -> str:
    cut = shorten(words[: 2 * length], length, placeholder="…")
    return f"{words[:length]}…" if cut == "…" else cut
