"""Pictures on their way into a campaign, and out to be painted."""

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from models.services import Campaign, Refusal

LONGEST_SIDE = 512
MOST_PIXELS = 50_000_000
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")

_JPEG_QUALITY = 88
_MOST_CACHED = 64
_cache: dict[str, QImage] = {}


def read_image(data: bytes) -> QImage:
    """The header is checked first: a small file can unpack to a huge picture."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_PIXELS:
        most = f"{MOST_PIXELS // 1_000_000} megapixels"
        raise Refusal(f"The picture is {size.width()} by {size.height()}; the limit is {most}.")
    image = reader.read()
    if image.isNull():
        raise Refusal(f"That is not a picture that Medbay can read: {reader.errorString()}.")
    return image


def as_portrait(image: QImage) -> bytes:
    """Scaled down, so that portraits do not swell the campaign."""
    if max(image.width(), image.height()) > LONGEST_SIDE:
        image = image.scaled(
            QSize(LONGEST_SIDE, LONGEST_SIDE),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"jpeg")
    if not image.hasAlphaChannel():
        writer.setQuality(_JPEG_QUALITY)
    if not writer.write(image):
        raise Refusal(f"The picture cannot be stored: {writer.errorString()}.")
    return bytes(buffer.data().data())


def portrait_image(campaign: Campaign, digest: str) -> QImage | None:
    if digest and digest not in _cache and (data := campaign.portrait(digest)):
        if len(_cache) >= _MOST_CACHED:
            del _cache[next(iter(_cache))]
        _cache[digest] = QImage.fromData(data)
    return _cache.get(digest)
