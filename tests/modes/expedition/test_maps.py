import pytest
from msgspec.structs import replace

from game.content import load_content
from game.modes.expedition.charting import draw_charts
from game.storage.expedition import Chart, Node, Site
from tests.modes.expedition.glen import GLEN
from tools.checks.balance.maps import map_faults

SOUND = Chart(
    "glen",
    (
        Node("a", 0, Site.MERCHANT, ("c",)),
        Node("b", 0, Site.MERCHANT, ("d",)),
        Node("c", 1, Site.CAMP, ("e",)),
        Node("d", 1, Site.CAMP, ("e",)),
        Node("e", 2, Site.BOSS),
    ),
)


def test_no_map_has_a_dead_end_a_crossing_or_a_path_without_camp_and_merchant():
    """A player picks a road by sight, and must be able to trust any of them."""
    charts = [chart for seed in range(200) for chart in draw_charts(load_content(), seed, seed % 11)]
    assert [(chart, faults) for chart in charts if (faults := map_faults(chart))] == []
    assert len(set(charts)) == len(charts)


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({}, None),
        ({"d": {"next": ()}}, "d is a dead end"),
        ({"a": {"next": ("d",)}, "b": {"next": ("c",)}}, "roads from a and b cross"),
        ({"b": {"next": ("c",)}}, "no road leads to d"),
        ({"a": {"next": ("e",)}}, "a road from a does not lead to the next column"),
        ({"b": {"site": Site.BATTLE}}, "a path meets no merchant"),
        ({"c": {"site": Site.BATTLE}}, "a path meets no camp"),
        ({"e": {"site": Site.ELITE}}, "the boss is not last and alone"),
    ],
)
def test_the_check_of_maps_sees_each_kind_of_fault(changes, told):
    """A check that finds nothing in 10,000 maps has to be able to find something."""
    nodes = tuple(replace(node, **changes.get(node.id, {})) for node in SOUND.nodes)
    assert map_faults(Chart("glen", nodes)) == [told] * bool(told)


def test_a_rank_changes_a_map_only_by_its_rule():
    """Results at two ranks compare only if the roads and foes are the same."""
    for seed in range(20):
        plain, ranked = (
            [n for chart in draw_charts(GLEN, seed, rank) for n in chart.nodes] for rank in (0, 1)
        )
        for before, after in zip(plain, ranked, strict=True):
            elite = bool(before.band) and GLEN.tables.bands[before.band].kind == "elite"
            assert (len(before.traits), len(set(after.traits))) == (elite, 2 * elite)
            assert replace(after, traits=before.traits) == before


def test_no_event_comes_twice_while_another_is_left():
    """A run meets only a few, and a repeat would be noticed."""
    for seed in range(20):
        told = [node.event for chart in draw_charts(GLEN, seed, 0) for node in chart.nodes if node.event]
        counts = [told.count(key) for key in GLEN.tables.events]
        assert max(counts) - min(counts) <= 1
