"""The keys of OggDude's generator, which Hyperdrive shares. Its files hold no names."""

from models.rules.star_wars import features


def _table(text: str) -> dict[str, str]:
    pairs = (entry.split(maxsplit=1) for entry in text.split(","))
    return {key: " ".join(name.split()) for key, name in pairs}


CHARACTERISTIC_KEYS = _table(
    "BR brawn, AG agility, INT intellect, CUN cunning, WIL willpower, PR presence"
)

SKILL_KEYS = _table("""
    ASTRO Astrogation, ATHL Athletics, BRAWL Brawl, CHARM Charm, COERC Coercion, COMP Computers,
    COOL Cool, COORD Coordination, DECEP Deception, DISC Discipline, GUNN Gunnery, LEAD Leadership,
    LTSABER Lightsaber, MECH Mechanics, MED Medicine, MELEE Melee, NEG Negotiation,
    PERC Perception, PILOTPL Piloting (Planetary), PILOTSP Piloting (Space),
    RANGHVY Ranged (Heavy), RANGLT Ranged (Light), RESIL Resilience, SKUL Skulduggery,
    STEAL Stealth, SW Streetwise, SURV Survival, VIGIL Vigilance, CORE Knowledge (Core Worlds),
    EDU Knowledge (Education), LORE Knowledge (Lore), OUT Knowledge (Outer Rim),
    UND Knowledge (Underworld), WARF Knowledge (Warfare), XEN Knowledge (Xenology)
""")

# Those that Medbay applies, and then common ones that it only lists.
TALENT_KEYS = _table("""
    BACT Bacta Specialist, DEFTMAKER Deft Maker, DURA Durable, GEARHD Gearhead,
    LETHALBL Lethal Blows, MACHMEND Machine Mender, MASTART Master Artisan, MASDOC Master Doctor,
    MENTTOOLS Mental Tools, PHYSTRAIN Physical Training, PHYSICIAN Physician,
    RAPREC Rapid Recovery, REPPATCHSPEC Repair Patch Specialization, SECWIND Second Wind,
    STIMSPEC Stimpack Specialization, SURG Surgeon, DESPREP Desperate Repairs,

    ADV Adversary, ARM Armor Master, CONF Confidence, DEADACC Deadly Accuracy, DEDI Dedication,
    DEFDRI Defensive Driving, DEFSTA Defensive Stance, DISOR Disorient, DODGE Dodge,
    ENDUR Enduring, EXTRACK Expert Tracker, FERSTR Feral Strength, FINETUN Fine Tuning,
    FLDCOMM Field Commander, FORAG Forager, FORCERAT Force Rating, FRENZ Frenzied Attack,
    FULLSTOP Full Stop, FULLTH Full Throttle, GALMAP Galaxy Mapper, GRIT Grit,
    HARDHD Hard Headed, HEALTRANCE Healing Trance, HERO Heroic Fortitude, HOLDTOG Hold Together,
    INDIS Indistinguishable, INSPRHET Inspiring Rhetoric, INTIM Intimidating, INVENT Inventor,
    JUMP Jump Up, JURY Jury Rigged, KNOCK Knockdown, NATDOC Natural Doctor,
    NATMAR Natural Marksman, NATPIL Natural Pilot, NATTIN Natural Tinkerer,
    NOBFOOL Nobody's Fool, OUTDOOR Outdoorsman, PARRY Parry, POINTBL Point Blank,
    PRECAIM Precise Aim, PRESPNT Pressure Point, QUICKDR Quick Draw, QUICKST Quick Strike,
    RAPREA Rapid Reaction, REFLECT Reflect, RESOLVE Resolve, SCATH Scathing Tirade,
    SIDESTEP Side Step, SKILLJOCK Skilled Jockey, SMOOTHTALK Smooth Talker, SOLREP Solid Repairs,
    SPARECL Spare Clip, SPKBIN Speaks Binary, STALK Stalker, STIMAP Stim Application,
    STRSMART Street Smarts, SWIFT Swift, TECHAPT Technical Aptitude, TINK Tinkerer,
    TOUGH Toughened, TRUEAIM True Aim, UNSTOP Unstoppable, ALLTERDRIV All-Terrain Driver,
    CALLEM Call 'Em, GUNSBLAZING Guns Blazing, SORRYMESS Sorry About the Mess, SPITFIRE Spitfire
""")

GEAR_KEYS = {
    "ERP": features.REPAIR_PATCH,
    "STIMPACK": features.STIMPACK,
    "TOOLKIT": features.TOOL_KIT,
    "CUSTTOOL": "Custom tool kit",
    "MEDPAC": features.MEDPAC,
    "PHYSKIT": "Physician's kit",
}

SPECIES_KEYS = _table("BOTH Bothan, ROD Rodian, TRAND Trandoshan, TWI Twi'lek, WOOK Wookiee")
CAREER_KEYS = _table("SMUG Smuggler, TECH Technician, WAR Warrior")
QUALITY_KEYS = _table("""
    AUTOFIRE Auto-Fire, LIMITEDAMMO Limited Ammo, SLOWFIRING Slow-Firing, STUNDAMAGE Stun Damage,
    STUNSETTING Stun Setting
""")
