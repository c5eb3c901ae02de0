"""The words that the generators use."""

from sixfold.inputs.names import Term


class Settlement(Term):
    CORE = "core", "Core"
    SETTLED = "settled", "Settled"
    FRONTIER = "frontier", "Frontier"
    CONFLICT = "conflict", "Conflict", "Contested"
    UNEXPLORED = "unexplored", "Unexplored"


class TradeClass(Term):
    AGRICULTURAL = "agricultural", "Agricultural"
    GARDEN = "garden", "Garden"
    INDUSTRIAL = "industrial", "Industrial"
    NON_AGRICULTURAL = "non-agricultural", "Non-Agricultural"
    NON_INDUSTRIAL = "non-industrial", "Non-Industrial"
    POOR = "poor", "Poor"
    RESOURCE = "resource", "Resource"
    RICH = "rich", "Rich"

    @property
    def code(self) -> str:
        """Two letters, for a map."""
        return self.value.replace("non-", "n")[:2].title()


class Characteristic(Term):
    ASTEROID = "asteroid", "Asteroid"
    CORROSIVE = "corrosive", "Corrosive"
    DESERT = "desert", "Desert"
    ICEBALL = "iceball", "Iceball"
    INERT = "inert", "Inert"
    MARGINAL = "marginal", "Marginal"
    OCEAN = "ocean", "Ocean"
    PRIME = "prime", "Prime"
    PRIMORDIAL = "primordial", "Primordial"
    ROCKBALL = "rockball", "Rockball"
    TAINTED = "tainted", "Tainted"


class Density(Term):
    NORMAL = "normal", "Normal"
    CLUSTER = "cluster", "Cluster"
    RIFT = "rift", "Rift"


class Attitude(Term):
    HOSTILE = "hostile", "Hostile"
    UNFRIENDLY = "unfriendly", "Unfriendly"
    INDIFFERENT = "indifferent", "Indifferent"
    FRIENDLY = "friendly", "Friendly"
    HELPFUL = "helpful", "Helpful"


class Law(Term):
    """Who stops the crew."""

    NONE = "none", "No encounter"
    POLICE = "police", "Police"
    TROOPS = "troops", "Heavily armed troops"


class Stance(Term):
    PIRATE = "pirate", "Pirate"
    HOSTILE = "hostile", "Hostile"
    FRIENDLY = "friendly", "Friendly"


class Niche(Term):
    PREY = "prey", "Prey"
    OPPORTUNIST = "opportunist", "Opportunist"
    HERBIVORE = "herbivore", "Herbivore"
    PREDATOR = "predator", "Predator"


class Slot(Term):
    """What a row of an encounter table holds: a creature of one niche, or an event."""

    PREY = "prey", "Prey"
    OPPORTUNIST = "opportunist", "Opportunist"
    HERBIVORE = "herbivore", "Herbivore"
    PREDATOR = "predator", "Predator"
    EVENT = "event", "Event or feature"
