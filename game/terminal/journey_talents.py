"""Picking and retraining the heroes' talents, in the terminal."""

from functools import partial

from game.engine import Trait
from game.modes.journey import questions, talents, words
from game.modes.journey.session import JourneySession
from game.modes.journey.talents import Tier
from game.terminal.campaign import attempt
from game.terminal.prompts import choose, choose_or_back
from game.text.lines import listed
from game.text.traits import status_lines, trait_line, trait_name
from game.text.translate import _, say


def pick_talents(journey: JourneySession) -> None:
    """Each that is due, until they are put off."""
    while due := journey.talents_due():
        tier = due[0]
        print()
        print(_build(journey, tier.hero))
        title = _("{name}: level {n} talent", name=say(journey.fighter(tier.hero).look.name), n=tier.level)
        offers: list[tuple[str, str | None]] = [*_offers(journey, tier), (_("Decide later"), None)]
        if key := choose(title, offers):
            journey.do(talents.pick, tier.hero, tier.level, key)
        else:
            journey.put_off_talents()


def review_builds(journey: JourneySession) -> None:
    content = journey.content
    print(words.retraining_text(content, journey.run))
    while hero := choose_or_back(
        _("Which one?"), [(_build(journey, key), key) for key in journey.run.heroes]
    ):
        for trait in talents.signature(content, hero):
            print(f"{_('Signature')}: {_in_full(trait)}")
        lines = [(_tier_label(journey, tier), tier) for tier in talents.tiers(content, journey.run, hero)]
        tier = choose_or_back(_("Which one?"), lines) if lines else None
        if tier and (key := choose_or_back(_("Which one?"), _offers(journey, tier))):
            question = partial(questions.training, content, journey.run, tier, key)
            attempt(journey, question, talents.change_for(tier), hero, tier.level, key)


def _in_full(trait: Trait) -> str:
    return " ".join((trait_line(trait), *status_lines(trait)))


def _build(journey: JourneySession, hero_id: str) -> str:
    hero = journey.fighter(hero_id)
    return f"{say(hero.look.name)}: {listed(map(trait_name, hero.traits)) or _('Nothing')}."


def _offers(journey: JourneySession, tier: Tier) -> list[tuple[str, str]]:
    return [(_in_full(journey.content.traits[key]), key) for key in tier.offered]


def _tier_label(journey: JourneySession, tier: Tier) -> str:
    held = _in_full(journey.content.traits[tier.picked]) if tier.picked else _("Not picked yet")
    return f"{_('Level {n}', n=tier.level)}: {held}"
