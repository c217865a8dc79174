"""The former home of `Batch`."""

from models.services.importing import Batch

__all__ = ["Batch"]
