"""A hound of the user's own: its file, and how it is priced and checked."""

from typing import Annotated

from msgspec import Meta

from sixfold.engine.rules.designs import Gauge, Review, Summary
from sixfold.engine.rules.game import Document
from sixfold_hunt.rulebook import Rulebook


class Hound(Document, frozen=True, kw_only=True):
    game: str = "hunt"
    kind: str = "hound"
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Rex"
    nose: Annotated[int, Meta(title="Nose", ge=1, le=5)] = 5
    treats: Annotated[int, Meta(title="Treats", ge=0, le=9)] = 1


def check_hound(hound: Hound, rulebook: Rulebook) -> Summary:
    kennel = rulebook.kennel
    cost = hound.nose * kennel.nose + hound.treats * kennel.treat
    review = Review()
    review.require(cost <= kennel.budget, "Budget", f"it costs {cost} points, and may cost {kennel.budget}", "treats")
    return Summary(
        title=hound.name,
        subtitle=f"A hound of {cost} points",
        figures={"Nose": str(hound.nose), "Treats": str(hound.treats)},
        gauges=[Gauge("Points", cost, kennel.budget)],
        cards=[],
        tracks={"Treats": hound.treats},
        review=review,
        notes="",
        fields={"cost": cost},
    )
