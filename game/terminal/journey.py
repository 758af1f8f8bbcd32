"""The Journey as a conversation. At every menu, 1 is the way forward."""

from collections.abc import Callable
from functools import partial

from game.content.roads import Speech, StopKind
from game.engine import State
from game.modes.journey import battles, tips, travel, words
from game.modes.journey.session import JourneySession
from game.modes.player import Player
from game.storage.run import RunStage
from game.terminal import journey_party
from game.terminal.battle import play_battle
from game.terminal.prompts import choose, choose_or_back
from game.terminal.slots import open_journey
from game.terminal.telling import tell_end
from game.text.lines import listed
from game.text.translate import _, say

MenuLine = tuple[str, Callable[[], object]]


def play_journey(player: Player) -> None:
    """Until the ending. Raises `Left`."""
    journey = open_journey(player)
    try:
        _Teller(journey, player).tell()
    finally:
        journey.save()  # the time spent at the last menu counts too


class _Teller:
    def __init__(self, journey: JourneySession, player: Player) -> None:
        self._journey, self._player = journey, player
        self._story = True
        self._chapter = 0
        self._described = ""

    def tell(self) -> None:
        journey = self._journey
        steps: dict[RunStage, Callable[[], object]] = {
            RunStage.WALKING: partial(journey.do, travel.arrive),
            RunStage.AT_STOP: self._visit,
            RunStage.FIGHTING: self._fight,
            RunStage.DEFEATED: self._regroup,
            RunStage.REWARDED: self._collect,
        }
        while journey.stage in steps:
            if journey.stage is not RunStage.WALKING:
                print()
            if journey.stop.chapter_number != self._chapter:
                self._chapter = journey.stop.chapter_number
                print(words.chapter_title(journey.stop))
            steps[journey.stage]()
        self._speak(journey.road.ending)
        for _icon, label, value in words.ending_figures(journey.content, journey.run):
            print(f"{label}: {value}")
        print(_("Victory"))

    def _speak(self, lines: tuple[Speech, ...]) -> None:
        for speech in lines if self._story else ():
            name = words.speaker_name(self._journey.content, speech, self._journey.stop.entry)
            print(f"{name}: {say(speech.text)}" if name else say(speech.text))

    def _describe_stop(self) -> None:
        journey = self._journey
        self._described = journey.stop.id
        print(f"{words.stop_name(journey.stop)}.", say(journey.stop.entry.about))
        self._speak(journey.stop.entry.before)
        if journey.stop.entry.kind is StopKind.CAMP:
            print(words.rest_text())

    def _visit(self) -> None:
        journey, stop = self._journey, self._journey.stop.entry
        if self._described != journey.stop.id:
            self._describe_stop()
        choices: list[MenuLine] = [(_("Walk on"), partial(journey.do, travel.finish))]
        if stop.rules:
            self._show_sides()
            choices = [(words.kind_verb(stop.kind), self._begin_battle)]
            if stop.optional:
                choices.append((_("Walk past"), partial(journey.do, travel.skip)))
        elif stop.kind is StopKind.FORK:
            choices = [
                (f"{say(way.name or key)}. {say(way.about)}", partial(journey.do, travel.take_way, key))
                for key, way in stop.ways.items()
            ]
        elif stop.kind is StopKind.CAMP:
            choices.append((_("Study a spell"), partial(journey_party.study, journey)))
        elif stop.kind is StopKind.MERCHANT:
            choices.append((words.kind_verb(stop.kind), partial(journey_party.trade, journey)))
        else:
            journey.do(travel.finish)
            return
        if stop.kind is StopKind.CHAMPION:
            choices.append((_("Choose who answers"), partial(journey_party.pick_champion, journey)))
        choices += [
            (_("Change heroes, roles or gear"), partial(journey_party.edit, journey)),
            (_("Use an item"), partial(journey_party.use_item, journey)),
            (_("Bestiary, tips and more"), self._more),
        ]
        choose(_("What do you do?"), choices)()

    def _show_sides(self) -> None:
        journey = self._journey
        setup = battles.setup(journey.content, journey.run)
        if journey.stop.entry.kind is StopKind.PIT:
            print(words.prize_text(journey.content, journey.stop.entry))
        print(_("Foes: {names}.", names=listed(say(foe.look.name) for foe in setup.enemies)))
        print(
            _("Your party:"), *(journey_party.condition(hero, setup.rules) for hero in setup.heroes), sep="\n"
        )

    def _more(self) -> None:
        choices: list[MenuLine] = [
            (_("Bestiary"), self._bestiary),
            (_("Read the tips again"), self._tips),
            (_("Skip the story") if self._story else _("Tell the story"), self._toggle_story),
            self._going_back(),
        ]
        if act := choose_or_back(_("What do you do?"), choices):
            act()

    def _bestiary(self) -> None:
        for key in self._journey.run.chronicle.bestiary:
            look = self._journey.content.fighter(key).look
            print(f"{say(look.name)}: {say(look.about)}")

    def _tips(self) -> None:
        for tip in tips.readable(self._journey.content, self._journey.run):
            print(f"{say(tip.name)}: {say(tip.about)}")

    def _toggle_story(self) -> None:
        self._story = not self._story

    def _going_back(self) -> MenuLine:
        journey = self._journey
        label = words.return_label(journey.content, journey.run)

        def go_back() -> None:
            if choose_or_back(words.return_warning(), [(label, True)]):
                journey.do(travel.return_to_camp)

        return label, go_back

    def _begin_battle(self) -> None:
        self._journey.fight(self._player.difficulty, self._player.clock)

    def _fight(self) -> None:
        journey = self._journey
        if match := journey.match:
            play_battle(
                match, self._player.data_dir, before_choice=self._tip, on_change=lambda _m: journey.save()
            )
            journey.settle()
            tell_end(match.state)

    def _tip(self, _state: State) -> None:
        if tip := self._journey.next_tip():
            print()
            print(_("Tip: {title}", title=say(tip.name)))
            choose(say(tip.about), [(_("Go on"), None)])

    def _regroup(self) -> None:
        journey = self._journey
        choices: list[MenuLine] = [
            (_("Retry"), partial(journey.do, battles.prepare_again)),
            self._going_back(),
        ]
        if journey.stop.entry.optional:
            choices.append((_("Walk past"), partial(journey.do, travel.skip)))
        choose(_("What do you do?"), choices)()

    def _collect(self) -> None:
        journey = self._journey
        for note in words.spoils_notes(journey.content, journey.run):
            print(note.text)
        self._speak(journey.stop.entry.after)
        journey.do(travel.move_on)
