"""The abilities of the three ships' crews, and the upgrades that change a number."""

from models.rules.scum_and_villainy.abilities import facts
from models.rules.scum_and_villainy.perks import AbilityRule, Change, Cost, Moment, Perk
from models.rules.scum_and_villainy.ships import TRAINING

_ACTION, _ACTIVITY, _ALWAYS = Moment.ACTION, Moment.ACTIVITY, Moment.ALWAYS
_ENGAGEMENT, _JOB_END, _USE = Moment.ENGAGEMENT, Moment.JOB_END, Moment.USE
_VICE = ("Indulge vice",)


def _ability(name: str, summary: str, *perks: Perk) -> AbilityRule:
    return AbilityRule(name, summary, perks)


def _dot(name: str, *actions: str) -> AbilityRule:
    summary = "Everyone takes a dot in {}, {} or {}".format(*actions)
    return _ability(name, summary, *(Perk(_USE, Change.DOT, when=each) for each in actions))


def _upgrade(name: str, summary: str, moment: Moment, change: Change) -> AbilityRule:
    return _ability(name, summary, Perk(moment, change))


# fmt: off
RULES = (
    # Stardancer
    _ability("The Getaway", "More effect when you flee; +1d to engage on a delivery",
        Perk(_ACTION, Change.EFFECT, when="fleeing"),
        Perk(_ENGAGEMENT, Change.DICE, when="a delivery")),
    _ability("Cargo Eye", "Smuggling and deliveries pay 1 more cred",
        Perk(_JOB_END, Change.CRED, when="smuggling or a delivery")),
    _ability("Field Repairs", "More effect on repairs in flight, where a gambit on Rig gives +2d",
        Perk(_ACTION, Change.EFFECT, when="repairs in flight", only=("Rig",)),
        Perk(_ACTION, Change.DICE, when="repairs in flight", only=("Rig",), given=facts.GAMBIT)),
    _ability("Leverage", "Lay low unrolled, for 1 status with a friend: no heat, and 1 less wanted",
        Perk(_USE, Change.CLEAN_SLATE, cost=Cost.ACTIVITY),
        Perk(_USE, Change.STORY, cost=Cost.STATUS)),
    _ability("Just Passing Through",
        "1 less heat a job; at 4 heat or less, +1d to pass as citizens, and war costs no activity",
        Perk(_JOB_END, Change.HEAT, -1),
        Perk(_ACTION, Change.DICE, when="passing as citizens", given=facts.LOW_HEAT),
        Perk(Moment.DOWNTIME, Change.SPARED_BY_WAR, given=facts.LOW_HEAT)),
    _ability("Home Cooking",
        "With a Galley, an activity and 1 cred give all a vice roll; excess is 1 stress for all",
        Perk(_USE, Change.TAKES_EFFECT, given="Galley", cost=Cost.ACTIVITY),
        Perk(_USE, Change.STORY, given="Galley", cost=Cost.CRED),
        Perk(_ACTIVITY, Change.ACTIVITY, when="at the meal", only=_VICE, given=facts.IN_EFFECT),
        Perk(_ACTIVITY, Change.SHARED_EXCESS, 1, "at the meal", _VICE, facts.IN_EFFECT)),
    _dot("Problem Solvers", "Helm", "Rig", "Scramble"),

    # Cerberus
    _ability("Licensed", "2 less heat from a lawful bounty",
        Perk(_JOB_END, Change.HEAT, -2, "a lawful bounty")),
    _ability("On the Trail", "One more project or Acquire asset for the crew each downtime",
        Perk(_ACTIVITY, Change.CREW_ACTIVITY, when="the crew's extra activity",
             only=("Long-term project", "Acquire asset"))),
    _ability("Light Touch", "More effect when you tail someone",
        Perk(_ACTION, Change.EFFECT, when="tailing")),
    _ability("Snatch'N'Grab", "+1d to engage on a deception, infiltration or social kidnapping",
        Perk(_ENGAGEMENT, Change.DICE, 1, "a kidnapping", ("Deception", "Infiltration", "Social"))),
    _ability("Loaded for Bear", "Everyone carries 1 more load, and armor works twice a job",
        Perk(_ALWAYS, Change.LOAD), Perk(_ALWAYS, Change.ARMOR)),
    _ability("Play Both Sides", "You can let a quarry go and keep your standing as hunters"),
    _dot("Deadly", "Command", "Scrap", "Skulk"),

    # Firedrake
    _ability("Old Hands", "War with the Hegemony costs no activity, and gives +1d to vice",
        Perk(Moment.DOWNTIME, Change.SPARED_BY_WAR),
        Perk(_ACTIVITY, Change.DICE, 1, "at war with the Hegemony", _VICE, facts.AT_WAR)),
    _ability("Forged in Fire", "+1d to resist", Perk(Moment.RESISTANCE, Change.DICE)),
    _ability("Sympathizers", "Wherever you go, somebody favours your cause"),
    _ability("Natural Enemies", "+1d to engage against the Hegemony",
        Perk(_ENGAGEMENT, Change.DICE, when="against the Hegemony")),
    _ability("Spark of Rebellion", "Sign a job for 2 heat: then +1d to vice, and no overindulging",
        Perk(_JOB_END, Change.HEAT, 2, "signed the job"),
        Perk(_JOB_END, Change.TAKES_EFFECT, when="signed the job"),
        Perk(_ACTIVITY, Change.DICE, only=_VICE, given=facts.IN_EFFECT),
        Perk(_ACTIVITY, Change.NO_OVERINDULGING, only=_VICE, given=facts.IN_EFFECT)),
    _ability("Just Cause", "Mark crew xp when doing right costs the crew",
        Perk(Moment.SESSION_END, Change.CREW_XP, when="did right at a cost")),
    _dot("Hearts & Minds", "Command", "Consort", "Sway"),

    # Upgrades and modules
    *(_upgrade(name, "One more gambit each job", Moment.JOB_START, Change.GAMBITS)
      for name in ("Lucky Charm", "Hard Knocks", "Way Blessed")),
    *(_upgrade(name, "One more stress box for all", _ALWAYS, Change.STRESS_BOXES)
      for name in ("Thrillseekers", "Smooth Criminals")),
    _upgrade("Driven", "One more trauma box for all", _ALWAYS, Change.TRAUMA_BOXES),
    _upgrade("Shields", "Take one hit a job in place of a system", _ALWAYS, Change.SHIELDS),
    _ability("Workshop", "+1 quality to what is crafted",
        Perk(_ACTIVITY, Change.QUALITY, only=("Craft",))),
    *(_ability(name, f"Training {track} marks 2 xp",
               Perk(_ACTIVITY, Change.XP, only=(track,), given="Train"))
      for track, name in TRAINING.items()),
)
# fmt: on
