"""What the lab calls the fields of a scenario whose keys are not plain enough."""

LABELS = {
    "victory": "How it is won",
    "BattleScenario.needed": "Runners or objectives needed to win",
    "runners": "Type of ship that must escape",
    "Side.points": "Budget in points",
    "Fleet.points": "Budget in points",
    "submarine_points": "Most points for submarines",
    "Side.race": "Race of a random fleet",
    "Side.seed": "Seed of a random fleet",
    "defending": "Defends its own planet",
    "start": "Where it deploys",
    "submarine_start": "Where its submarines deploy",
    "at": "Starting hex",
    "load": "Weapons",
    "modules": "Battle Train modules",
}
