"""The scenes, scenario kind and drawings of a career."""

from sixfold.engine.rules.parts import Part
from sixfold.games.marine.career.campaign import Campaign
from sixfold.games.marine.career.career import Career
from sixfold.games.marine.career.draw import draw_campaign, draw_career
from sixfold.games.marine.career.gun_running import GunRun
from sixfold.games.marine.career.scenario import CareerScenario

PART = Part(
    scenes=(Career, Campaign, GunRun),
    documents={"career": CareerScenario},
    stock=("career",),
    drawers={Career: draw_career, Campaign: draw_campaign},
)
