"""Small puzzles with round numbers, which no rebalancing touches."""

from game.content import load_content
from game.content.loading import lay_files
from game.review.puzzles.catalogue import round_of

CAST = """
[fighters.knight]
species = "dwarf"
max_hp = 100
max_mp = 10
speed = 9
strength = 30

[fighters.page]
species = "elf"
max_hp = 100
speed = 8
strength = 10

[fighters.ogre]
max_hp = 100
speed = 5
strength = 40
stagger = 150
moves = ["crush"]

[moves.crush]
power = 200
windup = true

[moves.heave]
power = 200
mp = 5

[roles.breaker]
chain = 20

[traits.mirror]
triggers = [{ on = "is_hit", do = [{ hurt = 100, percent_of = "amount", to = "other" }] }]

[traits.caller]
triggers = [{ on = "is_hit", do = [{ summon = "ogre" }] }]

[traits.sparks]
charges = 3
modifiers = [{ damage_dealt = 150, times = "charges" }]

[statuses.rot]
harmful = true
stacks = 5
triggers = [{ on = "turn_end", do = [{ hurt = 10, times = "stacks" }] }]
"""


def puzzle_text(goal, heroes, enemies, more="", name="test"):
    return f'[puzzles.{name}]\ngoal = "{goal}"\nheroes = [{heroes}]\nenemies = [{enemies}]\n{more}\n'


def puzzle_file(folder, *parts, **named):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "puzzle.toml"
    path.write_text(CAST + puzzle_text(*parts, **named), encoding="utf-8")
    return path


def opened(folder, *parts):
    return round_of(lay_files(load_content(), [puzzle_file(folder, *parts)]), "test")


def install_riddle(data_dir):
    """`riddle`: only Heave on the second ogre and then the page's Attack on the first fell both."""
    heroes = '{ who = "knight", moves = ["heave"] }, { who = "page" }'
    enemies = '{ who = "ogre", hp = 10 }, { who = "ogre", hp = 60 }'
    words = 'name = "Riddle"\nhint = "Big for big."\nwhy = "Nothing is wasted."'
    return puzzle_file(data_dir / "mods" / "mine" / "data", "win", heroes, enemies, words, name="riddle")
