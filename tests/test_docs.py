"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from desktop.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def examples(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return "".join(re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL))


def test_the_python_examples(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(examples("python-api.md", "python"), {})
    assert capsys.readouterr().out == "K-3X comes out of the oil bath.\n"


def test_the_command_line_examples(application, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in examples("guide/command-line.md", "sh").splitlines():
        assert main(shlex.split(line)[1:]) == 0, line
    assert (tmp_path / "xandra.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    paths = (page.relative_to(ROOT).as_posix() for page in PAGES[1:])
    assert [path for path in paths if f"({path})" not in readme] == []


def test_the_guide_links_only_to_itself():
    """Help shows no other page."""
    pages = (ROOT / "docs" / "guide").glob("*.md")
    assert [page.name for page in pages if "](../" in page.read_text(encoding="utf-8")] == []
