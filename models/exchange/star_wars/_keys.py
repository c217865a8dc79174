"""The keys of OggDude's generator, which Hyperdrive shares. Its files hold no names."""

from models.rules.star_wars.character import features


def _table(text: str) -> dict[str, str]:
    pairs = (entry.split(maxsplit=1) for entry in text.split(","))
    return {key: " ".join(name.split()) for key, name in pairs}


def _in_capitals(names: str) -> dict[str, str]:
    return {name.upper(): name for name in names.split()}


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
_TALENTS = _table("""
    BACT Bacta Specialist, DEFTMAKER Deft Maker, DURA Durable, GEARHD Gearhead,
    LETHALBL Lethal Blows, MACHMEND Machine Mender, MASTART Master Artisan, MASDOC Master Doctor,
    MENTTOOLS Mental Tools, PHYSTRAIN Physical Training, PHYSICIAN Physician,
    RAPREC Rapid Recovery, REPPATCHSPEC Repair Patch Specialization, SECWIND Second Wind,
    STIMSPEC Stimpack Specialization, SURG Surgeon, DESPREP Desperate Repairs,

    ADV Adversary, ALLTERDRIV All-Terrain Driver, ANAT Anatomy Lessons, ARM Armor Master,
    BADM Bad Motivator, BAL Balance, BAR Barrage, BLA Black Market Contacts, BLO Blooded,
    BOD Body Guard, BOUGHT Bought Info, BRA Brace, BRI Brilliant Evasion, BYP Bypass Security,
    CALLEM Call 'Em, COD Codebreaker, COM Command, COMMPRES Commanding Presence, CONF Confidence,
    CONT Contraption, CONV Convincing Demeanor, CRIPV Crippling Blow, DEAD Dead to Rights,
    DEADACC Deadly Accuracy, DEDI Dedication, DEFDRI Defensive Driving, DEFSLI Defensive Slicing,
    DEFSTA Defensive Stance, DESFLAW Design Flaw, DISOR Disorient, DODGE Dodge, ENDUR Enduring,
    EXTRACK Expert Tracker, EYEDET Eye for Detail, FAMSUNS Familiar Suns, FERSTR Feral Strength,
    FINETUN Fine Tuning, FLDCOMM Field Commander, FORAG Forager, FORCERAT Force Rating,
    FRENZ Frenzied Attack, FULLSTOP Full Stop, FULLTH Full Throttle, GALMAP Galaxy Mapper,
    GREASE Greased Palms, GRIT Grit, GUNSBLAZING Guns Blazing, HARDHD Hard Headed,
    HEALTRANCE Healing Trance, HEIGHT Heightened Awareness, HERO Heroic Fortitude,
    HIDD Hidden Storage, HOLDTOG Hold Together, HUNT Hunter, INDIS Indistinguishable,
    INSIGHT Insight, INSPRHET Inspiring Rhetoric, INTENSFOC Intense Focus,
    INTENSPRE Intense Presence, INTIM Intimidating, INVENT Inventor,
    ITSNOTTHATBAD It's Not That Bad, JUMP Jump Up, JURY Jury Rigged, KILL Kill with Kindness,
    KNOCK Knockdown, KNOWSOM Know Somebody, KNOWSPEC Knowledge Specialization,
    LETSRIDE Let's Ride, MASDRIV Master Driver, MASLEAD Master Leader, MASMERC Master Merchant,
    MASPIL Master Pilot, MASSHAD Master of Shadows, MASSLIC Master Slicer,
    MENTFOR Mental Fortress, NATBRAW Natural Brawler, NATCHARM Natural Charmer,
    NATDOC Natural Doctor, NATDRIV Natural Driver, NATENF Natural Enforcer, NATHUN Natural Hunter,
    NATLEAD Natural Leader, NATMAR Natural Marksman, NATNEG Natural Negotiator,
    NATOUT Natural Outdoorsman, NATPIL Natural Pilot, NATPRO Natural Programmer,
    NATROG Natural Rogue, NATSCH Natural Scholar, NATTIN Natural Tinkerer, NOBFOOL Nobody's Fool,
    OUTDOOR Outdoorsman, PARRY Parry, PLAUSDEN Plausible Deniability, POINTBL Point Blank,
    PRECAIM Precise Aim, PRESPNT Pressure Point, QUICKDR Quick Draw, QUICKST Quick Strike,
    RAPREA Rapid Reaction, REDUNSYS Redundant Systems, REFLECT Reflect, RESEARCH Researcher,
    RESOLVE Resolve, RESPSCHOL Respected Scholar, SCATH Scathing Tirade, SIDESTEP Side Step,
    SKILLJOCK Skilled Jockey, SMOOTHTALK Smooth Talker, SOLREP Solid Repairs,
    SORRYMESS Sorry About the Mess, SPARECL Spare Clip, SPITFIRE Spitfire, SPKBIN Speaks Binary,
    STALK Stalker, STIMAP Stim Application, STRSMART Street Smarts, SWIFT Swift,
    TECHAPT Technical Aptitude, TINK Tinkerer, TOUGH Toughened, TRICK Tricky Target,
    TRUEAIM True Aim, UNSTOP Unstoppable, WELLROUND Well Rounded
""")
TALENT_KEYS = _TALENTS | {
    f"{key}{suffix}": f"{name} ({grade})"
    for key, name in _TALENTS.items()
    for suffix, grade in (("IMP", "Improved"), ("SUP", "Supreme"))
}

ITEM_KEYS = {
    "ERP": features.REPAIR_PATCH,
    "STIMPACK": features.STIMPACK,
    "TOOLKIT": features.TOOL_KIT,
    "CUSTTOOL": features.CUSTOM_TOOL_KIT,
    "MEDPAC": features.MEDPAC,
    "EMP": features.EMERGENCY_MEDPAC,
    "PHYSKIT": features.PHYSICIANS_KIT,
} | _table("""
    BLASTHOLD Holdout blaster, BLASTLT Light blaster pistol, BLASTPIS Blaster pistol,
    BLASTPISHVY Heavy blaster pistol, BLASTCARB Blaster carbine, BLASTRIF Blaster rifle,
    BLASTRIFHVY Heavy blaster rifle, HC Heavy clothing, LAM Laminate armor, BACKPACK Backpack,
    UTILBELT Utility belt, VIBKN Vibroknife
""")

_SPECIES_NAMED_BY_KEY = """
    Aleena Anx Arcona Bardottan Besalisk Bith Caamasi Cathar Cerean Chagrian Chevin Chiss Clawdite
    Cosian Dashade Defel Drall Dressellian Droid Dug Duros Elom Elomin Ewok Falleen Farghul
    Gamorrean Gand Gank Givin Gossam Gotal Gran Gungan Herglic Human Hutt Iktotchi Ithorian Jawa
    Kalleran Kaminoan Kubaz Kyuzo Lannik Lepi Mirialan Mustafarian Muun Nagai Nautolan Nikto Noghri
    Ortolan Pantoran Quarren Quermian Ryn Sakiyan Sathari Selkath Selonian Skakoan Sluissi Snivvian
    Squib Sullustan Talz Thakwaash Togorian Togruta Toydarian Ubese Verpine Weequay Whiphid Xexto
    Zabrak Zeltron Zygerrian
"""
SPECIES_KEYS = _in_capitals(_SPECIES_NAMED_BY_KEY) | _table("""
    AQUA Aqualish, ARKAN Arkanian, ARKANOFF Arkanian Offshoot, BARAB Barabel, BOTH Bothan,
    CHADRA Chadra-Fan, DEVAR Devaronian, HUMANCOR Corellian Human, ISHITIB Ishi Tib,
    KELDOR Kel Dor, KLATOO Klatooinian, MANDOHUMAN Mandalorian Human, MONCAL Mon Calamari,
    NEIM Neimoidian, PAUAN Pau'an, POLISMASSAN Polis Massan, ROD Rodian, SHIST Shistavanen,
    TRAND Trandoshan, TWI Twi'lek, UGNAUGHTS Ugnaught, WOOK Wookiee
""")
_CAREERS_NAMED_BY_KEY = """
    Commander Consular Diplomat Engineer Explorer Jedi Mystic Seeker Sentinel Soldier Spy Technician
"""
CAREER_KEYS = _in_capitals(_CAREERS_NAMED_BY_KEY) | _table("""
    BOUNT Bounty Hunter, COLO Colonist, GUARD Guardian, HIREDGUN Hired Gun, SMUG Smuggler,
    TECH Technician, THEACE Ace, WAR Warrior
""")
# The key of any other specialization or power is its name, without the spaces.
SPECIALIZATION_KEYS = _table("""
    AGGRES Aggressor, ARCHEOLOGIST Archaeologist, ASSAS Assassin, ATARU Ataru Striker,
    BGMHUNTER Big-Game Hunter, DROIDSPEC Droid Specialist, GADG Gadgeteer, MAKASHI Makashi Duelist,
    MERCENARY Mercenary Soldier, NIMAN Niman Disciple, OUTLAW Outlaw Tech, PATH Pathfinder,
    PEACE Peacekeeper, PROTECT Protector, SCOUND Scoundrel, SHIEN Shien Expert,
    SHIICHO Shii-Cho Knight, SORESU Soresu Defender, SQUADLEADER Squadron Leader,
    STARACE Starfighter Ace, SURV Survivalist
""")
POWER_KEYS = _table("""
    BATMED Battle Meditation, EBBFLOW Ebb/Flow, FORSEE Foresee, HEALHARM Heal/Harm,
    MISDIR Misdirect, PROTUNL Protect/Unleash, WARFOR Warde's Foresight
""")
