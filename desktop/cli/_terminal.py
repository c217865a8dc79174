"""What the commands write: a name's escape codes must not reach the terminal."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class _Plain(io.StringIO):
    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(_UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()

    def __del__(self) -> None:
        """The stream outlives this, so it is not flushed again."""


@contextmanager
def plain_output() -> Iterator[None]:
    """Replaces control characters, and the bytes of a file's name that are no text."""
    # A program with no console, as on Windows, has no streams.
    out, errors = (_Plain(stream or io.StringIO()) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(errors):
        yield
