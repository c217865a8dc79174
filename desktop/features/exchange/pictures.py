"""Portraits that come inside imported files."""


def fit_portrait(image: bytes, may_scale: bool) -> bytes:
    """Qt is loaded only for a file that has a picture."""
    from desktop.kit.portraits import as_portrait, read_image

    decoded = read_image(image)
    return as_portrait(decoded) if may_scale else image
