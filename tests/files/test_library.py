import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec import Struct

from sixfold.engine.view.drawing import Card
from sixfold.files.library import ConflictError, Library, LibraryError, NotInLibraryError, Work


class Boat(Struct):
    name: str
    decks: dict[int, str]


def boat(name="Kestrel", cargo="Álbum"):
    return Work("toy", "boat", name, Boat(name, {1: cargo}), "A boat", [Card("Hold", ("Cargo",), ((cargo,),))])


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "data" / "library.sqlite")


def test_an_item_comes_back_whole_through_another_connection(library):
    name = "Robert'); DROP TABLE items; --"
    item = Library(library.path).get(library.add(boat(name)).id)
    assert item.read(Boat) == Boat(name, {1: "Álbum"})
    assert (item.title, item.cards[0].rows) == (name, (("Álbum",),))


def test_looking_into_a_new_library_writes_nothing(library):
    assert library.items() == []
    assert not library.path.parent.exists()


def test_search_reads_cards_and_ignores_case_and_accents(library):
    first, second = library.add(boat()), library.add(boat("Osprey", "Ore"))
    assert [item.id for item in library.items(search="ALBUM kes")] == [first.id]
    assert [item.id for item in library.items("toy", "boat")] == [second.id, first.id]
    assert library.items(kind="cart") == []


def test_a_stale_change_is_refused_and_the_newer_one_kept(library):
    item = library.add(boat())
    library.update(item.id, boat("Newer"), item.revision)
    with pytest.raises(LibraryError, match="another window"):
        library.update(item.id, boat("Stale"), item.revision)
    assert library.get(item.id).title == "Newer"


def test_undo_walks_back_through_the_last_twenty_changes(library):
    id = library.add(boat("0")).id
    for number in range(1, 23):
        library.update(id, boat(str(number)))
    assert [library.undo(id).read(Boat).name for _ in range(20)] == [str(number) for number in range(21, 1, -1)]
    with pytest.raises(LibraryError, match="no change to undo"):
        library.undo(id)


def test_the_bin_gives_back_until_it_is_emptied_and_spares_children(library):
    parent = library.add(boat())
    child = library.add(boat("Dinghy"), parent.id, "stern")
    assert [item.place for item in library.items(parent=parent.id)] == ["stern"]
    library.remove(parent.id)
    assert [item.id for item in library.items()] == [child.id]
    library.restore(parent.id)
    assert library.empty_bin() == 0
    library.remove(parent.id)
    assert library.empty_bin() == 1
    assert library.get(child.id).parent is None


@pytest.mark.parametrize(("id", "kind"), [(2, ""), (-1, ""), (10**30, ""), (1, "cart")])
def test_what_is_not_kept_is_refused_by_number(library, id, kind):
    library.add(boat())
    with pytest.raises(NotInLibraryError, match=f"library item {id}"):
        library.get(id, "toy", kind)


def test_writers_at_once_all_get_in(library):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: library.add(boat(str(number))), range(8)))
    assert sorted(item.title for item in library.items()) == list("01234567")


@pytest.mark.parametrize(
    ("change", "cause"), [("user_version = 2", "newer Sixfold"), ("application_id = 1", "not a Sixfold library")]
)
def test_a_file_that_is_not_ours_to_write_is_left_alone(library, change, cause):
    library.add(boat())
    with closing(sqlite3.connect(library.path)) as db:
        db.execute(f"PRAGMA {change}")
    before = library.path.read_bytes()
    with pytest.raises(LibraryError, match=cause):
        library.add(boat())
    assert library.path.read_bytes() == before


def test_a_damaged_file_is_named(library):
    library.path.parent.mkdir()
    library.path.write_text("not a database, though long enough to be taken for one" * 9)
    with pytest.raises(LibraryError, match=r"library\.sqlite: is damaged"):
        library.items()


def test_a_form_sent_twice_at_once_makes_one_item(library):
    with ThreadPoolExecutor(4) as pool:
        items = list(pool.map(lambda _: library.add(boat(), once="form"), range(4)))
    assert {(item.id, item.revision) for item in items} == {(1, 1)}
    assert [library.add(boat(), once="other").id, library.add(boat()).id, library.add(boat()).id] == [2, 3, 4]


def test_a_key_sent_again_with_other_work_saves_over_its_item_unless_that_has_changed(library):
    id = library.add(boat(), once="form").id
    assert [library.add(boat(name), once="form").id for name in ("Second", "Third")] == [id, id]
    assert [version.title for version in library.versions(id)] == ["Second", "Kestrel"]
    library.update(id, boat("Elsewhere"))
    with pytest.raises(ConflictError) as conflict:
        library.add(boat("Fourth"), once="form")
    assert conflict.value.stored == library.get(id)


def test_a_key_is_forgotten_when_its_item_is_erased(library):
    library.remove(library.add(boat(), once="form").id)
    library.empty_bin()
    assert library.add(boat(), once="form").id == 2


@pytest.mark.parametrize("name", ["Kestrel", "Changed"])
def test_saving_over_an_item_in_the_bin_brings_it_back(library, name):
    item = library.remove(library.add(boat()).id)
    library.update(item.id, boat(name), item.revision)
    assert [listed.title for listed in library.items()] == [name]


def test_saving_what_is_already_stored_is_no_conflict_and_no_new_version(library):
    item = library.add(boat())
    newer = library.update(item.id, boat("Newer"), item.revision)
    assert library.update(item.id, boat("Newer"), item.revision) == newer


def test_going_back_to_any_version_can_be_undone(library):
    first = library.add(boat("One", "Ore"))
    for name in ("Two", "Three"):
        library.update(first.id, boat(name))
    versions = library.versions(first.id)
    assert [(version.revision, version.title) for version in versions] == [(2, "Two"), (1, "One")]
    assert versions[-1].changed == first.changed
    assert library.go_back(first.id, 1).work == first.work == library.version(first.id, 1)
    assert library.items(search="ore")
    assert library.undo(first.id).read(Boat).name == "Three"
    for missing in (0, 3, 10**30):
        with pytest.raises(NotInLibraryError, match=f"no version {missing}"):
            library.go_back(first.id, missing)


def test_a_file_without_the_optional_tables_is_read_unchanged_and_can_be_written(library):
    id = library.update(library.add(boat()).id, boat("Two")).id
    with closing(sqlite3.connect(library.path)) as db:
        db.executescript("DROP TABLE submits; DROP TABLE earlier_times")
    before = library.path.read_bytes()
    assert [(version.title, version.changed) for version in library.versions(id)] == [("Kestrel", None)]
    assert library.path.read_bytes() == before
    assert library.go_back(id, 1).title == library.add(boat(), once="form").title == "Kestrel"


def test_a_duplicate_has_its_own_name_and_the_same_parent(library):
    parent = library.add(boat())
    child = library.add(boat("D" * 60), parent.id, "stern")
    copy = library.duplicate(child.id)
    assert (copy.title[-8:], copy.parent, copy.place, copy.cards) == ("D (copy)", parent.id, "stern", child.cards)
    assert library.rename(copy.id, " Jolly  boat ").title == "Jolly boat"
    assert library.get(child.id) == child


@pytest.mark.parametrize("words", ["hold", "CARGO", "toy boat", "kestrel stern"])
def test_search_reads_headings_the_game_and_the_parents_title(library, words):
    parent = library.add(Work("other", "dock", "Késtrel", {}))
    child = library.add(boat("Dinghy"), parent.id, "stern")
    assert [item.id for item in library.items(search=words)] == [child.id]
