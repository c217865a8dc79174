"""The abilities of the seven playbooks. Potency is played as one level of effect."""

from models.rules.scum_and_villainy.abilities import facts
from models.rules.scum_and_villainy.perks import AbilityRule, Change, Cost, Moment, Perk, Reach
from models.rules.scum_and_villainy.sheet import ACTIONS

_ACTION, _RESISTANCE, _ACTIVITY, _USE = (
    Moment.ACTION,
    Moment.RESISTANCE,
    Moment.ACTIVITY,
    Moment.USE,
)
_PUSH = 2
_TECHNICAL = ("Rig", "Hack")
_NOT_DOCTOR = tuple(action for action in ACTIONS if action != "Doctor")
_VICE = ("Indulge vice",)
_ACQUIRE = ("Acquire asset",)
_ERRANDS = ("Acquire asset", "Lay low")
_PROJECT = "Long-term project"


def _ability(name: str, summary: str, *perks: Perk) -> AbilityRule:
    return AbilityRule(name, summary, perks)


def _die(when: str, *only: str) -> Perk:
    return Perk(_ACTION, Change.DICE, when=when, only=only)


def _potency(when: str) -> Perk:
    return Perk(_ACTION, Change.EFFECT, when=when)


def _armor(when: str) -> Perk:
    return Perk(Moment.ARMOR, Change.STORY, when=when)


def _armored_push(when: str) -> Perk:
    return Perk(_ACTION, Change.STRESS, -_PUSH, when, given=facts.PUSH, cost=Cost.SPECIAL_ARMOR)


def _feat(when: str, stress: int = _PUSH, change: Change = Change.STORY) -> Perk:
    return Perk(_USE, change, when=when, cost=Cost.STRESS, price=stress)


# fmt: off
RULES = (
    _ability("Xeno", "A feat that your species is capable of costs 0 to 2 stress",
        _feat("a feat of your species", 0, Change.EXTRAS)),

    # Mechanic
    _ability("Tinker", "One more segment on clocks that you Rig or Hack, and on schematics",
        Perk(_ACTION, Change.SEGMENTS, only=_TECHNICAL),
        Perk(_ACTIVITY, Change.SEGMENTS, only=_TECHNICAL, given=_PROJECT),
        Perk(_ACTIVITY, Change.SEGMENTS, when="a schematic", only=("Study",), given=_PROJECT)),
    _ability("Bailing Wire and Mech-Tape", "One more Repair each downtime; repairs cost no cred",
        Perk(_ACTIVITY, Change.ACTIVITY, only=("Repair",)),
        Perk(_ACTIVITY, Change.CRED, only=("Repair",))),
    _ability("Construct Whisperer", "Your first critical on a machine adds a modification to it",
        Perk(_ACTION, Change.REMINDER, only=_TECHNICAL, given=facts.CRITICAL),
        Perk(_ACTIVITY, Change.REMINDER, only=_TECHNICAL, given=facts.CRITICAL)),
    _ability("Junkyard Hunter", "Acquiring parts gives two assets, or one of +1 quality",
        Perk(_ACTIVITY, Change.QUALITY, when="one better find", only=_ACQUIRE),
        Perk(_ACTIVITY, Change.ASSETS, when="two finds instead", only=_ACQUIRE)),
    _ability("Hacker", "Special armor resists or pays for a push, when hacking",
        _armor("hacking"), _armored_push("hacking")),
    _ability("Fixed", "Special armor resists or pays for a push, when machines are involved",
        _armor("machines"), _armored_push("machines")),
    _ability("Mechanic's Heart", "More effect when you say what you really feel",
        _potency("speaking sincerely")),
    _ability("Overclock", "A gambit on a Rig roll also raises a ship system by 1 for the job",
        Perk(_ACTION, Change.BOOST, when="working on the ship", only=("Rig",), given=facts.GAMBIT)),
    _ability("Analyst", "A hack earns a free question; +1d to resist what a hack brings on",
        Perk(_ACTION, Change.REMINDER, only=("Hack",)),
        Perk(_RESISTANCE, Change.DICE, when="a hack's consequence")),

    # Muscle
    _ability("Unstoppable", "Push for a feat of strength, or to fight a small gang as an equal",
        _feat("a feat of strength"), _feat("matching a gang")),
    _ability("Wrecking Crew", "+1d in melee; a gambit in a fight also adds effect",
        _die("in melee"), Perk(_ACTION, Change.EFFECT, when="in a fight", given=facts.GAMBIT)),
    _ability("Backup", "Someone you help pushes for 1 stress",
        Perk(Moment.HELPING, Change.STRESS, -1, given=facts.PUSH)),
    _ability("Battleborn", "Special armor resists or pays for a push, in a fight",
        _armor("a fight"), _armored_push("in a fight")),
    _ability("Bodyguard", "+1d to resist when protecting someone; harm clears 1 stress",
        Perk(_RESISTANCE, Change.DICE, given=facts.PROTECTING), Perk(Moment.HARMED, Change.RELIEF)),
    _ability("Flesh Wound", "+3 healing as downtime begins; pushing through harm costs 1 stress",
        Perk(Moment.DOWNTIME, Change.HEALING, 3),
        Perk(_ACTION, Change.STRESS, -1, given=facts.PUSH_THROUGH_HARM)),
    _ability("Predator", "+1d against the vulnerable; research into a weakness is a 4/5 at worst",
        _die("the target is vulnerable"),
        Perk(_ACTION, Change.AT_LEAST_PARTIAL, when="seeking a weakness", given=facts.GATHERING)),
    _ability("Ready for Anything",
        "In an ambush, your first flashback is free and you have more effect",
        Perk(Moment.FLASHBACK, Change.NO_STRESS, when="the first, when ambushed"),
        _potency("ambushed")),
    _ability("Scary", "More effect when you intimidate, and +1d just after a show of force",
        _potency("intimidating"), _die("just after a show of force")),

    # Mystic
    _ability("The Way", "A gambit pays any stress cost of yours",
        *(Perk(moment, Change.NO_STRESS, cost=Cost.GAMBIT)
          for moment in (_ACTION, _RESISTANCE, Moment.FLASHBACK, Moment.LEADING, Moment.HELPING,
                         _USE))),
    _ability("Kinetics", "Push to hurl something with the Way, or to dash",
        _feat("hurling something"), _feat("a dash")),
    _ability("Psy-Blade", "More effect with a melee weapon that carries the Way",
        _potency("in melee")),
    _ability("Center", "Meditation as a vice clears 1 more stress",
        Perk(_ACTIVITY, Change.RELIEF, when="meditating", only=_VICE)),
    _ability("Way Shield", "Resist blasters with Resolve; 1 stress sends the shot back",
        Perk(_RESISTANCE, Change.STORY, when="blocking blasters", only=("Resolve",)),
        Perk(_RESISTANCE, Change.STORY, when="returning the shot", only=("Resolve",),
             cost=Cost.STRESS)),
    _ability("Warded", "Special armor resists or pays for a push, where the Way is involved",
        _armor("the Way"), _armored_push("using the Way")),
    _ability("Psy-Dancing", "Push to sway a mind with the Way; each extra costs 1 stress",
        _feat("swaying a mind", change=Change.EXTRAS)),
    _ability("Visions", "1 stress to see something far away; each extra costs 1 more",
        _feat("seeing afar", 1, Change.EXTRAS)),
    _ability("Sundering", "Push to wound with the Way; each extra costs 1 stress",
        _feat("wounding with the Way", change=Change.EXTRAS)),

    # Pilot
    _ability("Ace Pilot", "More effect where speed counts; +1d to resist at the controls",
        _potency("speed counts"), Perk(_RESISTANCE, Change.DICE, when="piloting")),
    _ability("Keen Eye", "+1d with a ship's guns and on trick shots",
        _die("ship's guns or a trick shot")),
    _ability("Side Job", "A downtime activity earns you 1 cred",
        Perk(_USE, Change.CRED, cost=Cost.ACTIVITY)),
    _ability("Exceed Specs", "Damage a ship system for +1d or more effect",
        Perk(_ACTION, Change.DICE, when="for a die", cost=Cost.DAMAGE),
        Perk(_ACTION, Change.EFFECT, when="for effect", cost=Cost.DAMAGE)),
    _ability("Leaf on the Wind", "A push of 3 stress gives both the die and the effect",
        Perk(_ACTION, Change.EFFECT, given=facts.PUSH_FOR_A_DIE, cost=Cost.STRESS)),
    _ability("Hedonist", "Shifts the vice result by up to 2, for a companion too",
        Perk(_ACTIVITY, Change.SHIFT, 2, only=_VICE),
        Perk(_ACTIVITY, Change.SHIFT, 2, "in their company", _VICE, reach=Reach.CREWMATES)),
    _ability("Commander", "A group that you lead counts as larger; in a fight its sixes combine",
        Perk(Moment.LEADING, Change.EFFECT, when="numbers count"),
        Perk(Moment.LEADING, Change.JOIN_SIXES, when="in a fight")),
    _ability("Traveler", "More effect in dealings with xenos", _potency("dealing with xenos")),
    _ability("Punch It!", "A gambit makes a desperate action risky",
        Perk(_ACTION, Change.POSITION, only=("desperate",), given=facts.GAMBIT)),

    # Scoundrel
    _ability("Serendipitous", "The crew starts each job with one more gambit",
        Perk(Moment.JOB_START, Change.GAMBITS)),
    _ability("Never Tell Me the Odds",
        "You also earn gambits when desperate, or after spending one",
        Perk(_ACTION, Change.EARNS_GAMBITS)),
    _ability("I Know a Guy", "Someone you know has a job to offer; each extra costs 1 cred",
        Perk(_USE, Change.EXTRAS, when="a lead on a job", cost=Cost.CRED, price=0)),
    _ability("Tenacious", "Harm's penalties count one level lower",
        Perk(Moment.ALWAYS, Change.PENALTY, -1)),
    _ability("When the Chips Are Down", "Special armor works twice a job",
        Perk(Moment.ALWAYS, Change.SPECIAL_ARMOR)),
    _ability("Devil's Own Luck", "Special armor resists blasters, or pays for a push to escape",
        _armor("blasters"), _armored_push("escaping")),
    _ability("Daredevil", "On a desperate action, take +1d in place of the xp",
        Perk(_ACTION, Change.DICE, when="in place of the xp", only=("desperate",)),
        Perk(_ACTION, Change.XP, -1, "in place of the xp", ("desperate",))),
    _ability("Shoot First", "+1d when you spring an ambush", _die("ambushing")),
    _ability("Ask Questions Later", "More effect when you Consort for information",
        Perk(_ACTION, Change.EFFECT, only=("Consort",), given=facts.GATHERING)),

    # Speaker
    _ability("Air of Respectability", "One more Acquire asset or Lay low each downtime",
        Perk(_ACTIVITY, Change.ACTIVITY, only=_ERRANDS)),
    _ability("Favors Owed", "+1d to acquire an asset, lay low or gather information",
        Perk(_ACTIVITY, Change.DICE, only=_ERRANDS),
        Perk(_ACTION, Change.DICE, given=facts.GATHERING)),
    _ability("Player", "You can tell when you are being lied to"),
    _ability("Infiltrator", "The tier of security does not lessen your effect",
        Perk(_ACTION, Change.STORY, when="ignoring the security's tier")),
    _ability("Subterfuge", "Special armor resists suspicion; +1d to resist with Insight",
        _armor("suspicion"), Perk(_RESISTANCE, Change.DICE, only=("Insight",))),
    _ability("Heart to Heart", "An earnest talk clears 1 stress for you both",
        Perk(_USE, Change.SHARED_RELIEF, when="an earnest talk")),
    _ability("Old Friends", "Wherever you land, you know somebody"),
    _ability("Disarming", "A gambit holds off danger while you talk",
        Perk(_USE, Change.STORY, when="holding off danger", cost=Cost.GAMBIT)),
    _ability("Purpose",
        "Special armor pays for a push when outclassed or hurt; +1d to resist with Resolve",
        _armored_push("outclassed or hurt"), Perk(_RESISTANCE, Change.DICE, only=("Resolve",))),

    # Stitch
    _ability("I'm a Doctor, Not a...", "Push to roll Doctor in place of another action",
        Perk(_ACTION, Change.ROLL_DOCTOR, only=_NOT_DOCTOR, cost=Cost.STRESS, price=_PUSH)),
    _ability("Physicker", "+1d when anyone in the crew recovers",
        Perk(Moment.RECOVER, Change.DICE, reach=Reach.CREW)),
    _ability("Patch", "Roll Doctor to lift harm's penalties for the day",
        Perk(Moment.ALWAYS, Change.PATCH)),
    _ability("Welcome Anywhere", "+1d to Consort or Sway when you offer care",
        _die("offering care", "Consort", "Sway")),
    _ability("Under Pressure", "+1 gambit when one of the crew takes level 2 harm or worse",
        Perk(Moment.HARMED, Change.GAMBITS, given=facts.SERIOUS_HARM, reach=Reach.CREW)),
    _ability("Combat Medic",
        "Special armor resists while you tend someone; doctoring in a fight clears 1 stress",
        _armor("tending someone"),
        Perk(_ACTION, Change.RELIEF, when="in a fight", only=("Doctor",))),
    _ability("Moral Compass", "Mark xp when doing right costs you",
        Perk(Moment.SESSION_END, Change.XP, when="did right at a cost")),
    _ability("Dr. Strange", "Your field is the uncanny, and you know much about it"),
    _ability("Book Learning", "+1d to Study in downtime",
        Perk(_ACTIVITY, Change.DICE, only=("Study",))),
)
# fmt: on
