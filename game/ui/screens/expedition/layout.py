"""Where a region's stops lie on its map, and how the roads wind between them."""

from itertools import groupby
from random import Random

from pygame import Rect, Vector2

from game.storage.expedition import Chart, Site

START = ""  # where the party stands before a region's first stop
_FIELD = Rect(390, 316, 870, 334)  # between the first column's middle and the last before the boss
_START, _BOSS = Vector2(262, 500), Vector2(1560, 490)
_ROW = 132  # at most, between two stops of a column


class Layout:
    """It follows from the seed, so a map looks the same every time."""

    def __init__(self, chart: Chart, seed: int) -> None:
        self._seed = seed
        self.places = {START: _START}
        columns = [list(nodes) for _column, nodes in groupby(chart.nodes, lambda node: node.column)]
        for across, nodes in enumerate(columns):
            pitch = min(_ROW * (1.4 if len(nodes) == 2 else 1), _FIELD.height / max(1, len(nodes) - 1))
            for row, node in enumerate(nodes):
                dice = Random(f"{seed} {node.id}")
                x = _FIELD.x + _FIELD.width * across / max(1, len(columns) - 2) + dice.uniform(-20, 20)
                y = _FIELD.centery + pitch * (row - (len(nodes) - 1) / 2) + dice.uniform(-9, 9)
                self.places[node.id] = _BOSS if node.site is Site.BOSS else Vector2(x, y)
        self.roads = [(START, node.id) for node in columns[0]]
        self.roads += [(node.id, to) for node in chart.nodes for to in node.next]

    def along(self, road: tuple[str, str], share: float) -> Vector2:
        start, end = (self.places[key] for key in road)
        dice = Random(f"{self._seed} {road}")
        bow, wave = dice.uniform(-44, 44), dice.uniform(-90, 90)
        aside = (end - start).normalize().rotate(90) * share * (1 - share) * (bow + wave * (0.5 - share) * 2)
        return start.lerp(end, share) + aside

    def onward(self, start: str) -> set[str]:
        """That stop, and every one that can be reached from it."""
        reached = {start}
        for here, there in self.roads:  # they run by column
            if here in reached:
                reached.add(there)
        return reached
