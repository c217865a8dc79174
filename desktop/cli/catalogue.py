"""medbay catalogue FILE [--json] [--remove SET]"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.cli._opening import open_campaign
from models.rules.star_wars.catalogue import BROWSED, Catalogue
from models.rules.star_wars.catalogue_entries import AnyEntry, WeaponEntry
from models.services.star_wars import catalogue_sets
from models.services.star_wars.catalogue import catalogue_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the campaign")
    parser.add_argument("--json", action="store_true", help="list every entry, for programs")
    parser.add_argument(
        "--remove", metavar="SET", help="first remove this data set, for all campaigns"
    )
    parser.epilog = "To install a data set, give its folder or zip to `medbay import`."


def run(arguments: Namespace) -> int:
    with open_campaign(arguments.file) as campaign:
        if arguments.remove:
            catalogue_sets.remove(arguments.remove)
        catalogue = catalogue_of(campaign)
    installed = catalogue_sets.installed()
    for each in (each for each in installed if each.problem):
        print(f"warning: the data set {each.data_set.name}: {each.problem}", file=sys.stderr)
    if arguments.json:
        sections = {
            s.value: [_as_json(e, catalogue) for e in catalogue.section(s)] for s in BROWSED
        }
        print(json.dumps(sections, indent=2))
        return 0
    for data_set in (each.data_set for each in installed if not each.problem):
        print(f"{data_set.name}: {len(data_set.entries):,} entries, from {data_set.source}")
    print("" if installed else "No data set is installed.\n")
    for section in BROWSED:
        print(f"{len(catalogue.section(section)):>6,}  {section.heading}")
    return 0


def _as_json(entry: AnyEntry, catalogue: Catalogue) -> dict[str, object]:
    fields: dict[str, object] = {"key": entry.key, "name": entry.name}
    if isinstance(entry, WeaponEntry):
        weapon = entry.figures
        fields |= {
            "skill": weapon.skill,
            "damage": weapon.damage,
            "adds_brawn": weapon.adds_brawn,
            "critical": weapon.critical,
            "range": weapon.range,
            "qualities": {each.name: each.rating for each in weapon.qualities},
        }
    return fields | {"page": entry.page, "source": catalogue.source(entry)}
