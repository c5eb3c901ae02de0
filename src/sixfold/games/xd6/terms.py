"""Skills and Tech Ages, which every chapter uses."""

from sixfold.inputs.names import Term


class Skill(Term):
    COMBAT = "combat", "Combat", "Gunnery"
    KNOWLEDGE = "knowledge", "Knowledge", "Know"
    PHYSICAL = "physical", "Physical"
    SOCIAL = "social", "Social"
    STEALTH = "stealth", "Stealth"
    VEHICLES = "vehicles", "Vehicles", "Space", "Piloting"
    TECHNOLOGY = "technology", "Technology", "Tech", "Technical"


class TechAge(Term):
    """Members compare as strings, so compare ages by `order`."""

    NONE = "no-technology", "No Technology"
    EARLY_PRIMITIVE = "early-primitive", "Early Primitive"
    LATE_PRIMITIVE = "late-primitive", "Late Primitive"
    EARLY_MECHANICAL = "early-mechanical", "Early Mechanical"
    LATE_MECHANICAL = "late-mechanical", "Late Mechanical"
    EARLY_ATOMIC = "early-atomic", "Early Atomic"
    LATE_ATOMIC = "late-atomic", "Late Atomic"
    EARLY_SPACE = "early-space", "Early Space"
    LATE_SPACE = "late-space", "Late Space"
    EARLY_INTERSTELLAR = "early-interstellar", "Early Interstellar"
    LATE_INTERSTELLAR = "late-interstellar", "Late Interstellar"
    EARLY_GALACTIC = "early-galactic", "Early Galactic"
    LATE_GALACTIC = "late-galactic", "Late Galactic"
    COSMIC = "cosmic", "Cosmic"

    @property
    def order(self) -> int:
        return _AGES.index(self)

    def has(self, age: "TechAge") -> bool:
        """Whether things of the given age can be had in this one."""
        return age.order <= self.order


_AGES = tuple(TechAge)
