"""Icons, fonts and the example campaign."""

from importlib.resources import files
from pathlib import Path


def resource(name: str) -> Path:
    """Qt's style sheets need a real path, and Medbay is never installed as a zip."""
    return Path(str(files(__name__))) / name
