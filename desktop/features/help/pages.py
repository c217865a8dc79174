"""The guide's pages. docs/ lies beside resources/ in a checkout, a wheel and a bundle alike."""

import re
from dataclasses import dataclass
from pathlib import Path

from resources import resource

DOCS = resource("").parent / "docs" / "guide"

# Any other page comes between these, by title.
_FIRST = (
    "first-evening.md",
    "shortcuts.md",
    "scum-and-villainy.md",
    "jobs.md",
    "star-wars.md",
    "encounters.md",
    "attacks.md",
    "prepared-encounters.md",
    "vehicles.md",
    "game-sessions.md",
    "advancing.md",
    "catalogue.md",
)
_CODE = re.compile("^```.*?^```", re.DOTALL | re.MULTILINE)
_LAST = ("backups.md", "command-line.md")


@dataclass(frozen=True)
class Page:
    name: str
    title: str
    markdown: str
    folder: Path

    def sections(self) -> list[tuple[str, str]]:
        """Each heading with its text."""
        _, *parts = re.split(r"^#{1,3} (.+)$", _CODE.sub("", self.markdown), flags=re.MULTILINE)
        return list(zip(parts[::2], parts[1::2], strict=True))

    def mentions(self, words: str) -> bool:
        return words.casefold() in " ".join(self.markdown.casefold().split())


def read_pages() -> list[Page]:
    return sorted(map(_read, DOCS.glob("*.md")), key=_place)


def anchor(heading: str) -> str:
    """What follows `#` in a link to this heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _read(file: Path) -> Page:
    markdown = file.read_text(encoding="utf-8")
    return Page(file.name, markdown.partition("\n")[0].lstrip("# "), markdown, file.parent)


def _place(page: Page) -> tuple[int, str]:
    order = (*_FIRST, "", *_LAST)
    return order.index(page.name if page.name in order else ""), page.title
