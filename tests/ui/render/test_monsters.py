from collections import Counter
from itertools import product

import pygame
import pytest

from game.content import load_content
from game.content.roads import StopKind
from game.modes.expedition import battles as expedition
from game.modes.expedition import travel
from game.modes.expedition.plans import every_keepsake
from game.modes.journey import battles as journey
from game.modes.journey.route import every_stop
from game.storage.expedition import Node, Plan, Site
from game.ui.render.figures import Figure
from game.ui.render.figures.library import load_figure
from game.ui.render.figures.stills import face_of, picture_of
from game.ui.screens.journey.sites import art_of, standers
from game.ui.stage.puppet import Stance
from game.ui.stage.troupe import Troupe
from tests.ui.stage.battles import battle

CONTENT = load_content()
FIGHTERS = CONTENT.tables.fighters
MONSTERS = [key for key, entry in FIGHTERS.items() if key not in CONTENT.heroes() and not entry.boss]
HOSTS = [stop for stop in every_stop(CONTENT, "main") if stop.entry.host and stop.entry.enemies]
LEADERS = {key: band for key, band in CONTENT.tables.bands.items() if band.leader}
RUN = travel.set_out(CONTENT, Plan(1, 0, ("saelith",), ("fulminador",), every_keepsake(CONTENT)[0]))
# Each figure, with the fighter whose numbers it has.
NAMED = [(stop.entry.host_art, stop.entry.enemies[0]) for stop in HOSTS]
NAMED += [(band.leader_art, band.enemies[-1]) for band in LEADERS.values()]
FOES = [(art_of(CONTENT, key), key) for key in MONSTERS] + NAMED
# The hues of each element, and the least saturation: a dull orange is only leather.
HUES = {"fire": (5, 38, 65), "lightning": (42, 62, 35), "wind": (130, 178, 20), "ice": (185, 225, 20)}


def element_shares(art):
    picture = picture_of(Figure(art, 0.3))
    pixels = (picture.get_at(at) for at in product(range(picture.width), range(picture.height)))
    solid = [pixel.hsva for pixel in pixels if pixel.a > 128]
    return {
        element: sum(low <= h <= high and s > least and v > 55 for h, s, v, _ in solid) / len(solid)
        for element, (low, high, least) in HUES.items()
    }


def test_no_two_foes_share_a_figure_or_a_face():
    """An art id with no picture would give several of them the same hooded shade."""
    arts = [art for art, _ in FOES] + [art_of(CONTENT, key) for key in FIGHTERS if key not in MONSTERS]
    faces = {art: pygame.image.tobytes(face_of(art), "RGBA") for art in (*arts, "shade")}
    wearers = Counter(faces[art] for art in (*arts, "shade"))
    assert [art for art in arts if wearers[faces[art]] > 1] == []


def test_every_champion_has_a_name():
    """The tests of named foes would otherwise pass over one."""
    assert all(stop.host for stop in CONTENT.tables.stops.values() if stop.kind is StopKind.CHAMPION)


@pytest.mark.parametrize("stop", HOSTS, ids=lambda stop: stop.id)
def test_a_host_looks_the_same_on_the_road_in_speech_and_in_battle(stop):
    """Three screens find the figure, each by its own way."""
    entry, (who,) = stop.entry, stop.entry.enemies
    seen = {
        standers(CONTENT, stop)[0].art,
        art_of(CONTENT, who, entry),
        journey._foe(CONTENT, entry, who).look.art,
    }
    assert seen == {entry.host_art}
    assert art_of(CONTENT, "saelith", entry) == "saelith"


@pytest.mark.parametrize("key", LEADERS)
def test_only_the_leader_of_a_band_takes_its_name_and_figure(key):
    """Its followers are ordinary monsters, and the compendium still knows it by its kind."""
    band = LEADERS[key]
    *followers, leader = expedition.foes(CONTENT, RUN, Node("a", 0, Site.ELITE, band=key))
    assert (leader.id, leader.look.art) == (band.enemies[-1], band.leader_art)
    assert leader.look.name == band.leader
    assert [each.look for each in followers] == [CONTENT.fighter(each).look for each in band.enemies[:-1]]


@pytest.mark.parametrize(("art", "kind"), FOES)
def test_a_monster_wears_its_element_more_than_any_other(art, kind):
    """A player chooses a spell by sight, and the ice spiders were once purple and green."""
    shares = element_shares(art)
    shown = max(shares, key=shares.get)
    assert shown in FIGHTERS[kind].elements, shares
    assert shares[shown] > 0.01


@pytest.mark.parametrize("art", [art for art, _ in FOES])
def test_a_monster_collapses_to_the_ground_in_a_drawing_of_its_own(art):
    """The standing figure turned on its side looks like a toy knocked over."""
    moves = load_figure(art).description.poses["ko"].keys[-1].moves
    assert {move.show for layer, move in moves.items() if layer not in ("head", "face")} - {"", "none"}
    assert "body" not in moves or abs(moves["body"].angle) < 20
    figure = Figure(art)
    fallen = figure.bounds("ko", 1)
    assert -fallen.top < 0.85 * -figure.bounds().top
    assert -10 < fallen.bottom < 36


@pytest.mark.parametrize("monster", MONSTERS)
def test_a_fallen_monster_is_wholly_in_view_in_every_seat(monster):
    """One who lies is wider than one who stands, and the last seat is at the very edge."""
    for count in (1, 4):
        puppets = Troupe(battle(enemies=" ".join([monster] * count))).puppets
        for puppet in list(puppets.values())[-count:]:
            lying = puppet.model.bounds("ko", 1).move(puppet.feet_in(Stance("ko", 1)))
            assert pygame.Rect(0, 0, 1920, 800).contains(lying)
