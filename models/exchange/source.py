"""A file's content, parsed on demand in the ways that formats need."""

import json
import re
from functools import cached_property
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError

from charset_normalizer import from_bytes
from defusedxml import DefusedXmlException, ElementTree

from models.exchange import limits
from models.rules.refusal import Refusal

_JSON_START = re.compile(r"\s*(\{|\[\s*([\[{\"\]]|$))")
_NESTING = (dict, list)
_XML_START = re.compile(r"\s*<")
_INNER_DOCUMENT = re.compile(
    r'(?P<JSON>(\[\s*+)?\{\s*+"[^"\n]{1,100}" ?:)|(?P<XML><\?xml |^<\w{1,100}[^<>\n]*>\s*+<\w)',
    re.MULTILINE,
)
_ASIDES = {"//": "a comment", "/*": "a comment", "#": "a comment", "```": "a Markdown fence"}


class BrokenLine(NamedTuple):
    """Stands for a line that is not JSON, in a file with one document a line."""

    reason: str


class Source:
    def __init__(self, data: bytes) -> None:
        limits.check_size(len(data))
        self.data = data

    @property
    def is_archive(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    @cached_property
    def text(self) -> str:
        encodings = ["utf_8", "utf_16", "cp1252"]
        # With no sample to judge by its looks, no text is turned down for its symbols, and valid
        # UTF-8 is never taken for Windows-1252.
        best = from_bytes(
            self.data, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False
        ).best()
        if best is None:
            raise Refusal("It is not text in UTF-8, UTF-16 or Windows-1252, nor an xlsx workbook.")
        return str(best)

    @cached_property
    def xml(self) -> Element | None:
        """None where the text is not meant as XML."""
        if not _XML_START.match(self.text):
            return None
        limits.check_count(self.text.count("<"), limits.MOST_XML_TAGS, "XML tags")
        try:
            root: Element = ElementTree.fromstring(self.text.lstrip())
        except DefusedXmlException:
            raise Refusal(limits.HAS_ENTITIES) from None
        except (ParseError, ValueError) as error:
            raise Refusal(f"Its XML is damaged: {error}.") from error
        limits.check_depth(root, iter)
        return root

    @cached_property
    def json(self) -> list[Any] | None:
        """The items of an array, or each document. None where the text is not meant as JSON."""
        if not _JSON_START.match(self.text):
            return None
        limits.check_count(self.text.count(","), limits.MOST_JSON_VALUES, "JSON values")
        whole = _parse(self.text)
        if not isinstance(whole, BrokenLine):
            return whole if isinstance(whole, list) else [whole]
        lines = [line for line in re.split(r"[\r\n]+", self.text) if line.strip()]
        whole_lines = sum(line.lstrip()[0] == "{" and line.rstrip()[-1] == "}" for line in lines)
        if len(lines) < 2 or 2 * whole_lines < len(lines) or lines[0].strip() in ("[", "{"):
            raise Refusal(whole.reason)
        limits.check_count(len(lines), limits.MOST_RECORDS, "records")
        return [_parse(line, alone=True) for line in lines]

    def refuse_buried_document(self) -> None:
        """Raises Refusal for JSON or XML that has other text in front of it."""
        if found := _INNER_DOCUMENT.search(self.text):
            kind, line = found.lastgroup, self.text.count("\n", 0, found.start()) + 1
            aside = _aside(self.text.lstrip("[ \t\r\n")) or "other text"
            raise Refusal(
                f"It has {aside} before its {kind}, which starts on line {line}. "
                f"Delete all that is not {kind}."
            )


def _aside(text: str) -> str:
    """What the text starts with, if that is one of the things that people put beside JSON."""
    return next((name for mark, name in _ASIDES.items() if text.startswith(mark)), "")


def _parse(text: str, *, alone: bool = False) -> Any:
    try:
        document = json.loads(text, strict=False)
    except RecursionError:
        raise Refusal(limits.TOO_DEEP) from None
    except json.JSONDecodeError as error:
        place = f"column {error.colno}" if alone else f"line {error.lineno}, column {error.colno}"
        if aside := _aside(text[error.pos :]):
            return BrokenLine(f"Its JSON has {aside} at {place}. Delete all that is not JSON.")
        if text.startswith(("]", "}"), error.pos) and text[: error.pos].rstrip().endswith(","):
            return BrokenLine(f"Its JSON has a comma too many, before the bracket at {place}.")
        return BrokenLine(f"Its JSON is damaged at {place}: {error.msg.removesuffix(' at')}.")
    except ValueError:
        return BrokenLine("Its JSON has a number with thousands of digits.")
    if isinstance(document, list):
        limits.check_count(len(document), limits.MOST_RECORDS, "records")
    limits.check_depth([document], _branches)
    return document


def _branches(parent: Any) -> list[Any]:
    children = parent.values() if isinstance(parent, dict) else parent
    return [child for child in children if type(child) in _NESTING]
