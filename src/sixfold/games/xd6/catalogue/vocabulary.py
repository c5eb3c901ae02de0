"""The words that effects are written in. A label is how it reads in an effect's description."""

from sixfold.inputs.names import Term


class Activity(Term):
    """What a roll is for."""

    ATTACK = "attack", "attacks"
    DAMAGE = "damage", "damage"
    AMBUSH = "ambush", "springing an ambush"
    AVOID_SURPRISE = "avoid-surprise", "avoiding surprise"
    MORALE = "morale", "morale"
    TRIAGE = "triage", "Triage"
    REACTION = "reaction", "people's reactions"
    ANIMAL_REACTION = "animal-reaction", "animals' reactions"
    RESIST_POISON = "resist-poison", "resisting poison"
    RESIST_DISEASE = "resist-disease", "resisting disease"
    RESIST_FLASH = "resist-flash", "resisting flashes"
    STRENGTH = "strength", "feats of strength"
    ATHLETICS = "athletics", "athletics"
    GRAPPLE = "grapple", "grappling"
    SNEAK = "sneak", "sneaking"
    FRIENDLINESS = "friendliness", "seeming friendly or honest"
    INTIMIDATE = "intimidate", "intimidation"
    DEMOLITION = "demolition", "demolition"
    HACKING = "hacking", "hacking"
    JAMMING = "jamming", "jamming and beating it"
    HUMAN_TOOLS = "human-tools", "work with human tools"
    DRONES = "drones", "driving drones"
    POSITION = "position", "Position"
    STUNT = "stunt", "stunts"
    PILOT_ACTION = "pilot-action", "Pilot actions"
    NAVIGATION = "navigation", "navigation"
    FTL = "ftl", "tending the FTL drive"
    REPAIR = "repair", "repairs"
    QUICK_REPAIR = "quick-repair", "quick repairs"
    TRADE = "trade", "buying and selling"
    SMUGGLING = "smuggling", "smuggling"
    INITIATIVE = "initiative", "initiative"


class Situation(Term):
    """Something that must hold for an effect to count."""

    MELEE = "melee", "in melee"
    UNARMED = "unarmed", "unarmed"
    RANGED = "ranged", "at range"
    HEAVY_WEAPON = "heavy-weapon", "with a heavy weapon"
    AGAINST_VEHICLE = "against-vehicle", "against a vehicle"
    AIMED = "aimed", "after aiming"
    WITHIN_NEAR = "within-near", "within Near"
    BEYOND_NEAR = "beyond-near", "beyond Near"
    UNAWARE_TARGET = "unaware-target", "against the unaware"
    UNBRACED = "unbraced", "unbraced"
    FIRST_HIT = "first-hit", "for a battle's first hit"
    ENRAGED = "enraged", "while enraged"
    EXPOSED = "exposed", "after the extra action"
    POOR_LIGHT = "poor-light", "in poor light"
    SMOKE = "smoke", "in smoke"
    ZERO_G = "zero-g", "in zero gravity"
    VACUUM = "vacuum", "in vacuum"
    PLUGGED_IN = "plugged-in", "while plugged in"
    FIRST_ATTACK = "first-attack", "on its first attack"
    ON_LAND = "on-land", "on land"
    AGAINST_WALKERS = "against-walkers", "against anything that walks"
    AIMED_BY_HEAT = "aimed-by-heat", "when aimed by heat"
    UNREVEALED = "unrevealed", "until it attacks"
    CLOSING = "closing", "on closing from Near"
    SURFACING = "surfacing", "on bursting from the ground"
    ON_HIT = "on-hit", "on a hit"
    THROUGH_ARMOR = "through-armor", "on a hit through armor"
    NATURAL_12 = "natural-12", "on an attack roll of 12"
    WHEN_HIT = "when-hit", "when it is hit"
    AFTER_HURT = "after-hurt", "the round after it is hurt"
    TOUCHED = "touched", "on contact"


class Penalty(Term):
    """A source of disadvantage dice."""

    DIM_LIGHT = "dim-light", "dim light"
    DARKNESS = "darkness", "darkness"
    FATIGUE = "fatigue", "Fatigue"
    WOUNDS = "wounds", "Wounds"
    OFF_HAND = "off-hand", "the off hand"
    BULKY = "bulky", "a Bulky weapon"
    RECOIL = "recoil", "recoil in zero gravity"
    ANY_RANGED = "any-ranged", "any ranged penalty"
    RIFLE_DISTANT = "rifle-distant", "a rifle at Distant"
    SHORT_ARM_FAR = "short-arm-far", "a handgun or assault weapon at Far"
    SMOKE = "smoke", "smoke"
    WATER = "water", "being in water"


class Hazard(Term):
    """What an effect can protect against."""

    VACUUM = "vacuum"
    AIRBORNE = "airborne", "airborne poison and germs"
    CORROSION = "corrosion", "corrosive air"
    SUFFOCATION = "suffocation"
    DROWNING = "drowning"
    COLD = "cold", "arctic cold"
    HEAT = "heat"
    THIRST = "thirst"
    HUNGER = "hunger"
    RADIATION = "radiation"
    POISON = "poison"
    DISEASE = "disease"
    FATIGUE = "fatigue", "Fatigue"
    MIND_POWERS = "mind-powers", "powers over the mind"
    PSIONICS = "psionics"
    SMALL_ARMS = "small-arms", "small arms"


class Stat(Term):
    """A figure on a sheet."""

    STAMINA = "stamina", "Stamina"
    CAPACITY = "capacity", "carrying capacity"
    PROTECTION = "protection", "Protection"
    HERO_POINTS = "hero-points", "Hero Points"
    WOUND_LIMIT = "wound-limit", "Wounds survived"
    RADS_STOPPED = "rads-stopped", "rads stopped"
    ARMOR_LOAD = "armor-load", "armor's encumbrance"
    SPEED = "speed", "speed"
    POWERS = "powers", "starting powers"
    COMBAT_TALENTS = "combat-talents", "starting combat talents"


class State(Term):
    """What can be inflicted on a target."""

    UNCONSCIOUS = "unconscious"
    STUNNED = "stunned"
    INCAPACITATED = "incapacitated"
    PARALYSED = "paralysed"
    DOMINATED = "dominated", "turned into an ally"
    DELUDED = "deluded"
    SHAKEN = "shaken", "made to check morale"
    POISONED = "poisoned"
    WOUNDED = "wounded", "Wounded"
    IN_STASIS = "in-stasis", "frozen in time"
    DEAD = "dead", "killed"
    PRONE = "prone", "knocked down"
    STUMBLING = "stumbling", "robbed of its next action"
    BLINDED = "blinded", "at -2D on attacks"
    ENTRANCED = "entranced"
    DRAGGED = "dragged", "dragged to Close"
    STUCK = "stuck", "stuck until it throws Physical"
    GLUED = "glued", "stuck until it throws Physical at -1D"
    FATIGUED = "fatigued", "Fatigued until an hourly Physical throw"
    IMPLANTED = "implanted", "host to an egg"


class Move(Term):
    """A special rule that an effect can give. `{}` in the label stands for the effect's amount."""

    RAGE = "rage", "may become enraged after losing Stamina"
    INTERCEPT = "intercept", "takes a hit meant for a comrade"
    EVADE = "evade", "cancels a hit"
    MAXIMUM_DAMAGE = "maximum-damage", "deals maximum damage"
    RALLY = "rally", "makes a Hero Point for each point over 7"
    PLAN = "plan", "makes a shared +1D for each point over 7"
    EXTRA_ACTIONS = "extra-actions", "{} extra action(s), even out of turn"
    EXTRA_MELEE = "extra-melee", "one more melee attack"
    QUICK_DRAW = "quick-draw", "a free attack at -1D before initiative"
    DEFER_HIT = "defer-hit", "puts off a hit until Triage"
    TWO_WEAPONS = "two-weapons", "an off-hand attack at -1D"
    PARRY = "parry", "-1D on as many melee attacks as Combat less 1, at least one"
    FIGHT_ON = "fight-on", "fights on after a Wound without a throw"
    ENERGY_SHIELD = "energy-shield", "stops one hit, then recharges on {}+ each round"
    FORCE_FIELD = "force-field", "takes {} off AV and Guns, and fails on 11+ when hit"
    AUTOMATIC = "automatic", "automatic and suppressive fire"
    BLAST = "blast", "hits all within Close of the impact"
    GREATER_BLAST = "greater-blast", "hits all within Near of the impact"
    IGNITE = "ignite", "sets alight on a failed Physical throw"
    ALWAYS_IGNITE = "always-ignite", "always sets alight"
    SCATTER = "scatter", "also attacks all within Close of the target; armor counts double"
    STUN = "stun", "knocks out instead of Wounding"
    THROW = "throw", "can be thrown to Near"
    TWO_HANDS = "two-hands", "takes both hands"
    SLOW_RELOAD = "slow-reload", "takes {} action(s) to reload"
    STOPPED_BY_ARMOR = "stopped-by-armor", "does nothing against any armor"
    MACHINES_ONLY = "machines-only", "harms only robots and vehicles, and the cybered for {}"
    ANTI_AIR = "anti-air", "AV {} against anything but aircraft"
    SMOKE = "smoke", "fills Near with smoke"
    LAUNCHER_ONLY = "launcher-only", "must be fired from a launcher"
    EMPLACED = "emplaced", "fires only from a fixed place"
    SENTRY = "sentry", "fires by itself with Combat {}"
    FLY = "fly", "flies"
    CLIMB = "climb", "climbs walls"
    TELEPORT = "teleport", "moves anywhere within Far at once"
    SPRINT = "sprint", "adds {} m to each move"
    SAFE_FALL = "safe-fall", "ignores falls under {} m"
    UNSEEN = "unseen", "cannot be seen"
    SWAY = "sway", "moves a reaction {} step"
    SET_TRIAGE = "set-triage", "turns a Triage result into {}"
    TEND = "tend", "counts as a Medkit"
    NURSE = "nurse", "counts as medical care"
    CURE = "cure", "cures a natural disease or poison"
    PURGE_RADS = "purge-rads", "removes {} rads"
    OVERDOSE = "overdose", "a second dose means Triage at {}D"
    SUSPEND = "suspend", "suspends the body's needs"
    ANIMATE = "animate", "puppets a fresh corpse"
    DOUBLE_HACK = "double-hack", "both actions may be hacks"
    COMPUTER = "computer", "gives access for hacking"
    FEEDBACK = "feedback", "when the vehicle is damaged, throw Physical or take {} through armor"
    LASTING_REPAIR = "lasting-repair", "quick repairs last the battle"
    SELF_REPAIR = "self-repair", "mends {} Durability, and throws Physical each round to go on at 0"
    BRAIN_SURVIVES = "brain-survives", "the brain survives on a Physical throw at +{}D"
    SWAP_SKILLS = "swap-skills", "changes its skills in {} rounds"
    FTL = "ftl", "travels between stars"
    SECOND_JUMP = "second-jump", "a second transit without recharging"
    VOLATILE = "volatile", "Critical hits are rolled twice, and the worse stands"
    DISINTEGRATE = "disintegrate", "each Breach dealt lowers the target's armor a row"
    SELF_SEAL = "self-seal", "seals a Breach or regrows armor on a {} each turn"
    FREE_POINT_DEFENSE = "free-point-defense", "point defense takes no action"
    TORPEDOES = "torpedoes", "torpedoes deal {}, and each six rolls again"
    CHEAP_REPAIRS = "cheap-repairs", "battle repairs cost {}% less"
    MINE_FUEL = "mine-fuel", "mines asteroids and refuels from ice"
    CRYO_BERTH = "cryo-berth", "each tube holds a passenger or a dying patient"
    FEARLESS = "fearless", "never checks morale"
    SWIM = "swim", "swims"
    DIG = "dig", "digs"
    SQUEEZE = "squeeze", "slips through gaps"
    SWING = "swing", "swings from Far to Near in {} actions"
    CLOSE_IN = "close-in", "goes from Far to Close in {} action(s)"
    FREE_ATTACK = "free-attack", "a free attack"
    REGENERATE = "regenerate", "regains {} Stamina"
    HOLD_BREATH = "hold-breath", "goes {} minutes without air"
    USE_POWER = "use-power", "uses the {} power every third round"
    SEALED_ARMOR_ONLY = "sealed-armor-only", "only sealed armor stops its strike"


# No rule rolls for these, and range bands have no height, walls or soil. A referee says when they count.
JUDGED = frozenset[Term](
    (
        *(Activity.STRENGTH, Activity.ATHLETICS, Activity.GRAPPLE, Activity.FRIENDLINESS, Activity.INTIMIDATE),
        *(Activity.DEMOLITION, Activity.HUMAN_TOOLS, Activity.DRONES, Activity.ANIMAL_REACTION),
        *(Situation.AIMED_BY_HEAT, Situation.VACUUM),
        *(Move.FLY, Move.CLIMB, Move.SWIM, Move.DIG, Move.SQUEEZE, Move.SWING, Move.SAFE_FALL),
        *(Move.SWAY, Move.ANIMATE, Move.SENTRY, Move.SWAP_SKILLS),
    )
)


class Who(Term):
    """Whose roll an effect changes, or whom it covers."""

    SELF = "self", "its owner"
    ALLY = "ally", "one comrade"
    ALLIES = "allies", "the whole side"
    PATIENT = "patient", "a patient"
    FOE = "foe", "one foe"
    ATTACKERS = "attackers", "foes attacking its owner"


class Cost(Term):
    ACTION = "action", "takes an action"
    HERO_POINT = "hero-point", "costs a Hero Point"
    CONCENTRATION = "concentration", "needs concentration"
    USED_UP = "used-up", "used up"


class Period(Term):
    ROLL = "roll"
    ROUND = "round"
    MINUTE = "minute"
    HOUR = "hour"
    DAY = "day"
    WEEK = "week"
    BATTLE = "battle"
    EVENING = "evening"


class Reach(Term):
    """A range band."""

    CLOSE = "close", "Close"
    NEAR = "near", "Near"
    FAR = "far", "Far"
    DISTANT = "distant", "Distant"


class Aspect(Term):
    AUTO = "auto", "Auto", "Automatic"
    AV = "av", "AV"
    BLAST = "blast", "Blast"
    GREATER_BLAST = "greater-blast", "Greater Blast"
    BULKY = "bulky", "Bulky"
    FIRE = "fire", "Fire"
    LASER = "laser", "Laser"
    SCATTERGUN = "scattergun", "Scattergun"
    STUN = "stun", "Stun"
    THROWABLE = "throwable", "Throwable"
    TWO_HANDED = "two-handed", "Two-Handed"
    ZERO_G = "zero-g", "Zero-G"
