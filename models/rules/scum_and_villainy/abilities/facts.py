"""What may be true of a moment, beside its action, attribute, position, activity or plan."""

PUSH = "push"
PUSH_FOR_A_DIE = "push for a die"
PUSH_THROUGH_HARM = "push through harm"
GAMBIT = "gambit"
GATHERING = "gathering information"
PROTECTING = "protecting"
CRITICAL = "critical"  # known after the roll, so only a reminder can depend on it
SERIOUS_HARM = "level 2 harm or worse"
AT_WAR = "at war"
LOW_HEAT = "low heat"
IN_EFFECT = "in effect"  # the ability was set off, and no job has started since
