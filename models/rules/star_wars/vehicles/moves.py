"""The maneuvers that only a pilot takes. `flying` has their rules."""

from enum import StrEnum


class Move(StrEnum):
    FLY = "Fly or drive"
    ACCELERATE = "Accelerate"
    DECELERATE = "Decelerate"
    PUNCH_IT = "Punch It"
    EVASIVE = "Evasive Maneuvers"
    STAY_ON_TARGET = "Stay on Target"
