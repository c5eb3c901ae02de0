"""All the game's parts as one."""

from sixfold.games.marine import battles
from sixfold.games.marine.career import part as career
from sixfold.games.marine.carousing import part as carousing
from sixfold.games.marine.missions import part as missions
from sixfold.games.marine.parts import Part
from sixfold.games.marine.tabletop import part as tabletop

_PARTS = (battles.PART, career.PART, missions.PART, carousing.PART, tabletop.PART)
WHOLE = Part(
    scenes=tuple(scene for part in _PARTS for scene in part.scenes),
    documents={kind: document for part in _PARTS for kind, document in part.documents.items()},
    stock=tuple(name for part in _PARTS for name in part.stock),
    tactics={prompt: tactic for part in _PARTS for prompt, tactic in part.tactics.items()},
    drawers={scene: drawer for part in _PARTS for scene, drawer in part.drawers.items()},
)
