import pygame
import pytest

from game import resources
from game.engine import Attack, Cast, Defend, Use, fold
from game.engine import events as ev
from game.ui.render.camera import CLOSEST
from game.ui.stage.choreography import choreograph
from game.ui.stage.troupe import Troupe
from game.ui.timing import TICK
from tests.ui.render.canvases import canvas_of
from tests.ui.stage.battles import battle, play_out, turn


def test_health_falls_when_the_blow_lands_and_not_before(stage_of):
    """Bars read `shown`, so it must not give the result away while the attacker is still on its way."""
    state = battle("brokmar")
    stage, events = stage_of(state), turn(state, Attack("orc"))
    stage.play(events)
    stage.update(0.25)
    assert stage.shown["orc"].hp == state["orc"].hp
    stage.update(0.25)
    assert stage.shown["orc"].hp < state["orc"].hp
    assert stage.shown.actor.id == "brokmar"
    assert "hit" in stage.heard


def test_skipping_lands_every_queued_event_once_and_in_silence(stage_of):
    """The log is written from the callback, so a skip may neither lose nor repeat a line."""
    state = battle("brokmar")
    first = turn(state, Attack("orc"))
    second = turn(fold(state, first), Attack("brokmar"))
    stage = stage_of(state)
    stage.play(first)
    stage.play(second)
    stage.skip()
    assert (stage.busy, stage.landed, stage.heard) == (False, [*first, *second], [])
    assert stage.shown == fold(state, first + second)


def test_a_jump_drops_what_was_playing(stage_of):
    """Scrubbing a replay must not let the old turn land on the new moment."""
    state = battle()
    stage = stage_of(state)
    stage.play(turn(state, Attack("orc")))
    stage.jump_to(state)
    stage.update(3)
    assert (stage.busy, stage.shown) == (False, state)


def test_an_announcement_takes_no_time(stage_of):
    """Intents and the clock arrive between turns, and must not hold the menu back."""
    stage = stage_of(battle())
    assert play_out(stage, [ev.Announced("orc", Defend())]) == 0
    assert stage.shown["orc"].intent == Defend()


def test_fast_halves_a_turn_and_instant_removes_it(stage_of):
    """The setting has to reach the stage's one playback."""
    state = battle()
    events = turn(state, Attack("orc"))
    normal, fast, instant = (
        play_out(stage_of(state, battle_speed=speed), events) for speed in ("normal", "fast", "instant")
    )
    assert (fast, instant) == (pytest.approx(normal / 2, abs=TICK), 0)


def test_the_opening_is_short_and_changes_nothing(stage_of, canvas):
    """Four foes leap in one after another, and are held to the same cap."""
    state = battle(enemies="wolf orc bat wolf")
    stage = stage_of(state)
    stage.enter()
    assert 1 <= play_out(stage, (), canvas, draw_every=9) <= 2
    assert stage.shown == state


def colourful_pixels(stage, canvas, unit):
    stage.draw(canvas)
    area = canvas.px(stage.rect(unit).inflate(120, 0))
    pixels = (
        canvas.backend.surface.get_at((x, y))
        for x in range(area.left, area.right)
        for y in range(area.top, area.bottom)
    )
    return sum(red > 150 and red > 2 * blue for red, _green, blue, _alpha in pixels)


def test_the_fallen_are_grey_until_revived(stage_of, canvas):
    """Brokmar's red beard is the only strong red in that part of the forest."""
    state = battle("saelith brokmar", brokmar={"hp": 0})
    stage = stage_of(state)
    fallen = colourful_pixels(stage, canvas, "brokmar")
    play_out(stage, turn(state, Use("cola_de_fenix", "brokmar")))
    assert colourful_pixels(stage, canvas, "brokmar") > 100 + 5 * fallen


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_neither_shakes_nor_darkens_the_picture(stage_of, canvas, reduced):
    """A corner that no effect reaches changes only if the whole picture does."""
    state = battle(moves=["piro"])
    stage, corners = stage_of(state, reduced_motion=reduced), set()
    stage.play(turn(state, Cast("piro", "orc")))
    while stage.busy:
        stage.update(3 * TICK)
        stage.draw(canvas)
        corners.add(pygame.image.tobytes(canvas.backend.surface.subsurface(4, 4, 30, 20), "RGB"))
    assert (len(corners) == 1) is reduced


def test_resizing_in_the_middle_of_a_blow_fills_the_new_window(stage_of, canvas):
    """The scenery and the figures were scaled for the old size."""
    state = battle()
    stage = stage_of(state, reduced_motion=True)
    stage.play(turn(state, Attack("orc")))
    stage.update(0.5)
    stage.draw(canvas)
    larger = canvas_of((640, 360), "magenta")
    stage.draw(larger)
    assert larger.backend.surface.get_at((630, 200)) != pygame.Color("magenta")


def test_a_mod_with_broken_effect_pictures_still_plays(stage_of, canvas, tmp_path):
    """A picture that cannot be read is left out; the turn goes on."""
    folder = tmp_path / "art" / "effects"
    folder.mkdir(parents=True)
    (folder / "blast.png").write_bytes(b"not a picture")
    pygame.image.save(pygame.Surface((1, 1)), folder / "blaze.png")
    resources.lay_over([tmp_path])
    try:
        state = battle(moves=["piro"])
        stage, events = stage_of(state), turn(state, Cast("piro", "orc"))
        play_out(stage, events, canvas, draw_every=9)
    finally:
        resources.lay_over([])
    assert stage.landed == list(events)


def test_a_frame_between_two_ticks_shows_a_moment_between_them(stage_of, canvas):
    """Otherwise a 144 Hz screen would show each tick two or three times."""
    state = battle("brokmar")
    stage, pictures = stage_of(state), []
    stage.play(turn(state, Attack("orc")))
    stage.update(0.2)
    for tick, canvas.lead in ((0, 0), (0, TICK / 2), (0, TICK), (TICK, 0)):
        stage.update(tick)
        stage.draw(canvas)
        pictures.append(pygame.image.tobytes(canvas.backend.surface, "RGB"))
    assert len(set(pictures[:3])) == 3 and pictures[2] == pictures[3]


def test_the_camera_leans_in_on_the_target_and_is_back_before_the_next_choice(stage_of):
    """Plates and clicks are laid out for the camera at rest."""
    state = battle("brokmar")
    script = choreograph(state, turn(state, Attack("orc")), Troupe(state).puppets)
    blow = next(time for time, event in script.landings if isinstance(event, ev.Damaged))
    assert script.camera(blow).zoom == pytest.approx(CLOSEST) and script.camera(blow).focus > 1100
    assert script.camera(0).zoom == script.camera(script.end).zoom == 1
