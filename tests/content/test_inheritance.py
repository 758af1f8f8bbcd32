import pytest
from msgspec.structs import replace

from game.content import ContentError, load_content
from game.content.inheritance import MAX_ANCESTORS
from game.content.loading import lay_files, read_parsed
from game.content.mods import load_mods
from game.content.tables import RECORD_TABLES
from game.text.mistakes import mistake_text
from tests.samples import EXAMPLE_MOD, pack, write

GAME = load_content().tables
TROLL = GAME.fighters["troll"]


@pytest.fixture
def laid(tmp_path):
    def lay(*texts):
        paths = [write(tmp_path / f"{n}.toml", text) for n, text in enumerate(texts)]
        return lay_files(load_content(), paths).tables

    return lay


def test_an_empty_patch_of_every_record_changes_nothing(tmp_path):
    """Every kind of field has to survive being written out and read again."""
    raw = {table: {key: {"patch": True} for key in getattr(GAME, table)} for table in RECORD_TABLES}
    raw |= {"tuning": {"patch": True}, "expedition": {"patch": True}}
    content, mistakes = read_parsed(load_content(), {tmp_path / "all.toml": raw})
    assert mistakes == [] and content.tables == GAME


def test_a_patch_changes_only_what_it_names(laid):
    """A rebalance that copied the record would undo every later change to the rest of it."""
    tables = laid('[fighters.Troll]\nPATCH = true\nMax_HP = 7\ngrowth.magic = 9\nname.es = "Trolazo"')
    name, growth = TROLL.name | {"es": "Trolazo"}, replace(TROLL.growth, magic=9)
    assert tables.fighters == GAME.fighters | {"troll": replace(TROLL, max_hp=7, growth=growth, name=name)}


def test_a_copy_has_its_parents_figure_and_leaves_it_alone(laid):
    """With its own id as its art it would be a hooded shade, and a name in English must not stay Trol."""
    tables = laid('[fighters.ogre]\nextends = "troll"\nname.en = "Ogre"\nspeed = 1')
    assert tables.fighters["ogre"] == replace(TROLL, name={"en": "Ogre"}, speed=1, art="troll")
    assert tables.fighters["troll"] is TROLL


def test_a_copy_for_which_the_mod_brings_a_picture_has_that(data_dir):
    """The picture would otherwise be ignored until its maker found the `art` field."""
    picture = (EXAMPLE_MOD / "art/figures/bog_toad.png").read_bytes()
    pack(data_dir / "mods/m", {"m.toml": 'fighters.ogre.extends = "troll"', "art/figures/Ogre.png": picture})
    assert load_mods(data_dir).content.fighter("ogre").look.art == "ogre"


def test_two_mods_can_each_edit_one_list(data_dir):
    """With whole lists, the later mod would take the earlier one's move away."""
    first, *rest = GAME.fighters["ilvaran"].moves
    write(data_dir / "mods/a/a.toml", '[fighters.ilvaran]\npatch = true\nadd.moves = ["cura"]')
    later = '[fighters.ilvaran]\npatch = true\nadd.moves = ["bio"]\n'
    later += f'remove = {{ moves = ["{first}"], duel = true }}'
    write(data_dir / "mods/b/b.toml", later)
    wizard = load_mods(data_dir).content.tables.fighters["ilvaran"]
    assert (wizard.moves, wizard.duel) == ((*rest, "cura", "bio"), None)


def test_the_order_of_a_mods_files_does_not_matter(laid):
    """Files are read by name, which says nothing of what builds on what."""
    texts = [
        'items.c = { extends = "b", cure = true }',
        "items.b = { patch = true, price = 5 }",
        "items.b.heal = 3",
    ]
    for order in (texts, texts[::-1]):
        item = laid(*order).items["c"]
        assert (item.heal, item.price, item.cure) == (3, 5, True)


def test_the_tuning_and_the_expedition_can_be_patched(laid):
    """Written whole, a table with more gold would lose its keepsake, kits and ending."""
    tables = laid("[expedition]\npatch = true\ngold = 999\n[tuning]\npatch = true\nregen = 1")
    assert (tables.expedition, tables.tuning) == (
        replace(GAME.expedition, gold=999),
        replace(GAME.tuning, regen=1),
    )


LINE = (
    "".join(f'items.i{n}.extends = "i{n + 1}"\n' for n in range(MAX_ANCESTORS + 2))
    + f"items.i{MAX_ANCESTORS + 2} = {{}}"
)
BROOD = "[fighters]\nbig = { max_hp = 1, moves = [" + '"piro",' * 5000 + "] }\n"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            'fighters.a.extends = "trol"\nencounters.e.enemies = ["a"]',
            "a.extends: nothing here is called 'trol'. Did you",
        ),
        ("fighters.trol.patch = true", "Did you mean 'troll'?"),
        ('items.a.extends = "b"\nitems.b.extends = "a"', "extends this record in turn"),
        ("items.a.extends = 3", "'3' is not text"),
        ('items.pocion.patch = "yes"', "is not true or false"),
        ('items.pocion = { patch = true, extends = "eter" }', "'extends' does nothing here"),
        ('fighters.a = { max_hp = 1, add.moves = ["piro"] }', "It needs one of: extends, patch"),
        ('fighters.troll = { patch = true, add.move = ["piro"] }', "Did you mean 'moves'?"),
        ('fighters.troll = { patch = true, add.moves = "piro" }', "is not a list"),
        ("fighters.troll = { patch = true, add.max_hp = [1] }", "'add' does nothing here"),
        ('fighters.troll = { patch = true, remove.moves = ["piro"] }', "'piro' is not allowed"),
        ("fighters.troll = { patch = true, max_hp = 0 }", "troll.max_hp: 0 is out of range"),
        (LINE, "nested too deeply"),
        (BROOD + "".join(f'f{n}.extends = "big"\n' for n in range(4000)), "the limit is 200000"),
    ],
    ids=lambda value: value[:40],
)
def test_a_slip_in_inheriting_is_told_once_with_its_cause(laid, text, told):
    """Whatever names the broken record must not be blamed as well."""
    with pytest.raises(ContentError) as caught:
        laid(text)
    (mistake,) = caught.value.mistakes
    assert told in mistake_text(mistake)


def test_a_copy_keeps_its_place_among_the_records(laid):
    """Ranks, puzzles and roads are offered in the order written."""
    assert list(laid('[items]\na.extends = "pocion"\nb.heal = 1').items)[-2:] == ["a", "b"]
