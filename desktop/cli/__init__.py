"""The `medbay` command. Only opening the window needs a display."""

import argparse
import builtins
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from models import __version__

# Each is a module here with `configure(parser)` and `run(arguments)`, imported only when used.
_COMMANDS = {
    "demo": ("demo", "write the example campaign"),
    "list": ("listing", "list a campaign's characters"),
    "import": ("importing", "bring characters into a campaign"),
    "catalogue": ("catalogue", "list what the catalogue holds, or remove a data set"),
    "export": ("exporting", "write characters as JSON, CSV or xlsx"),
    "print": ("printing", "write sheets, an overview or cards as a PDF"),
    "odds": ("odds", "give the exact odds of a dice pool"),
    "plan": ("plan", "plan a party's recovery"),
    "check": ("check", "verify a campaign file"),
    "compact": ("compact", "drop old undo history, after a backup"),
}


def main(argv: Sequence[str] | None = None) -> int:
    gc.disable()  # what start-up makes lasts, so searching it for garbage is time lost
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    finally:
        gc.enable()


def _run(words: list[str]) -> int:
    from models.services import CampaignError, Refusal

    # Windows would write a redirected list in a code page that lacks most names' letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        if words and words[0] in _COMMANDS:
            return _run_command(words[0], words[1:])
        arguments = _window_parser().parse_args(words)
        _import_qt()
        from desktop.shell.application import run_window

        return run_window(arguments.file, demo=arguments.demo)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (CampaignError, Refusal, OSError) as error:
        from desktop.cli._terminal import plain_output

        with plain_output():
            print(f"medbay: {error}", file=sys.stderr)
        return 1


def _import_qt() -> None:
    """Without PySide's import hook, which reads the source of each module that loads after it.

    That is a twentieth of start-up. The hook serves `__feature__`, which Medbay does not use.
    """
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    builtins.__import__ = plain_import


def _run_command(name: str, words: list[str]) -> int:
    from desktop.cli._terminal import plain_output

    module_name, summary = _COMMANDS[name]
    module = import_module(f"{__name__}.{module_name}")
    parser = argparse.ArgumentParser(
        prog=f"medbay {name}", description=f"{summary[0].upper()}{summary[1:]}."
    )
    module.configure(parser)
    gc.enable()
    with plain_output():
        status: int = module.run(parser.parse_args(words))
    print(end="", flush=True)  # a write that fails is then reported like any other error
    return status


def _window_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:<10}{summary}" for name, (_, summary) in _COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="medbay",
        usage="medbay [FILE | --demo]\n       medbay COMMAND ...",
        description="An offline character manager for game masters.",
        epilog=f"commands (each takes --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    opening = parser.add_mutually_exclusive_group()
    opening.add_argument("file", nargs="?", type=Path, metavar="FILE", help="the campaign to open")
    opening.add_argument("--demo", action="store_true", help="open the example campaign")
    parser.add_argument("--version", action="version", version=f"Medbay {__version__}")
    return parser
