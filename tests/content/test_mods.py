import re
import shlex
import shutil
import struct
import textwrap

import pytest
from hypothesis import given, settings

from game import resources
from game.content import load_content
from game.content.mods import load_mods
from game.match import Match
from game.modes.expedition.plans import drawn_plan
from game.modes.offers import can_study
from game.text.mistakes import skipped_text
from game.text.translate import _, say, set_language
from tests.builders import finished
from tests.mutation import QUICK, mutations
from tests.samples import EXAMPLE_MOD, ROOT, STORED, install_example, pack, write


def follow(page, batalla, tmp_path):
    guide = (ROOT / "docs" / page).read_text("utf-8")
    printed = []
    for kind, name, body in re.findall(r"```(toml|sh) ?(\S*)\n(.*?)```", guide, re.DOTALL):
        if kind == "toml":
            write(tmp_path / name, textwrap.dedent(body))
        for command in body.strip().splitlines() if kind == "sh" else ():
            status, output, errors = batalla(*shlex.split(command)[1:])
            assert status == 0, errors
            printed.append(output)
    return printed


def test_the_guide_to_traits_works_when_followed_to_the_letter(batalla, tmp_path, monkeypatch):
    """Its script expects exact numbers, which a reader will check."""
    monkeypatch.chdir(tmp_path)
    assert "Thorns" in follow("traits.md", batalla, tmp_path)[0]


def test_the_guide_works_when_followed_to_the_letter(batalla, tmp_path, monkeypatch):
    """A guide that has drifted from the game is worse than none."""
    monkeypatch.chdir(tmp_path)
    printed = follow("modding.md", batalla, tmp_path)
    marks = ("Wrote", "no mistakes.", "Mean damage taken", "imp.zip", "no mistakes.", '"defeat"')
    assert all(mark in told for mark, told in zip(marks, printed, strict=True))


def test_the_example_mod_adds_a_monster_a_battle_and_a_picture_until_it_is_turned_off(batalla, data_dir):
    """It is what every modder will copy first."""
    folder = install_example(data_dir)
    assert batalla("check", folder)[0] == 0
    content = load_mods(data_dir).content
    assert "bog_toad" in content.monsters("classic") and "toad_pond" in content.sequence()
    assert resources.find("art/figures/bog_toad", ".png") is None  # loading changes nothing by itself
    resources.lay_over(load_mods(data_dir).folders)
    assert resources.find("art/figures/bog_toad", ".png").is_relative_to(folder)
    off = load_mods(data_dir, disabled=["bog_toad"])
    assert off.content is load_content() and off.folders == []


def test_a_mod_of_the_first_format_still_loads(data_dir):
    """What modders have shared must keep working."""
    shutil.copytree(STORED / "mod-1", data_dir / "mods" / "old")
    assert load_mods(data_dir).content.fighter("bog_toad").moves[0].windup


def test_a_broken_mod_is_skipped_whole_with_a_message_and_the_rest_still_load(batalla, data_dir):
    """One bad download must not cost the player the game or their other mods."""
    install_example(data_dir)
    write(data_dir / "mods" / "a" / "a.toml", "[items.fine]\n[fighters.imp]\nmaxhp = 3")
    tables = load_mods(data_dir).content.tables
    assert "bog_toad" in tables.fighters and "fine" not in tables.items
    status, _output, errors = batalla("text")
    assert status == 0 and "The mod a was skipped. a/a.toml: fighters.imp.maxhp" in errors


def test_a_mod_replaces_records_and_words(data_dir):
    """Rebalances and better translations are the commonest mods."""
    write(data_dir / "mods" / "m" / "m.toml", "[items.pocion]\nheal = 7")
    words = 'msgid "Victory"\nmsgstr "Triunfo"\n\nmsgctxt "content"\nmsgid "Cave Troll"\nmsgstr "Trolazo"\n'
    write(data_dir / "mods" / "m" / "locale" / "es" / "m.po", words)
    content = load_mods(data_dir).content
    resources.lay_over(load_mods(data_dir).folders)
    set_language("es")
    assert (content.items["pocion"].heal, content.items["pocion"].effect.hp) == (7, 0)
    assert (_("Victory"), say(content.fighter("troll").look.name)) == ("Triunfo", "Trolazo")


def test_a_mod_that_leaves_battle_mode_empty_is_told_in_the_terminal(batalla, data_dir):
    """The mode has no first battle to open on, and the simulator would play duels in its name."""
    emptied = "".join(f'[encounters.{key}]\nenemies = ["orc"]\n' for key in load_content().sequence())
    write(data_dir / "mods" / "m" / "m.toml", emptied)
    told = "A mod has left this mode with no battles.\n"
    assert batalla("text", "--rules", "quest") == (0, told, "")
    assert batalla("simulate", "--rules", "quest") == (2, "", told)


@pytest.mark.parametrize("rules", ["quest", "duel"])
def test_a_mod_that_leaves_one_duellist_and_no_first_role_can_be_simulated(batalla, data_dir, rules):
    """A total conversion may keep far less than the game has."""
    content = load_content()
    records = [f'[fighters.{key}]\nmax_hp = 90\nspecies = "elf"\n' for key in content.heroes()[1:]]
    records += [f"[roles.{key}]\nearned = true\n" for key in content.roles]
    write(data_dir / "mods" / "m" / "m.toml", "".join(records))
    words = f"simulate --rules {rules} --heroes basic --battles 2 --jobs 1 --json"
    status, output, errors = batalla(*words.split())
    assert (status, errors) == (0, "") and '"battles": 2' in output


def test_a_link_cannot_lead_out_of_a_mod(batalla, data_dir, tmp_path):
    """Its error messages would otherwise quote the player's private files."""
    folder = install_example(data_dir)
    try:
        (folder / "more.toml").symlink_to(write(tmp_path / "private.toml", "password = 1"))
        (folder / "more.toml").stat()  # Wine reports success, and makes nothing
    except OSError:
        pytest.skip("this account cannot make links")
    status, _output, errors = batalla("check", folder)
    assert status == 2 and "is a link" in errors and "password" not in errors


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda png: png[:16] + struct.pack(">II", 60000, 60000) + png[24:], "60000×60000"),
        (lambda png: png[:-500], "not a readable file"),
        (lambda png: b"", "not a readable file"),
    ],
)
def test_a_huge_or_damaged_picture_is_refused_without_being_unpacked(batalla, data_dir, damage, told):
    """A few bytes of PNG can ask for gigabytes."""
    picture = install_example(data_dir) / "art" / "figures" / "bog_toad.png"
    picture.write_bytes(damage(picture.read_bytes()))
    status, _output, errors = batalla("check", data_dir / "mods" / "bog_toad")
    assert status == 2 and told in errors


@settings(QUICK, max_examples=150)
@given(text=mutations((EXAMPLE_MOD / "toad.toml").read_text("utf-8")))
def test_a_mutated_mod_is_skipped_or_plays_to_the_end(data_dir, text):
    """Whatever passes the check must be safe to fight."""
    write(data_dir / "mods" / "toad" / "toad.toml", text)
    modded = load_mods(data_dir)
    for mod in modded.skipped():
        assert "toad/toad.toml" in skipped_text(mod)
    for key in modded.content.tables.encounters.keys() - load_content().tables.encounters.keys():
        setup = modded.content.setup(modded.content.tables.encounters[key])
        assert finished(Match(setup), "basic").state.outcome


@settings(QUICK, max_examples=60)
@given(
    text=mutations(
        'msgid "Victory"\nmsgstr "Triunfo"\nmsgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\nmsgstr[1] "d"\n'
    )
)
def test_a_mutated_translation_is_skipped_or_used(data_dir, text):
    """Translators edit these by hand."""
    write(data_dir / "mods" / "words" / "locale" / "es" / "a.po", text)
    skipped = load_mods(data_dir).skipped()
    set_language("es")
    assert _("Victory") == "Victoria" if skipped else _("Victory")


def test_a_mod_is_laid_after_those_that_it_requires_whatever_their_names(batalla, data_dir):
    """By name alone, an add-on would have to be called something after its base."""
    add_on = pack(
        data_dir / "mods/a.zip", {"a.toml": 'mod.requires = { Zoo = "1.9" }\nitems.b.extends = "tea"'}
    )
    write(data_dir / "mods/zoo/z.toml", 'mod.version = "1.10"\nitems.tea.heal = 4')
    content = load_mods(data_dir).content
    assert (content.mods, content.items["b"].heal) == (("zoo", "a"), 4)
    assert batalla("check", add_on)[0] == 0


@pytest.mark.parametrize(
    ("base", "off", "told"),
    [
        (None, [], "requires the mod 'zoo', which is missing"),
        ('mod.version = "2"', ["zoo"], "turned off"),
        ('mod.version = "2"\nitems.tea.hel = 4', [], "or skipped"),
        ('mod = { version = "2", requires = ["a"] }', [], "requires the mod 'zoo'"),
        ('mod.version = "1.9"', [], "in version 2.0 or later, and finds 1.9"),
    ],
)
def test_a_mod_without_what_it_requires_says_that_and_nothing_else(data_dir, base, off, told):
    """A page of unknown names would hide the one thing to do."""
    write(data_dir / "mods/a/a.toml", 'mod.requires = { zoo = "2.0" }\nitems.b.extends = "tea"')
    if base:
        write(data_dir / "mods/zoo/z.toml", base)
    (mod,) = (each for each in load_mods(data_dir, off).skipped() if each.id == "a")
    assert len(mod.mistakes) == 1 and told in skipped_text(mod)


OTTER = """
[species.otter]
name = "Otter"
wears = ["elf"]
books = true
[fighters.pim]
extends = "saelith"
species = "Otter"
[gear.shell]
slot = "shield"
species = ["otter"]
"""


def test_a_new_species_wears_its_own_gear_and_what_it_is_told_to(data_dir):
    """Every weapon of the game belongs to some species, so a new one would otherwise go unarmed."""
    write(data_dir / "mods/m/m.toml", OTTER)
    content = load_mods(data_dir).content
    assert (
        "pim" in content.heroes() and can_study(content, "pim") and not content.can_equip("saelith", "shell")
    )
    worn = [content.can_equip("pim", key) for key in ("shell", "bow_yew", "book_embers", "staff_oak")]
    assert worn == [True, True, True, False]


def test_with_a_fourth_species_parties_are_still_of_three_and_it_gets_its_turn(batalla, data_dir):
    """Simulations and drawn expeditions took one hero of each."""
    write(data_dir / "mods/m/m.toml", OTTER)
    content = load_mods(data_dir).content
    parties = [drawn_plan(content, seed).heroes for seed in range(12)]
    assert {len(party) for party in parties} == {3} and any("pim" in party for party in parties)
    for rules in ("quest", "classic"):
        assert batalla(*f"simulate --rules {rules} --heroes basic --battles 3 --jobs 1".split())[0] == 0
