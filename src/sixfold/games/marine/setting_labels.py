"""What the lab calls the fields of a scenario whose keys are not plain enough."""

LABELS = {
    "Side.list": "Troop list",
    "Side.star": "Who is the Star",
    "Side.suits": "Has spacesuits",
    "Side.morale": "Campaign Morale",
    "FirefightScenario.ambush": "The side that lies in ambush",
}
