from itertools import cycle
from xml.etree import ElementTree

import pytest

from sixfold.engine.people.person import Look, Outfit, Species
from sixfold.render.portraits import portrait


@pytest.mark.parametrize("species", Species)
def test_each_seed_has_its_own_face_in_svg_that_can_share_a_page(species):
    faces = [portrait(Look(f"<seed {number}>", species, outfit)) for number, outfit in zip(range(40), cycle(Outfit))]
    assert len(set(faces)) == 40
    assert not any("id" in part.attrib for face in faces for part in ElementTree.fromstring(face).iter())
    assert faces[0] == portrait(Look("<seed 0>", species, Outfit.PLAIN))


def test_scars_and_medals_are_added_to_the_same_face():
    plain, veteran = (portrait(Look("Kim"), count, count).splitlines() for count in (0, 2))
    assert set(plain) < set(veteran)
