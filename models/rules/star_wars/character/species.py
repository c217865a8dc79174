"""What a species gives, with the subspecies and options that were chosen."""

from collections.abc import Collection, Iterator

from models.rules.star_wars.catalogue_entries import SpeciesEntry, Trait, TraitChoice
from models.rules.star_wars.character.features import built_in
from models.rules.star_wars.sheet import Talent
from models.rules.words import same_name


def traits(species: SpeciesEntry, options: Collection[str]) -> list[Trait]:
    """Its own, and then those of each fixed or chosen option."""
    return [species.traits, *(trait for _, trait in _taken(species.traits, options))]


def open_choices(species: SpeciesEntry, options: Collection[str]) -> list[TraitChoice]:
    """Those that offer more than one option. A subspecies may bring further ones."""
    choices = (choice for trait in traits(species, options) for choice in trait.choices)
    return [choice for choice in choices if len(choice.options) > 1]


def abilities(species: SpeciesEntry, options: Collection[str], called: str) -> tuple[Talent, ...]:
    """For a sheet on which the species is `called` so."""
    found = [
        Talent(
            f"{choice.name}: {trait.name}" if choice.name not in trait.name else trait.name,
            modifiers=trait.modifiers,
            key=trait.key,
            description=trait.description,
        )
        for choice, trait in _taken(species.traits, options)
    ]
    standard = species.standard_name
    translated = built_in(standard) and not same_name(called, standard)
    if translated or species.traits.modifiers:
        counts_as = standard if translated else ""
        found.append(Talent(species.name, modifiers=species.traits.modifiers, counts_as=counts_as))
    return tuple(found)


def _taken(trait: Trait, options: Collection[str]) -> Iterator[tuple[TraitChoice, Trait]]:
    for choice in trait.choices:
        for option in choice.options:
            if len(choice.options) == 1 or option.key in options:
                yield choice, option
                yield from _taken(option, options)
