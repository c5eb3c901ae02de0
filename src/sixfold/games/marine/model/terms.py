"""The book's vocabulary, with the spellings that users write."""

from sixfold.inputs.names import Term


class Race(Term):
    BASIC = "basic", "Basic", "human", "Ba"
    GRATH = "grath", "Grath"
    HISHEN = "hishen", "Hishen"
    RAZOR = "razor", "Razor"
    XEOG = "xeog", "Xeog"
    ZHUH_ZHUH = "zhuh-zhuh", "Zhuh-Zhuh", "Zhuh"
    XENO = "xeno", "Xeno", "Bug"


class Armor(Term):
    SOFT = "soft", "Soft Body", "SB", "Soft Body Armor", "Soft Body Armour", "none", "unarmored"
    HARD = "hard", "Hard Body", "HB", "Hard Body Armor", "Hard Body Armour"
    EXO = "exo", "Exo-Armor", "Exo-Armour"


class Weapon(Term):
    """Listed by the number of shots that each fires, from 0 to 5. `SHOTS` relies on this order."""

    NONE = "none", "Unarmed"
    PISTOL = "pistol-1", "Pistol-1", "Pistol"
    AUTO_2 = "auto-2", "Auto-2"
    AUTO_3 = "auto-3", "Auto-3"
    AUTO_4 = "auto-4", "Auto-4"
    AUTO_5 = "auto-5", "Auto-5"


class Attribute(Term):
    BORN_LEADER = "born-leader", "Born Leader"
    RESILIENT = "resilient", "Resilient"
    INITIATIVE = "initiative", "Initiative"
    CRACK_SHOT = "crack-shot", "Crack Shot"
    RAGE = "rage", "Rage"
    NERVES_OF_STEEL = "nerves-of-steel", "Nerves of Steel"
    HARD_AS_NAILS = "hard-as-nails", "Hard as Nails"
    STUNNING = "stunning", "Stunning"
    CHARISMATIC = "charismatic", "Charismatic"
    GENIUS = "genius", "Genius"
    DRUNKARD = "drunkard", "Drunkard"
    DIM = "dim", "Dim"
    COWARD = "coward", "Coward"
    SLOW_TO_REACT = "slow-to-react", "Slow to React"
    UNLUCKY = "unlucky", "Unlucky"
    MENTAL_BLAST = "mental-blast", "Mental Blast", "Razor Mental Blast"


class Kit(Term):
    """What a figure has, besides its armor and weapon, that a rule asks about."""

    POWERED_SUIT = "powered-suit", "Powered Spacesuit", "Powered Suit"
    HACKING_TOOL = "hacking-tool", "Hacking Tool"
    HACKING_SKILL = "hacking-skill", "Hacking Skill", "Hacker"


class Rank(Term):
    """Lowest first. The last spelling is the short form on a counter."""

    PRIVATE = "private", "Private", "Pvt"
    PRIVATE_1ST_CLASS = "private-1st-class", "Private 1st Class", "Private First Class", "Pfc"
    CORPORAL = "corporal", "Corporal", "Lance Corporal", "Cpl"
    SERGEANT = "sergeant", "Sergeant", "Sgt"
    MASTER_SERGEANT = "master-sergeant", "Master Sergeant", "MSgt"
    LIEUTENANT = "lieutenant", "Lieutenant", "Lt"
    CAPTAIN = "captain", "Captain", "Capt"
    MAJOR = "major", "Major", "Maj"
    LT_COLONEL = "lt-colonel", "Lt. Colonel", "Lieutenant Colonel", "LtCol"
    COLONEL = "colonel", "Colonel", "Col"
    GENERAL = "general", "General", "Gen"


class Status(Term):
    UP = "up", "Ready"
    DUCKED = "ducked", "Ducked back"
    OUT = "out", "Out of the fight"
    DEAD = "dead", "Dead"
    LEFT = "left", "Left"
    CAPTURED = "captured", "Captured"
    SURRENDERED = "surrendered", "Surrendered"
    LOST = "lost", "Lost"


class Role(Term):
    ATTACKER = "attacker", "Attacker", "attack", "attacking", "attackers"
    DEFENDER = "defender", "Defender", "defend", "defending", "defenders"


SHOTS = {weapon: shots for shots, weapon in enumerate(Weapon)}
ARMOR_GRADE = {armor: grade for grade, armor in enumerate(Armor)}
# Each rank's place in the chain of command. The two kinds of Private are level (p. 22).
COMMAND = {rank: max(level, 1) for level, rank in enumerate(Rank)}
ALIEN_ATTRIBUTES: dict[Race, tuple[Attribute, ...]] = {
    Race.BASIC: (),
    Race.GRATH: (Attribute.RAGE,),
    Race.HISHEN: (Attribute.DIM,),
    Race.RAZOR: (Attribute.MENTAL_BLAST,),
    Race.XEOG: (Attribute.INITIATIVE, Attribute.STUNNING),
    Race.ZHUH_ZHUH: (Attribute.RAGE,),  # those who serve are the large kind (R7)
    Race.XENO: (Attribute.RAGE,),
}

# Looking a member up on its enum is slow in Python 3.11, and these are in the innermost loops.
UP, DUCKED, OUT, DEAD, LEFT = Status.UP, Status.DUCKED, Status.OUT, Status.DEAD, Status.LEFT
SOFT, EXO = Armor.SOFT, Armor.EXO
GRATH, HISHEN = Race.GRATH, Race.HISHEN
MENTAL_BLAST, CRACK_SHOT, UNLUCKY = Attribute.MENTAL_BLAST, Attribute.CRACK_SHOT, Attribute.UNLUCKY
SLOW_TO_REACT = Attribute.SLOW_TO_REACT


class Calling(Term):
    """A class of professions (p. 4)."""

    CRIMINAL = "criminal", "Criminal"
    JOE = "joe", "Ordinary Joe"
    EXOTIC = "exotic", "Exotic"
    POLICE = "police", "Police"
    SHAKER = "shaker", "Shaker"
    MOVER = "mover", "Mover"


class Gravity(Term):
    NORMAL = "normal", "Normal"
    LOW = "low", "Low"
    HEAVY = "heavy", "Heavy", "high"


class MissionKind(Term):
    BOARDING = "boarding", "Boarding"
    REPEL = "repel", "Repel Boarders"
    DEFEND = "defend", "Defend"
    ESCORT = "escort", "Escort"
    RAID = "raid", "Raid"
    QUESTIONING = "questioning", "Questioning"
    RESCUE = "rescue", "Rescue"
    CAROUSING = "carousing", "Carousing"


class Errand(Term):
    """Who or what is escorted or rescued."""

    CIVILIANS = "civilians", "Civilians"
    DIPLOMATS = "diplomats", "Diplomats", "diplomat"
    SOLDIERS = "soldiers", "Soldiers"
    SUPPLIES = "supplies", "Supplies"


class Deed(Term):
    """What may earn a medal (R43)."""

    MARKSMAN = "marksman", "downing ten of the enemy"
    MONSTER = "monster", "beating a monster hand to hand"
    SAVED_SHIP = "saved-ship", "stopping a self-destruct"
    CARRIED = "carried", "carrying a comrade out under fire"
    LIBERATOR = "liberator", "freeing captives"
    LAST_STANDING = "last-standing", "winning as the last one standing"


RANK_STANDING = dict(zip(Rank, (2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5), strict=True))  # Social Standing (p. 14)
