"""Rules about the target of an attack that hold both on foot and aboard a craft (Personal Combat)."""

SKILLED_TARGET = "Skilled target"


def is_skilled_target(combat: int) -> bool:
    """Whether attacks on someone with this Combat level are at -1D, when they are aware of the attack."""
    return combat >= 3


def fatal_damage(full_stamina: int) -> int:
    """The least damage, after armor, that kills outright."""
    return 2 * full_stamina + 1
