"""OggDude's talents, species and careers."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from models.exchange._node import Node
from models.exchange.catalogue._items import weapon_figures
from models.exchange.catalogue._records import (
    Labels,
    Record,
    characteristic,
    plain_text,
    skill_type,
)
from models.exchange.star_wars._keys import CAREER_KEYS, SPECIES_KEYS, TALENT_KEYS
from models.rules.refusal import Refusal
from models.rules.star_wars import catalogue_entries as entries
from models.rules.star_wars.attacks import UNARMED
from models.rules.star_wars.catalogue_entries import Training, Trait, TraitChoice
from models.rules.star_wars.character.features import IN_TOTALS
from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILL_TYPES
from models.rules.star_wars.modifiers import Effect, Modifier
from models.rules.star_wars.sheet import Bonus, Characteristics, Skill, Talent, Total, Weapon
from models.rules.values import MAX_COUNT
from models.rules.words import same_name

_ACTIVATIONS = {
    "tapassive": "Passive",
    "taaction": "Action",
    "tamaneuver": "Maneuver",
    "taincidental": "Incidental",
    "taincidentaloot": "Incidental, out of turn",
}
_TOTALS = {
    "SoakValue": Total.SOAK,
    "WoundThreshold": Total.WOUND_THRESHOLD,
    "StrainThreshold": Total.STRAIN_THRESHOLD,
    "DefenseMelee": Total.MELEE_DEFENSE,
    "DefenseRanged": Total.RANGED_DEFENSE,
    "ForceRating": Total.FORCE_RATING,
}
_USUAL_FREE_RANKS = 4


def talent(record: Record) -> entries.TalentEntry:
    node, labels = record.node, record.labels
    rule_name = TALENT_KEYS.get(record.key.upper(), record.name)
    counted = any(same_name(rule_name, name) for name in IN_TOTALS)
    figures = Talent(
        record.name,
        modifiers=(*labels.dice(node, rule_name), *_damage(node["Damage"], labels)),
        bonuses=() if counted else tuple(_bonuses(node["Attributes"])),
        counts_as="" if same_name(rule_name, record.name) else rule_name,
        activation=_ACTIVATIONS.get(node["ActivationValue"].text.casefold(), "Passive"),
    )
    swaps = (
        Skill(
            labels.skill(each["SkillKey"].text), characteristic=characteristic(each["CharKey"].text)
        )
        for each in node["SkillChars.SkillChar"].items()
        if each["SkillKey"].text
    )
    return entries.TalentEntry(
        **record.heading(TALENT_KEYS, category="Force" if node["ForceTalent"].flag else ""),
        figures=figures,
        ranked=node["Ranked"].flag,
        career_skills=labels.skills_in(node["ChooseCareerSkills.NewSkills.Key"]),
        swaps=tuple(each for each in swaps if each.characteristic),
    )


def species(record: Record) -> entries.SpeciesEntry:
    node, start = record.node, record.node["StartingAttrs"]
    if not (node["StartingChars"] or node["Custom"]):
        raise Refusal("It has no starting characteristics.")
    ratings = (node["StartingChars"][name].vital_number() or 0 for name in CHARACTERISTICS)
    traits = _trait(node, record.labels)
    if kinds := tuple(
        _trait(each, record.labels) for each in node["SubSpeciesList.SubSpecies"].items()
    ):
        traits = replace(traits, choices=(TraitChoice("Subspecies", kinds), *traits.choices))
    return entries.SpeciesEntry(
        **record.heading(SPECIES_KEYS),
        characteristics=Characteristics(*ratings),
        wound_base=start["WoundThreshold"].vital_number() or 0,
        strain_base=start["StrainThreshold"].vital_number() or 0,
        xp=start["Experience"].vital_number(MAX_COUNT) or 0,
        traits=replace(traits, name="", key="", description=""),
    )


def career(record: Record) -> entries.CareerEntry:
    node = record.node
    return entries.CareerEntry(
        **record.heading(CAREER_KEYS),
        skills=record.labels.skills_in(node["CareerSkills.Key"]),
        specializations=tuple(each.text for each in node["Specializations.Key"].items()),
        free_ranks=node["FreeRanks"].number() or _USUAL_FREE_RANKS,
        force_rating=node["Attributes.ForceRating"].number(),
    )


def _damage(added: Node, labels: Labels) -> Iterator[Modifier]:
    if (amount := added["Bonus"].number()) and (skills := labels.skills_in(added["Skills.Key"])):
        yield Modifier(Effect.DAMAGE, amount, skills)


def _bonuses(attributes: Node, besides: Container[str] = ()) -> Iterator[Bonus]:
    needs = attributes["Requirement"]
    least = needs["SoakAtLeast"].number()
    for tag, total in _TOTALS.items():
        if tag not in besides and (amount := attributes[tag].number()):
            yield Bonus(total, amount, least if least or needs["WearingArmor"].flag else None)


def _trait(node: Node, labels: Labels) -> Trait:
    choices = (
        TraitChoice(
            each["Name"].text, tuple(_trait(o, labels) for o in each["Options.Option"].items())
        )
        for each in node["OptionChoices.OptionChoice"].items()
    )
    name = node.first("Name", "Key").text
    carries = node.first("StartingAttrs", "StartingAttributes")["EncumbranceBonus"].number()
    more_load = [Modifier(Effect.ENCUMBRANCE_THRESHOLD, carries)] if carries else []
    return Trait(
        name=name,
        key=node["Key"].text,
        description=plain_text(node["Description"]),
        xp=node["StartingAttributes.Experience"].number(MAX_COUNT, -MAX_COUNT),
        skills=tuple(_skills(node, labels)),
        training=tuple(map(_training, node["StartingSkillTraining.SkillTraining"].items())),
        talents=tuple(_talents(node, name)),
        modifiers=(*labels.dice(node), *more_load),
        weapons=tuple(_natural_weapons(node, labels)),
        choices=tuple(each for each in choices if each.options),
    )


def _skills(node: Node, labels: Labels) -> Iterator[Skill]:
    """One entry may stand for a whole type of skill."""
    for each in node["SkillModifiers.SkillModifier"].items():
        rank = each["RankStart"].number() or each["RankAdd"].number()
        for name in labels.skills_in(each["Key"]) or SKILL_TYPES.get(skill_type(each), ()):
            yield Skill(name, rank, career=each["isCareer"].flag)


def _talents(node: Node, name: str) -> Iterator[Talent]:
    """What a trait adds to soak and the other totals is a talent too, since those move them."""
    for each in node["TalentModifiers.TalentModifier"].items():
        if key := each["Key"].text:
            yield Talent(TALENT_KEYS.get(key.upper(), key), each["RankAdd"].number() or 1, key=key)
    # A species' own thresholds are bases, where an option's are additions.
    own = _bonuses(node["StartingAttrs"], besides=("WoundThreshold", "StrainThreshold"))
    if bonuses := (*own, *_bonuses(node["StartingAttributes"])):
        yield Talent(f"{name} (species)", activation="Passive", bonuses=bonuses)


def _training(node: Node) -> Training:
    needs = node["Requirement"]
    among = next((tag for tag in ("Career", "Specialization") if needs[tag].flag), "other")
    if needs["FromSkillType"].flag and skill_type(needs) in SKILL_TYPES:
        among = skill_type(needs)
    return Training(among.lower(), node["SkillCount"].number())


def _natural_weapons(node: Node, labels: Labels) -> Iterator[Weapon]:
    """Claws alter an unarmed attack. What alters other attacks is left to the ability's text."""
    for each in node["WeaponModifiers.WeaponModifier"].items():
        if name := each["UnarmedName"].text:
            yield weapon_figures(name, each, labels, encumbrance=0)
        elif each["AllSkillKey"].text.upper() == "BRAWL":
            own = weapon_figures("Natural weapons", each, labels, encumbrance=0)
            qualities = {q.name: q for q in (*UNARMED.qualities, *own.qualities)}
            yield replace(
                own,
                critical=own.critical or UNARMED.critical,
                range=UNARMED.range,
                qualities=tuple(qualities.values()),
            )
