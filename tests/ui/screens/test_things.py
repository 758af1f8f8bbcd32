import pygame
import pytest

from game.content import load_content
from game.engine import Item
from game.engine.records import Look
from game.ui.render import tokens
from game.ui.screens.common.things import icon_of

CONTENT = load_content()
THINGS = [*CONTENT.gear.values(), *CONTENT.items.values(), *CONTENT.scrolls.values()]


def test_every_piece_of_gear_item_and_scroll_has_a_painted_token_of_its_own():
    """One that is added without a token would be a flat gold icon among paintings."""
    pictures = {thing.id: tokens.read(icon_of(CONTENT, thing), 40) for thing in THINGS}
    assert [key for key, picture in pictures.items() if picture is None] == []
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures.values()}) == len(THINGS)


def test_no_trait_or_move_is_shown_by_the_token_of_a_thing():
    """A token takes the place of any icon of its name, so an id in common would lend one by accident."""
    borrowed = {each.look.art for each in (*CONTENT.traits.values(), *CONTENT.moves.values())}
    assert not {icon_of(CONTENT, thing) for thing in THINGS} & (borrowed | CONTENT.moves.keys())


@pytest.mark.parametrize("icon", ["staff", "robe", "pocion", "ultrapocion"])
def test_an_icon_that_a_token_replaced_still_answers_to_its_name(icon):
    """Mods were copied from records that named it."""
    assert tokens.read(icon, 40) is not None


def test_a_mods_item_keeps_its_own_icon():
    """It has no token, and must not be sent to one that does not exist."""
    assert icon_of(CONTENT, Item("tea", look=Look(art="fire"))) == "fire"
