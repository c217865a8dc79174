"""The words in which an ability is written down: when it applies, what it costs and changes."""

from models.rules.values import Keyed, Name, Rating, Signed, Value


class Moment(Keyed):
    ACTION = "action", "An action roll"
    RESISTANCE = "resistance", "A resistance roll"
    ARMOR = "armor", "Special armor"
    HELPING = "helping", "Helping someone"
    LEADING = "leading", "Leading a group"
    FLASHBACK = "flashback", "A flashback"
    USE = "use", "Any time"
    JOB_START = "job_start", "The start of a job"
    ENGAGEMENT = "engagement", "The engagement roll"
    JOB_END = "job_end", "The end of a job"
    ACTIVITY = "activity", "A downtime activity"
    SESSION_END = "session_end", "The end of a game session"
    ALWAYS = "always", "Always"
    HARMED = "harmed", "Taking harm"
    RECOVER = "recover", "Recovering"
    DOWNTIME = "downtime", "The start of downtime"


class Change(Keyed):
    STORY = "story", "the story"
    DICE = "dice", "dice"
    EFFECT = "effect", "effect"
    POSITION = "position", "position"
    SEGMENTS = "segments", "segments"
    QUALITY = "quality", "quality"
    STRESS = "stress", "stress to pay"
    NO_STRESS = "no_stress", "no stress to pay"
    RELIEF = "relief", "stress cleared"
    CRED = "cred", "cred"
    HEAT = "heat", "heat"
    GAMBITS = "gambits", "gambits"
    XP = "xp", "xp"
    CREW_XP = "crew_xp", "crew xp"
    ASSETS = "assets", "assets"
    ACTIVITY = "activity", "a free activity"
    CREW_ACTIVITY = "crew_activity", "a free activity for one of the crew"
    REMINDER = "reminder", "a reminder in the journal"
    AT_LEAST_PARTIAL = "at_least_partial", "a 4/5 at worst"
    ROLL_DOCTOR = "roll_doctor", "roll Doctor instead"
    EARNS_GAMBITS = "earns_gambits", "earns gambits more easily"
    BOOST = "boost", "a ship system works better for the job"
    JOIN_SIXES = "join_sixes", "sixes from two rolls are a critical"
    EXTRAS = "extras", "for each extra"
    SHARED_RELIEF = "shared_relief", "stress cleared by both"
    DOT = "dot", "a dot, once"
    CLEAN_SLATE = "clean_slate", "no heat, and a wanted level less"
    TAKES_EFFECT = "takes_effect", "in effect until the next job"
    SHIFT = "shift", "to shift the result by"
    NO_OVERINDULGING = "no_overindulging", "no overindulging"
    SHARED_EXCESS = "shared_excess", "stress for all on overindulging"
    HEALING = "healing", "healing"
    SPARED_BY_WAR = "spared_by_war", "war costs no activity"
    PENALTY = "penalty", "levels of penalty"
    PATCH = "patch", "may patch"
    LOAD = "load", "load"
    ARMOR = "armor", "uses of armor"
    SPECIAL_ARMOR = "special_armor", "uses of special armor"
    SHIELDS = "shields", "hits that the ship shrugs off"
    STRESS_BOXES = "stress_boxes", "stress boxes"
    TRAUMA_BOXES = "trauma_boxes", "trauma boxes"


class Cost(Keyed):
    STRESS = "stress", "stress"
    GAMBIT = "gambit", "gambit"
    CRED = "cred", "cred"
    SPECIAL_ARMOR = "special_armor", "special armor"
    DAMAGE = "damage", "damage to a system"
    ACTIVITY = "activity", "activity"
    STATUS = "status", "status with a friendly faction"


class Reach(Keyed):
    """Whom a character's ability serves. One of the crew's always serves them all."""

    OWNER = "owner"
    CREW = "crew"
    CREWMATES = "crewmates"


class Perk(Value, frozen=True):
    """One thing that an ability does.

    With `when` or a `cost` it is offered, together with the ability's other perks of that `when`;
    otherwise it applies by itself. It needs any one of the facts in `only`, such as actions,
    attributes, activities or plans, and also the fact in `given`, such as `gambit`.
    """

    moment: Moment
    change: Change
    amount: Signed = 1
    when: str = ""
    only: tuple[str, ...] = ()
    given: str = ""
    cost: Cost | None = None
    price: Rating = 1
    reach: Reach = Reach.OWNER


class AbilityRule(Value, frozen=True):
    """An ability or upgrade, in one line and as perks."""

    name: Name
    summary: str = ""
    perks: tuple[Perk, ...] = ()
