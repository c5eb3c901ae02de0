import pytest

from sixfold.games.marine.boarding.parties import BoardingParty
from sixfold.games.marine.missions.hazards import come_under_fire, which_attack
from sixfold.games.marine.missions.pods import PodState
from sixfold.games.marine.model.terms import Status
from sixfold.games.marine.tables.missions import Hazard
from tests.games.marine.helpers import army, figure, marine, script, states
from tests.games.marine.missions.setting import XENOS, civilian, site


def struck(hazard, faces, squad, lots=(), **where):
    ref = script(faces, lots=lots)
    come_under_fire(ref, Hazard(hazard), [squad], site(**where))
    assert ref.spent
    return states(squad)


def three():
    return [figure(4) for _ in range(3)]


@pytest.mark.parametrize(("hazard", "rep"), [("sniper", 4), ("mines", 3), ("darts", 4)])
def test_one_figure_at_random_is_shot_at_with_the_printed_rep_and_has_no_cover(hazard, rep):
    assert struck(hazard, f"{rep}6 4", three(), [1], cover=True) == "up out up"
    assert struck(hazard, f"{rep + 1}6", three(), [1]) == "up up up"


@pytest.mark.parametrize(("hazard", "rep"), [("artillery", 5), ("swarm", 4)])
def test_a_barrage_rolls_once_for_everyone(hazard, rep):
    assert struck(hazard, f"{rep}{rep} 1 4 6", three()) == "ducked out dead"
    assert struck(hazard, f"{rep + 1}{rep + 1}", three()) == "up up up"


def test_pass_1_of_a_barrage_hits_one_by_lot_unless_in_cover_or_exo_armor():
    assert struck("artillery", "56 6", three(), [2]) == "up up dead"
    assert struck("artillery", "56", three(), cover=True) == "up up up"
    assert struck("artillery", "56", [marine()]) == "up"


def test_a_mortar_fires_a_d3_rounds_at_rep_4_then_3_then_2():
    assert struck("mortar", "1 46 6", three()) == "dead up up"
    assert struck("mortar", "5 55 44 33", three()) == "up up up"
    assert struck("mortar", "5 55 36 6 26 4", three()) == "dead out up"


def test_goo_is_a_rep_4_grenade_on_the_section_of_one_figure():
    squad = [figure(section=1), figure(section=2), figure(section=2)]
    assert struck("goo", "44 6 4", squad, [2]) == "up dead out"
    assert struck("goo", "45", [figure(), marine()]) == "ducked up"


def test_each_squad_present_is_attacked():
    first, second = [figure()], [figure(section=3)]
    come_under_fire(script("11 6 11 4"), Hazard.SNIPER, [first, second], site())
    assert states(first + second) == "dead out"


def test_the_further_rolls_for_shelling_and_special_attacks_are_as_printed():
    def faces(hazard, **where):
        return " ".join(which_attack(script(face), hazard, site(**where)).value for face in "123456")

    assert faces(Hazard.SHELLING) == "mortar mortar mortar mortar mortar artillery"
    assert faces(Hazard.SPECIAL) == "swarm darts darts darts goo goo"
    assert faces(Hazard.SPECIAL, aboard=True) == "darts darts darts darts goo goo"


@pytest.mark.parametrize(
    ("faces", "fate"),
    [("3", "up"), ("2 11 15", "up"), ("2 15 45", "up"), ("2 15 44 2", "dead"), ("1 55 11 3", "out")],
)
def test_a_pod_opens_on_1_or_2_and_fights_one_round_at_rep_4(faces, fate):
    ref, squad, brood = script(faces), [figure()], PodState()
    brood.pods(ref, [squad], site(XENOS))
    assert (states(squad), ref.spent) == (fate, True)
    assert brood.hosts == [squad[0].id] * (fate == "out")


def test_a_squad_looks_into_a_pod_only_once():
    brood, first, second = PodState(), [figure()], [figure(section=3)]
    brood.pods(script("1 11 55"), [first], site(XENOS))
    brood.pods(script("1 55 11 1"), [first, second], site(XENOS))
    assert states(first + second) == "up dead"


def hatch(faces, soldiers, civilians, hosts=(), lots=()):
    party = BoardingParty(soldiers, "here", civilians)
    return PodState(hosts=[host.id for host in hosts]).hatch(
        script(faces, lots=lots), 1, [party], lambda _: site(XENOS)
    )


def test_a_xeno_hatches_from_an_escorted_civilian_on_11_and_only_on_11():
    civilians = first, second = [civilian(2), civilian(2)]
    assert [hatch(faces, [], civilians) for faces in ("55", "66")] == [None, None]
    _, xeno = hatch("56", [], civilians, lots=[1])
    assert (xeno.race.value, civilians, second.status) == ("xeno", [first], Status.DEAD)


@pytest.mark.parametrize("status", [Status.OUT, Status.UP])
def test_it_hatches_from_a_soldier_whom_a_pod_put_out_even_one_patched_up(status):
    host, civilians = figure(status=status), [civilian(2)]
    assert hatch("65", [figure(), host], civilians, [host])
    assert states([host, *civilians]) == "dead up"


def test_nothing_hatches_without_civilians():
    host = figure(status=Status.OUT)
    assert hatch("", [host], [], [host]) is None


def test_a_hatched_xeno_attacks_one_soldier_picked_by_lot():
    squad = [figure(), victim := figure(), figure()]
    party, xeno = hatch("56", squad, [civilian(2)])
    duel = PodState().attack(script(lots=[1]), xeno, army("pdf", True), party, site(XENOS))
    assert [force.figures for force in duel.forces] == [[xeno], [victim]]
    assert victim not in party.figures


def test_a_mine_goes_off():
    come_under_fire(ref := script("66"), Hazard.MINES, [[target := figure()]], site())
    assert ref.journal[-1] == f"A mine goes off, but misses {target.name}."
