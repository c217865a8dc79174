"""What all of OggDude's records share: names, text, pages, skills, qualities and dice."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element

from models.exchange._node import Node, from_xml, tag_of
from models.exchange._text import one_line, paragraphs, without_html
from models.exchange.star_wars._codes import without_oggdude_codes
from models.exchange.star_wars._keys import CHARACTERISTIC_KEYS, SKILL_KEYS
from models.rules.refusal import Refusal
from models.rules.star_wars.catalogue_entries import Standing
from models.rules.star_wars.character.attachments import (
    LOWER_QUALITY,
    QUALITIES,
    SET_QUALITY,
    UNRATED,
)
from models.rules.star_wars.character.descriptions import only_cites
from models.rules.star_wars.character.features import built_in
from models.rules.star_wars.character.skills import SKILL_TYPES
from models.rules.star_wars.modifiers import Effect, Modifier, describe_modifiers
from models.rules.star_wars.sheet import Mod, Quality
from models.rules.values import MAX_COUNT, MAX_RATING

_STANDINGS = {
    "desconly": Standing.TEXT_ONLY,
    "customitem": Standing.CUSTOM,
    "addeditem": Standing.CUSTOM,
}
_DICE = {
    "BoostCount": (Effect.BOOST, 1),
    "SetbackCount": (Effect.SETBACK, -1),  # it removes them
    "AddSetbackCount": (Effect.SETBACK, 1),
    "AdvantageCount": (Effect.ADVANTAGE, 1),
    "ThreatCount": (Effect.THREAT, 1),
    "SuccessCount": (Effect.SUCCESS, 1),
    "UpgradeAbilityCount": (Effect.UPGRADE, 1),
    "UpgradeDifficultyCount": (Effect.DIFFICULTY_UPGRADE, 1),
    "DecreaseDifficultyCount": (Effect.DIFFICULTY, -1),
}
_TITLE = re.compile(r"\A\s*\[H[34]\][^\[]{0,200}\[h[34]\]")
_WRAPPED_LINE = re.compile(r"(?<=\S)[ \t]*\n[ \t]*(?=[^\s\[])")


@dataclass
class Labels:
    """What one set calls the keys that Medbay has no name for."""

    skills: dict[str, str] = field(default_factory=dict)
    mods: dict[str, str] = field(default_factory=dict)  # with `{0}` for the count

    def skill(self, key: str) -> str:
        return SKILL_KEYS.get(key.upper()) or self.skills.get(key.upper()) or key.title()

    def skills_in(self, keys: Node) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.skill(key.text) for key in keys.items() if key.text))

    def qualities(self, listed: Node) -> tuple[Quality, ...]:
        found = {}
        for each in listed["Qualities.Quality"].items():
            if key := each["Key"].text.upper():
                label = one_line(self.mods.get(key, "").replace("{0}", ""))
                name = QUALITIES.get(key) or label or key.title()
                found[name] = Quality(name, 0 if key in UNRATED else each["Count"].number())
        return tuple(found.values())

    def mods_in(self, listed: Node) -> tuple[Mod, ...]:
        return tuple(mod for mod in map(self._mod, listed.items()) if mod.key or mod.text)

    def dice(self, holder: Node, rule_name: str = "") -> tuple[Modifier, ...]:
        """Without the effects that Medbay already applies for that name."""
        applied = {modifier.effect for modifier in built_in(rule_name)}
        if Effect.ADVANTAGE_ON_PASS in applied:  # a set can only write it as a plain Advantage
            applied.add(Effect.ADVANTAGE)
        targets: dict[tuple[Effect, int], list[str]] = {}
        for each in holder["DieModifiers.DieModifier"].items():
            for tag, (effect, sign) in _DICE.items():
                if effect not in applied and (count := each[tag].number()):
                    targets.setdefault((effect, sign * count), []).extend(self._targets(each))
        return tuple(Modifier(*what, tuple(when)) for what, when in targets.items() if when)

    def _mod(self, node: Node) -> Mod:
        """A negative count lowers a quality, as a sling does Cumbersome. Others stay words."""
        key, count = node["Key"].text.upper(), node["Count"].number(low=-MAX_RATING) or 1
        text = plain_text(node["MiscDesc"]) or self._words(node, key, count)
        if key in QUALITIES and (count < 0 or node["QualSet"].flag or node["QualReplace"].flag):
            way = LOWER_QUALITY if count < 0 else SET_QUALITY
            return Mod(way + key, abs(count), text or f"{QUALITIES[key]} {count}")
        return Mod(key, count, text) if count > 0 else Mod(text=text or f"{key} {count}")

    def _targets(self, die: Node) -> tuple[str, ...]:
        if key := die["SkillKey"].text:
            return (self.skill(key),)
        if name := characteristic(die["SkillChar"].text):
            return (name,)
        return SKILL_TYPES.get(skill_type(die), ())

    def _words(self, mod: Node, key: str, count: int) -> str:
        if mod["SkillIsCareer"].flag:
            return f"{self.skill(key)} is a career skill"
        if key in self.mods:
            return self.mods[key].replace("{0}", str(count))
        name = characteristic(key) or SKILL_KEYS.get(key)
        return f"{name} +{count}" if name else describe_modifiers(self.dice(mod))


class Record:
    """One record of a data file."""

    def __init__(self, element: Element, labels: Labels, warnings: list[str]) -> None:
        self.element, self.labels = element, labels
        self.node = Node(from_xml(element), warnings=warnings)
        self.key = self.node["Key"].text
        self.name = self.node["Name"].text or self.key

    def heading(
        self, standard_names: Mapping[str, str] = {}, more_text: str = "", **instead: Any
    ) -> dict[str, Any]:
        """The fields that every entry has."""
        if not self.key:
            raise Refusal("It has no key.")
        node, text = self.node, plain_text(self.node["Description"])
        return {
            "key": self.key,
            "name": self.name,
            "standard_name": standard_names.get(self.key.upper(), ""),
            "description": paragraphs("" if more_text and only_cites(text) else text, more_text),
            "page": self._page(),
            "category": node["Type"].text,
            "rarity": node["Rarity"].figure(),
            "restricted": node["Restricted"].flag,
            "standing": _STANDINGS.get(node["Custom"].text.casefold(), Standing.STOCK),
            **instead,
        }

    def _page(self) -> str:
        """The first book that has it."""
        for source in children(self.element, "Source") + children(self.element, "Sources/Source"):
            if book := one_line(source.text or ""):
                page = one_line(source.get("Page", ""))
                return f"{book}, p. {page}" if page not in ("", "0") else book
        return ""


def children(element: Element, path: str) -> list[Element]:
    """In any case. Unlike a `Node`, it keeps empty elements, which hold a tree's places."""
    found = [element]
    for tag in path.casefold().split("/"):
        found = [child for each in found for child in each if tag_of(child).casefold() == tag]
    return found


def characteristic(key: str) -> str:
    return CHARACTERISTIC_KEYS.get(key.upper(), "").capitalize()


def skill_type(node: Node) -> str:
    """`stCombat` is `combat`."""
    return node["SkillType"].text.casefold().removeprefix("st")


def price(node: Node) -> int | None:
    """A price past all bounds marks what is not for sale."""
    try:
        return node["Price"].vital_number(MAX_COUNT) or 0
    except Refusal:
        return None


def plain_text(node: Node) -> str:
    """Without the title that repeats the name, or the line breaks of the file's own layout."""
    text = _WRAPPED_LINE.sub(" ", _TITLE.sub("", node.prose))
    return without_oggdude_codes(without_html(text) if "</" in text else text)
