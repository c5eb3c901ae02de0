"""Names for people and places."""

# fmt: off
WOMEN = (
    "Ada", "Amara", "Bea", "Carmen", "Dara", "Elke", "Farah", "Greta", "Hana", "Ines", "Jun", "Kira", "Lucia", "Mirela",
    "Noor", "Odile", "Priya", "Rosa", "Sana", "Tove", "Una", "Vera", "Yara", "Zofia",
)
MEN = (
    "Anton", "Bram", "Caleb", "Dario", "Emeka", "Felix", "Goran", "Hugo", "Idris", "Jonas", "Kenji", "Luc", "Mateo",
    "Nils", "Omar", "Pavel", "Rafi", "Soren", "Tomas", "Ugo", "Viktor", "Wen", "Yusuf", "Zeb",
)
FAMILIES = (
    "Abara", "Adler", "Baptiste", "Brandt", "Castell", "Chandra", "Dacosta", "Drummond", "Eklund", "Esposito", "Farrow",
    "Fujita", "Galvez", "Grady", "Haddad", "Holt", "Ibarra", "Ivers", "Janek", "Joubert", "Kamara", "Kovac", "Laurent",
    "Lindqvist", "Marek", "Moreau", "Nakai", "Novak", "Okafor", "Orlov", "Pereira", "Pryce", "Quill", "Rahman", "Reyes",
    "Sato", "Strand", "Tamura", "Thorne", "Ulloa", "Varga", "Voss", "Wexler", "Whitlock", "Xu", "Yilmaz", "Zamora",
    "Zielinski",
)
PLACES = (
    "Amber", "Anvil", "Ash", "Beacon", "Bitter", "Black", "Broken", "Candle", "Cinder", "Cold", "Copper", "Crow",
    "Dagger", "Ember", "Far", "Flint", "Gallows", "Glass", "Grey", "Harrow", "Heron", "Hollow", "Iron", "Kettle",
    "Lantern", "Long", "Mercy", "Needle", "Pilgrim", "Raven", "Red", "Salt", "Shadow", "Silver", "Sorrow", "Storm",
    "Tinker", "Thunder", "Widow", "Wolf",
)
# fmt: on
