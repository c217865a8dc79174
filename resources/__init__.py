"""Icons, fonts and the example campaign."""

from pathlib import Path


def resource(name: str) -> Path:
    """Qt's style sheets need a real path, and Medbay is never installed as a zip."""
    return Path(__file__).parent / name
