"""A small invented data set in OggDude's layout, one in the Adversaries site's, and their users."""

import json
from zipfile import ZIP_DEFLATED, ZipFile


def tags(**children):
    """`tags(Key="A", Talents=tags(Key=["B", "C"]))`: a list repeats its tag."""
    return "".join(
        f"<{tag}>{value}</{tag}>"
        for tag, values in children.items()
        for value in (values if isinstance(values, list) else [values])
    )


def qualities(**counts):
    return tags(Quality=[tags(Key=key, Count=count) for key, count in counts.items()])


def directions(*cells):
    """Each cell is the first letters of its links."""
    words = {"u": "Up", "d": "Down", "l": "Left", "r": "Right"}
    return tags(Direction=[tags(**{words[letter]: "true" for letter in cell}) for cell in cells])


def weapon(key, name, skill="RANGLT", **more):
    return tags(Key=key, Name=name, SkillKey=skill, **more)


def talent(key, name, text="", **more):
    return tags(Key=key, Name=name, Description=text, **more)


def talent_row(cost, keys, links):
    return tags(Cost=cost, Talents=tags(Key=keys.split()), Directions=directions(*links))


def ability_row(keys, spans, costs, links):
    return tags(
        Abilities=tags(Key=keys.split()),
        AbilitySpan=tags(Span=spans),
        Costs=tags(Cost=costs),
        Directions=directions(*links),
    )


_PAGE = '<Source Page="12">Dockside Annual</Source>'
_SPARKER = weapon(
    "SPARKER",
    "Sparker Pistol",
    Description="[H3]Sparker[h3]\n  Spend [TH][TH] to\n  jam it.",
    Damage=6,
    Crit=3,
    RangeValue="wrMedium",
    Qualities=qualities(STUNSETTING=0, PIERCE=1),
    Encumbrance=1,
    HP=2,
    Price=300,
    Rarity=4,
)
_WEAPONS = [
    _SPARKER + _PAGE,
    weapon(
        "BOATHOOK",
        "Boathook",
        "MELEE",
        DamageAdd=2,
        Crit=4,
        RangeValue="wrEngaged",
        Encumbrance=6,
        Price=40,
        Qualities=qualities(DEFENSIVE=1),
    ),
    weapon(
        "DECKGUN",
        "Deck Gun",
        "GUNN",
        Damage=5,
        Crit=3,
        RangeValue="wrClose",
        Type="Vehicle",
        Qualities=qualities(LINKED=1),
    ),
]
_TALENTS = [
    talent(
        "GRIT",
        "Grit",
        "Please see page 3 of the Annual.",
        Ranked="true",
        Attributes=tags(StrainThreshold=1),
    )
    + _PAGE,
    talent("SURG", "Surgeon", "Mends more.", Ranked="true"),
    talent(
        "GEARHD",
        "Gearhead",
        Ranked="true",
        DieModifiers=tags(DieModifier=tags(SkillKey="MECH", SetbackCount=1)),
    ),
    talent(
        "SEALEGS",
        "Sea Legs",
        "Add [BO] on a wet deck.",
        Ranked="true",
        ActivationValue="taPassive",
        DieModifiers=tags(DieModifier=tags(SkillKey="COORD", BoostCount=1)),
    ),
    talent("SNUG", "Snug Fit", Attributes=tags(SoakValue=1, Requirement=tags(WearingArmor="true"))),
    talent("TALLY", "Tally Clerk", ChooseCareerSkills=tags(NewSkills=tags(Key=["COMP", "COOL"]))),
    talent("DEDI", "Dedication", Ranked="true"),
]
_GILLS = tags(
    Key="GILLS",
    Name="Gills",
    Description="Breathes water.",
    StartingAttributes=tags(Experience=-10),
)
_LUNGS = tags(
    Key="LUNGS", Name="Lungs", DieModifiers=tags(DieModifier=tags(SkillKey="RESIL", BoostCount=1))
)
_RATINGS = tags(Brawn=3, Agility=2, Intellect=2, Cunning=2, Willpower=2, Presence=1)

OGGDUDE = {
    "Weapons.xml": tags(Weapons=tags(Weapon=_WEAPONS)),
    "Armor.xml": tags(
        Armors=tags(
            Armor=tags(Key="OILSKIN", Name="Oilskin", Soak=2, Defense=1, Encumbrance=4, Price=100)
        )
    ),
    "Gear.xml": tags(
        Gears=tags(
            Gear=[
                tags(
                    Key="SEABAG",
                    Name="Sea Bag",
                    Price=20,
                    BaseMods=tags(Mod=tags(Key="ENCTADD", Count=4)),
                ),
                tags(
                    Key="MEDPAC",
                    Name="Medpac",
                    Encumbrance=2,
                    Price=400,
                    BaseMods=tags(
                        Mod=tags(DieModifiers=tags(DieModifier=tags(SkillKey="MED", BoostCount=1)))
                    ),
                ),
            ]
        )
    ),
    "ItemAttachments.xml": tags(
        ItemAttachments=tags(
            ItemAttachment=tags(
                Key="HOTCOIL",
                Name="Hot Coil",
                Type="Weapon",
                HP=2,
                Price=150,
                BaseMods=tags(Mod=[tags(Key="DAMADD", Count=1), tags(Key="PIERCE", Count=1)]),
            )
        )
    ),
    "ItemDescriptors.xml": tags(
        ItemDescriptors=tags(ItemDescriptor=tags(Key="DAMADD", Name="More", QualDesc="Damage +{0}"))
    ),
    "Talents.xml": tags(Talents=tags(Talent=_TALENTS)),
    "Hooks.xml": tags(Hooks=tags(Hook=tags(Key="TIDE", Name="The tide"))),
    "Force Abilities.xml": tags(
        ForceAbilities=tags(
            ForceAbility=[
                talent("TIDEBASIC", "Tide Basic Power"),
                talent("TIDERANGE", "Range", "Spend [FP] to reach further."),
                talent("TIDECONTROL", "Control"),
            ]
        )
    ),
    "Species/Marrow.xml": tags(
        Species=tags(
            Key="MARR",
            Name="Marrowkin",
            StartingChars=_RATINGS,
            StartingAttrs=tags(WoundThreshold=11, StrainThreshold=9, Experience=100),
            SkillModifiers=tags(SkillModifier=tags(Key="ATHL", RankStart=1)),
            TalentModifiers=tags(TalentModifier=tags(Key="SEALEGS", RankAdd=1)),
            OptionChoices=tags(
                OptionChoice=tags(
                    Key="AIR", Name="Breathing", Options=tags(Option=[_GILLS, _LUNGS])
                )
            ),
        )
    ),
    "Careers/Docker.xml": tags(
        Career=tags(
            Key="DOCK",
            Name="Docker",
            CareerSkills=tags(Key=["ATHL", "BRAWL", "MECH", "SW"]),
            Specializations=tags(Key="RIGGER"),
        )
    ),
    "Specializations/Rigger.xml": tags(
        Specialization=tags(
            Key="RIGGER",
            Name="Deck Rigger",
            CareerSkills=tags(Key=["COORD", "MECH"]),
            TalentRows=tags(
                TalentRow=[
                    talent_row(5, "GRIT SEALEGS SNUG TALLY", ["d", "", "", ""]),
                    # The link between its first two boxes is marked at one end only.
                    talent_row(10, "SEALEGS DEDI GRIT SURG", ["ur", "", "", ""]),
                ]
            ),
        )
    ),
    "Specializations/Purser.xml": tags(
        Specialization=tags(
            Key="PURSER",
            Name="Purser",
            CareerSkills=tags(Key=["NEG", "COOL"]),
            TalentRows=tags(TalentRow=talent_row(5, "SNUG GRIT GEARHD TALLY", ["", "", "", ""])),
        )
    ),
    "Force Powers/Tide.xml": tags(
        ForcePower=tags(
            Key="TIDE",
            Name="Tide",
            Description="Pulls water.",
            MinForceRating=1,
            AbilityRows=tags(
                AbilityRow=[
                    ability_row("TIDEBASIC " * 4, [4, 0, 0, 0], [10, 0, 0, 0], ["d", "", "", "d"]),
                    ability_row(
                        "TIDERANGE TIDERANGE TIDECONTROL TIDECONTROL",
                        [1, 1, 2, 0],
                        [5, 10, 15, 0],
                        ["ur", "l", "", "u"],
                    ),
                ]
            ),
        )
    ),
    "Vehicles/Skiff.xml": tags(
        Vehicle=tags(
            Key="SKIFF",
            Name="Harbor Skiff",
            Silhouette=3,
            Speed=2,
            Handling=-1,
            Armor=1,
            HullTrauma=9,
            SystemStrain=7,
            DefFore=1,
            VehicleWeapons=tags(
                VehicleWeapon=tags(
                    Key="DECKGUN",
                    FiringArcs=tags(Fore="true"),
                    Qualities=qualities(LINKED=2, ACCURATE=1),
                )
            ),
        )
    ),
}

RUSSIAN = {
    "Weapons.xml": tags(Weapons=tags(Weapon=_SPARKER.replace("Sparker Pistol", "Искровик"))),
    "Talents.xml": tags(
        Talents=tags(
            Talent=[
                talent("SURG", "Хирург", Ranked="true"),
                talent("GRIT", "Выдержка", Ranked="true", Attributes=tags(StrainThreshold=1)),
            ]
        )
    ),
    "Gear.xml": tags(Gears=tags(Gear=tags(Key="STIMPACK", Name="Стимулятор"))),
    "Skills.xml": tags(Skills=tags(Skill=tags(Key="RANGLT", Name="Лёгкое оружие"))),
}

_HOOK_KNIFE = {
    "name": "Hook knife",
    "skill": "Melee",
    "plus-damage": "1",
    "critical": 2,
    "range": "Engaged",
    "qualities": ["Pierce 2"],
}
ADVERSARIES = {
    "weapons.json": json.dumps([_HOOK_KNIFE]),
    "talents/talents.json": json.dumps(
        [
            {"name": "Grit", "description": "Shrugs off {ranks} more strain.", "ranked": True},
            {"name": "Sure Footing", "description": "Remove {ranks|setback} on ice; add :boost:."},
        ]
    ),
    "talents/force-powers.json": json.dumps(
        [{"name": "Force Power: Drift", "description": "Floats."}]
    ),
    "skills.json": json.dumps([{"name": "Astrogation", "characteristic": "Intellect"}]),
}


def write_folder(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def write_zip(path, files, inside="DataCustom/"):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(inside + name, text)
    return path


def sailor(*, sparkers=1, species="MARR", weapons=("SPARKER", "BOATHOOK")):
    """An OggDude character, whose file has keys and totals but no names or figures."""

    def total(number):
        return tags(StartingRanks=number)

    ratings = [tags(Key=key, Rank=total(3)) for key in ("BR", "AG", "INT", "CUN", "WIL", "PR")]
    boxes = [
        tags(Key=key, Row=0, Col=column, Purchased="true")
        for column, key in enumerate(("GRIT", "SEALEGS", "SNUG"))
    ]
    held = [
        tags(ItemKey=key, Count=sparkers if key == "SPARKER" else 1, Held="true", Equipped="true")
        for key in weapons
    ]
    return tags(
        Character=tags(
            Key="sailor-1",
            Description=tags(CharName="Wren"),
            Characteristics=tags(CharCharacteristic=ratings),
            Species=tags(
                SpeciesKey=species, SelectedOptions=tags(CharOption=tags(OptionKey="LUNGS"))
            ),
            Career=tags(CareerKey="DOCK"),
            Attributes=tags(
                SoakValue=total(6), WoundThreshold=total(14), StrainThreshold=total(13)
            ),
            Specializations=tags(
                CharSpecialization=tags(Key="RIGGER", Talents=tags(CharTalent=boxes))
            ),
            Weapons=tags(CharWeapon=held),
            Armor=tags(CharArmor=tags(ItemKey="OILSKIN", Equipped="true", Held="true", Count=1)),
        )
    )
