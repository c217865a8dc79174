"""start.py names what a system lacks, before pip can fail on it."""

import ast
import platform
from pathlib import Path

import pytest

from installer import start


@pytest.mark.parametrize(
    ("system", "lack"),
    [
        ({}, ""),
        ({"python_version": "3.9.18"}, "Python 3.11 to 3.15, and this is 3.9.18"),
        ({"python_version": "3.16.0a1"}, "Python 3.11 to 3.15, and this is 3.16.0a1"),
        ({"mac_ver": ("13.6", (), "")}, "macOS 14 or later, and this is 13.6"),
        (
            {"libc_ver": ("glibc", "2.31")},
            "a Linux with glibc 2.34 or later, and this one has 2.31",
        ),
        ({"machine": "aarch64"}, "a Linux with glibc 2.39 or later, and this one has 2.36"),
    ],
)
def test_what_a_system_lacks(monkeypatch, system, lack):
    usual = {
        "python_version": "3.12.1",
        "mac_ver": ("", (), ""),
        "libc_ver": ("glibc", "2.36"),
        "machine": "x86_64",
    }
    for name, value in (usual | system).items():
        monkeypatch.setattr(platform, name, lambda value=value: value)
    assert start.what_the_system_lacks() == lack


def test_an_old_python_can_read_it_and_evaluates_no_annotation():
    module = ast.parse(Path(start.__file__).read_text(encoding="utf-8"), feature_version=(3, 7))
    assert ast.unparse(module.body[1]) == "from __future__ import annotations"
