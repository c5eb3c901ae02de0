"""What the lab calls the fields of a scenario whose keys are not plain enough."""

LABELS = {
    "MapChoice.stock": "Built-in map",
    "budget": "Budget in Threat Value",
    "sure_called_shots": "A called shot always damages the system that it names",
    "lasting_artillery": "Artillery goes on falling even when it misses",
    "gentle": "Gentler rules: all of them",
    "agreed": "Group rules set aside",
    "current_prices": "Former prices are not allowed",
    "command_points": "When to spend command points",
    "SideEntry.start": "Where it deploys",
    "GroupDesign.type": "Type of combat group",
    "post": "Command post",
    "UnitDesign.file": "Custom Gear's file",
    "comms": "Communications",
    "walk": "Walking speed",
    "Refit.ground": "Ground speed",
    "hover": "Hover speed",
    "centimetres": "Distances are in centimetres",
}
