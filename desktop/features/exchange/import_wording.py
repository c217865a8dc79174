"""What the preview of an import says of its data sets, its counts and one row."""

from collections import Counter

from models.rules.records import Character
from models.rules.star_wars.catalogue import BROWSED
from models.rules.star_wars.catalogue_entries import DataSet
from models.rules.words import counted, listed
from models.services.importing import Arrival, ImportPlan, Status
from models.services.star_wars import catalogue_sets


def brings_more(plan: ImportPlan) -> bool:
    """Than the rows of the table."""
    return bool(plan.brings_campaign or plan.further or plan.data_sets)


def describe_set(data_set: DataSet, instead_of: str) -> str:
    counts = Counter(entry.section for entry in data_set.entries)
    held = ", ".join(f"{each.heading} {counts[each]:,}" for each in BROWSED if counts[each])
    old = [
        each.data_set.name for each in catalogue_sets.replaced_by(data_set, instead_of=instead_of)
    ]
    instead = f", in place of {listed(old)}" if old else ""
    return (
        f"The data set {data_set.name} will be installed for all campaigns{instead}. It fills "
        f"the blanks on this one's sheets.\n{held}"
    )


def summary(plan: ImportPlan, counts: Counter[Status], clashes: int, shown: int) -> str:
    if not (plan.arrivals or brings_more(plan)):
        return "Nothing to import"
    parts = {
        "new": counts[Status.NEW],
        "to update": counts[Status.UPDATE],
        "unchanged": counts[Status.UNCHANGED],
        "unticked": len(plan.arrivals) - counts.total(),
        "left out": len(plan.skipped),
    }
    told = [f"{count:,} {words}" for words, count in parts.items() if count]
    if clashes:
        told.append(counted(clashes, "clash", "clashes"))
    if plan.data_sets:
        told.append(f"{counted(len(plan.data_sets), 'data set')} to install")
    if plan.further:
        told.append(f"{plan.further} to add")
    if plan.brings_campaign:
        told.append("with the campaign's time, notes and journal")
    hidden = len(plan.arrivals) - shown
    return ", ".join(told) + (f" · the filter hides {counted(hidden, 'row')}" if hidden else "")


def details(arrival: Arrival) -> str:
    lines = [f"{arrival.record.name}, from {arrival.file}"]
    if changes := arrival.changes:
        lines.append(f"The update: {'; '.join(changes)}.")
    elif arrival.clashes:
        lines.append("The table wins every clash, so the sheet stays as it is.")
    elif arrival.updates:
        lines.append("The file has nothing new, so the sheet stays as it is.")
    elif isinstance(arrival.earlier, Character):
        lines.append("The campaign has someone of this name. To update them, click the status.")
    return "\n".join([*lines, *arrival.warnings])
