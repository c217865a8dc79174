"""Qt item models over a campaign. They hold ids and values, and write only through services."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex

Index = QModelIndex | QPersistentModelIndex
