from game.content import load_content
from game.modes.journey.route import every_stop
from game.ui.render.figures import Figure
from game.ui.screens.journey.sites import standers


def test_only_a_foe_who_speaks_after_the_battle_is_spared():
    """The Ash Queen has the story's last word, and cannot say it lying dead."""
    content = load_content()
    stops = {stop.id: stop for stop in every_stop(content, "main")}
    assert [each.art for each in standers(content, stops["cinder_crown"]) if each.spared] == ["ash_queen"]
    assert not any(stander.spared for stander in standers(content, stops["queens_guard"]))
    queen = Figure("ash_queen", 0.2)
    assert queen.bounds("ko", 1).height < queen.bounds("spared", 1).height < queen.bounds().height


def test_a_boss_who_speaks_after_its_fall_does_so_from_the_ground():
    """With no pose of its own it would be back on its feet, just after it was seen to collapse."""
    content = load_content()
    there = [each for stop in every_stop(content, "main") for each in standers(content, stop)]
    bosses = [Figure(each.art, 0.2) for each in there if each.spared and content.fighter(each.who).boss]
    assert len(bosses) == 3
    assert all(boss.bounds("spared", 1).height < 0.65 * boss.bounds().height for boss in bosses)


def test_a_boss_is_found_as_its_entrance_will_begin():
    """The King would otherwise stand awake, and then wake; the Colossus would be there, and then walk in."""
    content = load_content()
    there = [each for stop in every_stop(content, "main") for each in standers(content, stop)]
    found = {each.art: each.waiting for each in there if each.waiting != "standing"}
    assert found.pop("hollow_king") == "dormant"
    assert found == dict.fromkeys(("colossus", "ash_queen", "spiderling", "slagling", "cinder"), "unseen")
