"""Reading a PDF back with PDFium, which shares no code with Qt's writer."""

import math
from functools import cached_property

import pypdfium2

MARGIN = 30  # points; most printers cannot reach the outer 18
_FOOTER = 42
_DARKNESS = bytes(255 - shade for shade in range(256))


def squeezed(text):
    """Without any space, since a line may break anywhere."""
    return "".join(text.split())


class Pdf:
    def __init__(self, path):
        self.data = path.read_bytes()
        self.document = pypdfium2.PdfDocument(self.data)

    def __len__(self):
        return len(self.document)

    def __contains__(self, text):
        return squeezed(text) in self._squeezed

    @cached_property
    def pages(self):
        return [" ".join(page.get_textpage().get_text_range().split()) for page in self.document]

    @property
    def text(self):
        return " ".join(self.pages)

    @cached_property
    def _squeezed(self):
        return squeezed(self.text)

    def ink(self, page=0, scale=1, crop=(0, 0, 0, 0)):
        """A byte for each pixel, 0 where it is white. `crop` is left, bottom, right and top."""
        bitmap = self.document[page].render(scale, crop=crop, grayscale=True)
        data, width = bytes(bitmap.buffer), bitmap.width
        rows = (data[start : start + width] for start in range(0, len(data), bitmap.stride))
        return b"".join(rows).translate(_DARKNESS)

    def ink_beside(self, text, left, right, page=0):
        """The darkness, 0 to 1, of the line of this text, between two distances past its end."""
        words = self.document[page].get_textpage()
        start, count = words.search(text, match_case=True).get_next()
        _, bottom, _, top = words.get_charbox(start)
        end = words.get_charbox(start + count - 1)[2]
        width, height = self.document[page].get_size()
        pixels = self.ink(page, 3, (end + left, bottom, width - end - right, height - top))
        return sum(pixels) / len(pixels) / 255

    def verify(self):
        """No page is blank or heavy with ink, nothing is in the margins, no text is overprinted."""
        for number, page in enumerate(self.document):
            width, height = page.get_size()
            assert page.get_textpage().get_text_bounded(0, _FOOTER, width, height - 52).strip()
            ink, across = self.ink(number), math.ceil(width)
            rows = [ink[start : start + across] for start in range(0, len(ink), across)]
            assert max(ink) > 150, f"page {number + 1} has nothing dark on it"
            assert sum(ink) / len(ink) / 255 < 0.12
            margins = {
                "top": rows[:MARGIN],
                "bottom": rows[-22:],
                "above the footer": rows[-40:-35],
                "sides": [row[:MARGIN] + row[-MARGIN:] for row in rows],
            }
            inked = [name for name, part in margins.items() if b"".join(part).strip(b"\0")]
            assert not inked, f"page {number + 1}"
            _verify_apart(page.get_textpage(), number)


def _verify_apart(words, page):
    boxes = sorted((words.get_rect(n) for n in range(words.count_rects())), key=lambda box: box[1])
    for number, (left, bottom, right, top) in enumerate(boxes):
        for other in boxes[number + 1 :]:
            if other[1] > top - 3:
                break
            shared = min(right, other[2]) - max(left, other[0])
            assert shared < 2, (
                f"page {page + 1}: {words.get_text_bounded(left, bottom, right, top)}"
            )
