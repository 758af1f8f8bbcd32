"""The Journey as a conversation. At every menu, 1 is the way forward."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game import engine
from game.content.roads import Speech, StopEntry, StopKind
from game.engine import Side, State
from game.modes.journey import battles, story, tips, travel, uses, words
from game.modes.journey.briefing import briefing, foe_text
from game.modes.journey.options import Errand, RoadOption, way_back
from game.modes.journey.session import JourneySession
from game.modes.journey.wardrobe import JourneyWardrobe
from game.modes.player import Player
from game.storage.run import RunStage
from game.terminal import journey_party
from game.terminal.battle import play_battle
from game.terminal.campaign import agrees, condition, open_pack
from game.terminal.journey_talents import pick_talents, review_builds
from game.terminal.party import edit_party
from game.terminal.prompts import MenuLine, choose, choose_or_back
from game.terminal.slots import open_journey
from game.terminal.telling import tell_end
from game.text.lines import listed
from game.text.moves import move_facts
from game.text.translate import _, say

_CONVERSATIONS = {
    Errand.PICK_CHAMPION: journey_party.pick_champion,
    Errand.STUDY: journey_party.study,
    Errand.TRADE: journey_party.trade,
}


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
            pick_talents(journey)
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
        if self._story:
            self._recite(lines, self._journey.stop.entry)

    def _recite(self, lines: tuple[Speech, ...], stop: StopEntry) -> None:
        for speech in lines:
            name = words.speaker_name(self._journey.content, speech, stop)
            print(f"{name}: {say(speech.text)}" if name else say(speech.text))

    def _describe_stop(self) -> None:
        journey = self._journey
        self._described = journey.stop.id
        print(f"{words.stop_name(journey.stop)}.", say(journey.stop.entry.about))
        self._speak(journey.stop.entry.before)
        if journey.stop.entry.kind is StopKind.CAMP:
            print(words.rest_text())

    def _visit(self) -> None:
        journey = self._journey
        if self._described != journey.stop.id:
            self._describe_stop()
        # The way forward keeps its number, whatever has been done at this stop.
        offered = sorted(journey.options(), key=lambda option: option.errand is not Errand.MOVE_ON)
        if journey.stop.entry.rules:
            self._show_sides()
        elif len(offered) == 1 and journey.stop.entry.kind not in (StopKind.CAMP, StopKind.FORK):
            self._take(offered[0])
            return
        choices: list[MenuLine] = [
            *map(self._line, offered),
            (_("Change heroes, roles or gear"), lambda: edit_party(JourneyWardrobe(journey))),
            (_("Pack"), partial(open_pack, journey, journey_party.described)),
            (_("Bestiary, tips and more"), self._more),
            (words.talents_label(journey.content, journey.run), partial(review_builds, journey)),
        ]
        choose(_("What do you do?"), choices)()

    def _line(self, option: RoadOption) -> MenuLine:
        way = self._journey.stop.entry.ways.get(option.way)
        return f"{option.label}. {say(way.about)}" if way else option.label, partial(self._take, option)

    def _take(self, option: RoadOption) -> None:
        if option.question and not agrees(option.question):
            return
        self._journey.take(option)
        if option.errand is Errand.FIGHT:
            self._journey.fight(self._player.difficulty, self._player.clock)
        elif conversation := _CONVERSATIONS.get(option.errand):
            conversation(self._journey)

    def _show_sides(self) -> None:
        content, run = self._journey.content, self._journey.run
        state = engine.start(battles.setup(content, run, self._player.difficulty))
        if self._journey.stop.entry.kind is StopKind.PIT:
            print(words.prize_text(content, self._journey.stop.entry))
        foes = state.side(Side.ENEMIES)
        print(_("Foes: {names}.", names=listed(say(foe.fighter.look.name) for foe in foes)))
        print(*dict.fromkeys(foe_text(state, foe) for foe in foes), sep="\n")
        heroes = (condition(hero, state.setup.rules) for hero in state.setup.heroes)
        print(_("Your party:"), *heroes, sep="\n")
        for topic in briefing(content, run):
            print(f"{topic.title}:", *topic.lines, sep="\n  ")

    def _more(self) -> None:
        choices: list[MenuLine] = [
            (_("Bestiary"), self._bestiary),
            (_("Read the tips again"), self._tips),
            (_("Skip the story") if self._story else _("Tell the story"), self._toggle_story),
            self._line(way_back(self._journey.content, self._journey.run)),
            (_("Read the story so far"), self._story_so_far),
        ]
        if act := choose_or_back(_("What do you do?"), choices):
            act()

    def _bestiary(self) -> None:
        for key in self._journey.run.chronicle.bestiary:
            state = battles.specimen(self._journey.content, self._journey.run, key, self._player.difficulty)
            foe = state.side(Side.ENEMIES)[0]
            moves = (f"{move_facts(move)}." for move in foe.fighter.known_moves())
            print(foe_text(state, foe), say(foe.fighter.look.about), *moves)

    def _tips(self) -> None:
        for tip in tips.readable(self._journey.content, self._journey.run):
            print(f"{say(tip.name)}: {say(tip.about)}")

    def _story_so_far(self) -> None:
        passages = story.so_far(self._journey.content, self._journey.run)
        for heading, chapter in groupby(passages, lambda passage: words.chapter_title(passage.stop)):
            print(f"\n{heading}")
            for passage in chapter:
                print(f"\n{passage.title}.")
                self._recite(passage.speeches, passage.stop.entry)
        if not passages:
            print(_("Nothing here yet."))

    def _toggle_story(self) -> None:
        self._story = not self._story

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
        choose(_("What do you do?"), [self._line(option) for option in self._journey.options()])()

    def _collect(self) -> None:
        journey = self._journey
        for note in words.spoils_notes(journey.content, journey.run):
            print(note.text, *([f"({uses.in_full(note.thing)})"] if note.thing else []))
        self._speak(journey.stop.entry.after)
        self._take(journey.options()[0])
