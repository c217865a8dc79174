"""Printing for the table: every sheet, the changed sheets, or slips of what to pencil in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from desktop.features.printing import layouts
from desktop.features.printing.layouts import Job, Report
from desktop.features.printing.scope import Scope
from desktop.features.printing.slips import slips_page
from desktop.kit.paper.context import Context
from desktop.kit.paper.pages import Page, paginate
from desktop.kit.paper.sizes import Paper
from models.rules.values import Keyed
from models.rules.words import counted, dotted, listed
from models.services import Refusal, hand_outs

_MOST_NAMED = 6


class Edition(Keyed):
    EVERYONE = "everyone", "Everyone"
    CHANGED = "changed", "Changed"
    SLIPS = "slips", "Slips"


def hand_out(context: Context, scope: Scope, edition: Edition, *, record: bool = True) -> Job:
    """The players' sheets among the scope. With `record`, printing them is remembered."""
    if context.include.private_notes:
        raise Refusal("A hand-out is for the players, so it cannot have private notes.")
    campaign, names = context.campaign, scope.names
    if not (ids := hand_outs.for_the_table(campaign, list(names))):
        if not names:
            raise Refusal("There are no characters to print.")
        raise Refusal("No player's sheet is among these. Print NPCs as character sheets.")
    number = hand_outs.next_number(campaign)
    if edition is Edition.SLIPS:
        job, ids = _slips(context, scope, ids, f"Hand-out {number}" if record else "Pencil in")
    else:
        if edition is Edition.CHANGED and not (ids := hand_outs.out_of_date(campaign, ids)):
            raise Refusal("Nothing has changed since the last hand-out.")
        job = layouts.sheets(context, scope.only(ids))
    if not record:
        return job

    def pages(paper: Paper, report: Report) -> Iterator[Page]:
        for page in job.pages(paper, report):
            yield replace(page, source=dotted(f"Hand-out {number}", page.source))

    remember = partial(
        hand_outs.hand_out,
        campaign,
        ids,
        notes=context.include.notes,
        portraits=context.include.portraits,
        slips=edition is Edition.SLIPS,
    )
    return replace(job, title=f"{job.title}, hand-out {number}", pages=pages, printed=remember)


def _slips(context: Context, scope: Scope, ids: list[str], mark: str) -> tuple[Job, list[str]]:
    campaign, names = context.campaign, scope.names
    if not any(hand_outs.paper_of(campaign, each) for each in ids):
        raise Refusal("Slips correct the sheets of an earlier hand-out, and there is none yet.")
    due = {each: hand_outs.changes(campaign, each) for each in hand_outs.out_of_date(campaign, ids)}
    without = [names[each] for each, lines in due.items() if not lines]
    remark = f"No sheet yet, and so no slip: {_some(without)}." if without else ""
    if not (changed := {each: lines for each, lines in due.items() if lines}):
        raise Refusal(remark or "Nothing has changed since the last hand-out.")
    page = slips_page([(names[each], lines) for each, lines in changed.items()], mark)
    job = Job(
        layouts.name_of(context, scope, "slips"),
        lambda paper, _: paginate(page, paper, "Slips", layouts.source_of(context)),
        remark=remark,
    )
    return job, list(changed)


def _some(names: list[str]) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else counted(len(names), "character")
