"""Handing gear and credits to another character."""

from desktop.desk import Desk
from desktop.item_models.drags import Parcel


def receive(desk: Desk, parcel: Parcel, receiver: str) -> None:
    raise NotImplementedError
