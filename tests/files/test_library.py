import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec import Struct

from sixfold.engine.view.drawing import Card
from sixfold.files.library import Library, LibraryError, NotInLibraryError, Work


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
