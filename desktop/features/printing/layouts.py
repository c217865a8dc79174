"""The layouts. Each makes a job, whose pages are laid out one at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import count, groupby
from typing import Any

from desktop.features.printing.plan import plan_section
from desktop.features.printing.scope import Company, Scope
from desktop.kit.paper.blocks import GAP, Block, Headed, Later, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.context import Context, GamePages, Leaflet, VehiclePages, title
from desktop.kit.paper.gauges import clocks_section
from desktop.kit.paper.pages import Page, deal, paginate
from desktop.kit.paper.parts import PencilLines, continued, paint_rule, section
from desktop.kit.paper.sizes import Paper
from desktop.kit.paper.text import ASIDE, STRONG, Text, entry, prose
from models.rules.games import GAMES
from models.rules.records import Character, JournalEntry
from models.rules.words import dotted
from models.services import Refusal, journal
from models.services.planning import plan_recovery
from models.services.roster import UNASSIGNED

Report = Callable[[float], object]
"""Is told how much of a job has been laid out, from 0 to 1."""

_LONGEST_IN_A_HEADING = 60


@dataclass(frozen=True)
class Job:
    title: str
    pages: Callable[[Paper, Report], Iterator[Page]]
    """Starts afresh at each call."""
    printed: Callable[[], object] | None = None
    """Is called once every page has gone to the printer or the file."""
    remark: str = ""  # for the GM, about what it leaves out


def sheets(context: Context, scope: Scope) -> Job:
    """A sheet for each character, after the party's own where its game has one."""
    subjects: list[tuple[str, Callable[[], Block]]] = []
    for company in scope.as_seen(context.view).companies:
        party, members, whole, _ = company
        if (
            party
            and whole
            and not party.library
            and (own := context.pages_for(party.game).party_sheet)
        ):
            subjects.append((party.name, partial(own, context, party)))
        subjects += [
            (each.name, partial(context.pages_for(each.game).sheet, context, each))
            for each in members
        ]
        subjects += [
            (each.name, partial(pages.sheet, context, each))
            for pages, each in _vehicles(context, company)
        ]
    _require(subjects)
    return _one_after_another(name_of(context, scope, "sheets"), subjects, source_of(context))


def overview(context: Context, scope: Scope) -> Job:
    """Parties follow each other on the page."""
    seen = scope.as_seen(context.view).companies
    companies = [each for each in seen if each.sheets or _vehicles(context, each)]
    _require(companies)
    planned = [e.party for e in companies if e.whole and e.sheets and context.include.plan]

    @cache
    def plan(party_id: str | None) -> Block:
        return Stack([_plan(context, party_id)])

    def line(sheet: Character) -> Block:
        return _overview_line(context.pages_for(sheet.game).overview(context, sheet))

    def pages(paper: Paper, report: Report) -> Iterator[Page]:
        step = _stepper(report, scope.size + len(planned))
        parties = [
            _party(context, each, [step(partial(line, sheet)) for sheet in each.sheets])
            for each in companies
        ]
        # The plans come last, so that they push nobody off the page.
        advice = [step(partial(plan, party.id if party else None)) for party in planned]
        whole = Stack([*parties, *advice, section("Notes", PencilLines(least=3))], 1.5 * GAP)
        return paginate(whole, paper, "Party overview", source_of(context))

    return Job(name_of(context, scope, "overview"), pages)


def cards(context: Context, scope: Scope) -> Job:
    everyone: list[tuple[str, Callable[[], Block]]] = []
    for company in scope.as_seen(context.view).companies:
        everyone += [
            (each.name, partial(context.pages_for(each.game).card, context, each))
            for each in company.sheets
        ]
        everyone += [
            (each.name, partial(pages.card, context, each))
            for pages, each in _vehicles(context, company)
        ]
    _require(everyone)

    def faces(report: Report) -> Iterator[tuple[str, Block]]:
        for number, (name, build) in enumerate(everyone):
            report(number / len(everyone))
            yield name, build()

    return Job(
        name_of(context, scope, "cards"),
        lambda paper, report: deal(faces(report), paper, source_of(context)),
    )


def recap(context: Context, session: int) -> Job:
    """The GM's own notes in the journal count as private."""
    entries = journal.recap(context.campaign, session, notes=context.include.private_notes)
    name, subject = context.campaign.chronicle.name, f"Game session {session}"
    if not entries:
        if journal.recap(context.campaign, session, notes=True):
            raise Refusal(f"{subject} has only the GM's private notes, which are left out.")
        raise Refusal(f"The journal has nothing to print for game session {session}.")
    has_encounters = len({told.time.encounter for told in entries}) > 1

    def line(told: JournalEntry) -> Block:
        return entry("GM", told.text) if told.note else prose(told.text)

    def pages(paper: Paper, report: Report) -> Iterator[Page]:
        step, moments = _stepper(report, len(entries)), []
        for time, group in groupby(entries, lambda told: told.time):
            lines = Stack([step(partial(line, told)) for told in group], 4)
            encounter = Text(f"Encounter {time.encounter}", ASIDE) if has_encounters else None
            when = Stack([Text(str(time), STRONG), encounter])
            moment = Row([when, lines], (130, FILL))
            moments.append(Padded(moment, above=8, below=9, behind=paint_rule))
        whole = Stack([title(name, "Recap", subject), *moments])
        return paginate(whole, paper, subject, source_of(context))

    return Job(f"{name}, game session {session}", pages)


def reference(context: Context, games: Sequence[str]) -> Job:
    subjects = [
        (f"Recovery in {GAMES[game].title}", partial(context.pages_for(game).reference, context))
        for game in games
    ]
    return _one_after_another("Recovery reference", subjects, "Medbay")


def blanks(context: Context, kinds: Sequence[tuple[str, str]]) -> Job:
    """Each kind is a game's key, and a name from its `blanks` or from one of its `blank_sets`."""

    def build(game: str, kind: str) -> Block:
        pages = context.pages_for(game)
        every = (pages.blanks, *pages.blank_sets.values())
        return next(each[kind] for each in every if kind in each)(context)

    subjects = [(f"{GAMES[game].title} {kind}", partial(build, game, kind)) for game, kind in kinds]
    return _one_after_another("Blank sheets", subjects, "Medbay")


def leaflet(context: Context, pages: Leaflet) -> Job:
    subjects = [(pages.title, partial(pages.build, context))]
    return _one_after_another(pages.title, subjects, source_of(context))


def blank_kinds(pages_for: Callable[[str], GamePages[Any, Any]]) -> list[tuple[str, str]]:
    return [(game, kind) for game in GAMES for kind in pages_for(game).blanks]


OF_CHARACTERS = {"sheets": sheets, "party": overview, "cards": cards}


def _one_after_another(
    name: str, subjects: Sequence[tuple[str, Callable[[], Block]]], source: str
) -> Job:
    def pages(paper: Paper, report: Report) -> Iterator[Page]:
        for number, (subject, build) in enumerate(subjects):
            report(number / len(subjects))
            yield from paginate(build(), paper, subject, source)

    return Job(name, pages)


def _stepper(report: Report, total: int) -> Callable[[Callable[[], Block]], Block]:
    """Makes `total` blocks in turn. Each is built, and reported, when its page is reached."""
    places = count()

    def reach(build: Callable[[], Block], place: int, _: float) -> Block:
        report(place / total)
        return build()

    return lambda build: Later(partial(reach, build, next(places)))


def _party(context: Context, company: Company, lines: list[Block]) -> Block:
    party = company.party
    craft = (own.overview(context, each) for own, each in _vehicles(context, company))
    lines = [*lines, *map(_overview_line, craft)]
    if not party:
        return Headed(title(UNASSIGNED, "", "Overview"), Stack(lines), continued(UNASSIGNED))
    pages = context.pages_for(party.game)
    facts = Text(pages.party_facts(context, party), ASIDE)
    head = [
        title(party.name, GAMES[party.game].title, "Overview"),
        Padded(facts, above=3, below=3, behind=paint_rule),
    ]
    members = Headed(Stack(head), Stack(lines), continued(_in_brief(party.name)))
    clocks = clocks_section(party.clocks, _in_brief(party.name))
    tables = pages.party_tables(context, party) if company.whole else None
    return Stack([members, tables, context.brief_notes(party), clocks], 8)


def _overview_line(block: Block) -> Block:
    return Padded(Row([block]), above=7, below=8, behind=paint_rule)


def _vehicles(context: Context, company: Company) -> list[tuple[VehiclePages[Any], Any]]:
    found = ((context.pages_for(each.game).vehicles, each) for each in company.vehicles)
    return [(pages, each) for pages, each in found if pages]


def _plan(context: Context, party_id: str | None) -> Block | None:
    party = context.campaign.party(party_id) if party_id else None
    plan = context.plans.get(party_id)
    if not plan and party and not party.library:
        plan = plan_recovery(context.campaign, party_id)
    return plan_section(plan, _in_brief(party.name) if party else UNASSIGNED) if plan else None


def _in_brief(name: str) -> str:
    """For a heading that repeats it. The title has it in full."""
    return name if len(name) <= _LONGEST_IN_A_HEADING else f"{name[:_LONGEST_IN_A_HEADING]}…"


def _require(subjects: Sequence[object]) -> None:
    if not subjects:
        raise Refusal("There are no characters to print.")


def source_of(context: Context) -> str:
    return dotted(str(context.campaign.now), context.campaign.chronicle.name)


def name_of(context: Context, scope: Scope, layout: str) -> str:
    """For the print queue and the file: after the one character or party, if there is but one."""
    name = context.campaign.chronicle.name
    if len(scope.companies) == 1:
        company = scope.companies[0]
        if len(company.subjects) == 1:
            name = company.subjects[0].name
        elif company.party:
            name = company.party.name
    return f"{name}, {layout}"
