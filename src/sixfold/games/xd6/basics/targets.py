"""What holds for anyone who is attacked, on foot or aboard (Personal Combat)."""

SKILLED_TARGET = "Skilled target"


def is_skilled_target(combat: int) -> bool:
    """Attacks on such a one lose a die, if it is aware of them."""
    return combat >= 3


def fatal_damage(full_stamina: int) -> int:
    """The least damage, after armor, that kills outright."""
    return 2 * full_stamina + 1
