"""What the players' window shows. None of these values can hold more than the players may see."""

from models.rules.game import Health
from models.rules.records import ProgressClock
from models.rules.values import Value


class Gauge(Value, frozen=True):
    name: str
    value: int
    threshold: int


class Figure(Value, frozen=True):
    """A character, an enemy or a ship."""

    name: str
    health: Health
    portrait: str = ""
    gauges: tuple[Gauge, ...] = ()
    injuries: tuple[str, ...] = ()
    healing: ProgressClock | None = None
    acting: bool = False


class Place(Value, frozen=True):
    """In the initiative order. `name` is whoever took it, or else its side."""

    name: str
    ours: bool
    spent: bool = False
    current: bool = False


class Scene(Value, frozen=True):
    title: str
    moment: str = ""
    party: tuple[Figure, ...] = ()
    others: tuple[Figure, ...] = ()  # enemies and allies, as far as the GM shows them
    pools: tuple[tuple[str, int], ...] = ()  # Destiny or gambits, and the like
    clocks: tuple[ProgressClock, ...] = ()
    round: int = 0  # 0 outside a fight
    order: tuple[Place, ...] = ()
    roll: str = ""
