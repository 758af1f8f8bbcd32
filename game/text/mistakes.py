"""Mistakes in files, told so that they can be mended."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.content.mistakes import Mistake, Problem
from game.content.mods import Mod
from game.content.words import printable
from game.text.translate import N_, _, say

_MOST_CHOICES, _MOST_IN_A_DIALOG = 40, 5
_PROBLEMS = {
    Problem.UNREADABLE: N_("cannot be read: {value}"),
    Problem.DAMAGED_ZIP: N_("the zip is damaged or cut short, or is no zip. Download or pack it again."),
    Problem.UNUSUAL_ZIP: N_(
        "the zip has a password or a rare kind of compression. Unpack it, or pack it as a plain zip."
    ),
    Problem.NOT_TEXT: N_("is not a text file."),
    Problem.TOO_BIG: N_("is too big; the limit is {first} MB."),
    Problem.TOO_DEEP: N_("is nested too deeply; the limit is {first} levels."),
    Problem.TOO_MANY: N_("has {value} entries; the limit is {first}."),
    Problem.TOO_FEW: N_("has {value} entries, and needs at least {first}."),
    Problem.TOO_LONG: N_("is too long; the limit is {first} characters."),
    Problem.SYNTAX: N_("has a syntax error: {value}"),
    Problem.NEWER: N_("needs a newer version of Batalla; this one reads format {first}."),
    Problem.UNKNOWN_FIELD: N_("there is no field '{value}'.{suggestion} Allowed: {allowed}."),
    Problem.MISSING_FIELD: N_("'{value}' is missing."),
    Problem.REPEATED: N_("'{value}' is given twice."),
    Problem.WRONG_TYPE: N_("'{value}' is not {types}."),
    Problem.QUOTED: N_("'{value}' is not {types}: its quotes make it text."),
    Problem.OUT_OF_RANGE: N_("{value} is out of range. Allowed: {first} to {last}."),
    Problem.NOT_ALLOWED: N_("'{value}' is not allowed.{suggestion} Allowed: {allowed}."),
    Problem.BAD_NAME: N_("'{value}' cannot be an id. Allowed: up to 60 letters, digits, _ and -."),
    Problem.UNKNOWN_ID: N_("nothing here is called '{value}'.{suggestion} Known: {allowed}."),
    Problem.SAME_SLOT: N_("'{first}' and '{value}' both take the {last} slot."),
    Problem.HARMLESS_WEAPON: N_("under classic rules a weapon's attack must be above 0."),
    Problem.NOT_A_BOOK: N_("only a book holds spells, and this is a {value}. Use 'moves' instead."),
    Problem.UNKNOWN_MOVE: N_("'{value}' is not among this fighter's moves."),
    Problem.BAD_STEP: N_(
        "'{value}' is not a step. Give either wait = SECONDS or do = one of: ACTOR attack TARGET, "
        "ACTOR defend, ACTOR cast MOVE TARGET, ACTOR use ITEM TARGET."
    ),
    Problem.NEEDED: N_("leaves the game without a hero or a monster for the '{value}' rules."),
    Problem.EMPTY_MOD: N_("holds no TOML file, picture, sound or translation."),
    Problem.OUTSIDE: N_("is a link; a mod may use only the files in its own folder."),
    Problem.BAD_MEDIA: N_("is not a readable file of these kinds: {allowed}."),
    Problem.PICTURE_TOO_BIG: N_("measures {value} pixels; the limit is {first} a side."),
    Problem.NEEDS_ONE_OF: N_("does nothing. It needs one of: {allowed}."),
    Problem.ONE_EFFECT: N_("has several effects ({value}). Give each its own braces, in the order wanted."),
    Problem.NO_EFFECT_HERE: N_("'{value}' does nothing here."),
    Problem.NOBODY_ELSE: N_("nobody else has a part in '{value}', so there is no 'other'."),
    Problem.ONLY_ON_EVENTS: N_("'{value}' means something only on: {allowed}."),
    Problem.ONLY_ON_A_STATUS: N_("'{value}' would never wear off. Put it in a status."),
    Problem.NEEDS_CHARGES: N_("needs a trait with charges = {value} or more."),
    Problem.NO_STACKS: N_("has no stacks to count. Use it in a status, or after a 'consume'."),
    Problem.BAD_ODDS: N_("has odds that add up to {value}. They must add up to 100."),
    Problem.NO_FREE_CHOICE: N_(
        "needs a choice with no price that takes no relic, or a party could be stuck."
    ),
    Problem.NO_BAND: N_("needs a band of the kind '{value}'."),
    Problem.CIRCLE: N_("'{value}' extends this record in turn, so neither has anything to start from."),
    Problem.CURLY_QUOTES: N_(
        'line {value} has curly quotes, as a word processor writes them. Use straight ones: "'
    ),
    Problem.ODD_SPACE: N_("line {value} has a special space, such as a web page has. Type it again."),
    Problem.FENCE: N_("line {value} is the ``` around an example, and no part of it. Remove it."),
    Problem.BARE_WORD: N_(
        "line {value} has {first} with no quotes. Text goes in quotes; true and false are in lower case."
    ),
    Problem.BARE_LETTER: N_("line {value} has {first} outside quotes. Put the id that has it in quotes."),
    Problem.NEEDS_MOD: N_("requires the mod '{value}', which is missing, turned off or skipped."),
    Problem.NEEDS_NEWER_MOD: N_("requires the mod '{value}' in version {first} or later, and finds {last}."),
    Problem.INSTALLED_TWICE: N_("is also installed as '{value}', which is used instead. Remove one of them."),
    Problem.IN_TWO_FILES: N_(
        "is lost, because {value} has it too. Rename one, or give that one patch = true."
    ),
    Problem.MEANT_AS_A_PATCH: N_(
        "replaces the whole fighter, so its name and all else that is left out are lost. "
        "To change only these fields, add patch = true."
    ),
    Problem.NO_SUCH_ART: N_("no picture or tune is called '{value}'.{suggestion} Known: {allowed}."),
    Problem.ON_NO_ROAD: N_("is on no road, so nobody will ever reach it."),
    Problem.TWO_ENDINGS: N_("is never read: its name ends in {value}. Windows may be hiding the last part."),
    Problem.WRONG_ENDING: N_("is never read: the game reads {first} files, not {value}. Save it as one."),
    Problem.UNREAD: N_("is never read: nothing uses a file of that name in that folder.{suggestion}"),
    Problem.ZIP_IN_A_MOD: N_("is never read: a zip works only by itself, directly in the mods folder."),
    Problem.SILENT: N_("cannot be played: it is damaged, cut short or in a rare codec. Export it again."),
    Problem.TINY_FIGURE: N_(
        "measures {value} pixels, and a hero is 430. Give [pictures.{first}] a scale, or pixel_art = true."
    ),
    Problem.NO_LANGUAGE: N_(
        "is never read: it does not say its language. Name it by its code, such as fr.po."
    ),
    Problem.ODD_CHARSET: N_(
        "says that it is saved as {value}, which the game does not read. Save it as UTF-8."
    ),
    Problem.BAD_PLURAL_RULE: N_(
        "has a Plural-Forms that cannot be used, so plurals go as in English: {value}"
    ),
    Problem.PLURAL_FORMS: N_(
        "line {value} has {first} plural forms, but the header's Plural-Forms asks for {last}, from "
        "msgstr[0] on."
    ),
    Problem.UNKNOWN_PLACEHOLDER: N_(
        "line {value} stays in English: the game cannot fill in {first}. Copy the placeholders as they are."
    ),
    Problem.LOST_PLACEHOLDER: N_("line {value} leaves out {first}, so players will not see it."),
    Problem.NEEDS_CONTEXT: N_('line {value} is never shown: it needs msgctxt "{first}" above it.'),
    Problem.UNUSED_LINE: N_("line {value} is never shown: the template has no '{first}' with that context."),
    Problem.NO_FONT: N_(
        "has letters that neither the game nor this computer has a font for, and that show as boxes: {value}"
    ),
    Problem.NOBODY_STANDING: N_("needs someone with HP above 0."),
    Problem.NOTHING_TO_STOP: N_(
        "there is nothing to stop. Give a foe a wind-up as its intent, and wound_up = true."
    ),
    Problem.NO_SOLUTION: N_("cannot be solved: no line reaches its goal."),
    Problem.ONLY_WITH_LUCK: N_("cannot be solved: a line reaches its goal on some rolls, but none on all."),
    Problem.TOO_MUCH_WORK: N_(
        "is too big to prove; the limits are {first} lines and {last} events. Take out moves, items or foes."
    ),
}
_TYPES = {
    "integer": N_("a whole number"),
    "number": N_("a number"),
    "boolean": N_("true or false"),
    "text": N_("text in quotes"),
    "list": N_("a list in [ ]"),
    "table": N_("a table"),
}


def mistake_text(mistake: Mistake) -> str:
    """Such as `orc.toml: fighters.orc.maxhp: there is no field 'maxhp'. Did you mean 'max_hp'? ...`"""
    allowed = mistake.allowed or ("-",)
    shown = ", ".join(allowed[:_MOST_CHOICES]) + ("…" if len(allowed) > _MOST_CHOICES else "")
    sentence = _(
        _PROBLEMS[mistake.problem],
        value=mistake.value,
        first=allowed[0],
        last=allowed[-1],
        allowed=shown,
        types=_(" or ").join(_(_TYPES[name]) for name in allowed if name in _TYPES),
        suggestion="".join(" " + _("Did you mean '{name}'?", name=name) for name in mistake.nearest),
    )
    return printable(": ".join(filter(None, (mistake.file, mistake.place, sentence))))


def first_mistakes(mistakes: Sequence[Mistake]) -> str:
    """As many as a dialog holds, a line to each."""
    more = [_("There are more; “batalla check” lists them all.")] if mistakes[_MOST_IN_A_DIALOG:] else []
    return "\n".join([*map(mistake_text, mistakes[:_MOST_IN_A_DIALOG]), *more])


def warning_text(warning: Mistake) -> str:
    return _("Warning: {told}", told=mistake_text(warning))


def within(mod: Mod, mistakes: Iterable[Mistake]) -> list[Mistake]:
    """Each with its file named from the mod's folder on."""
    return [replace(each, file=Path(each.file).relative_to(mod.path.parent).as_posix()) for each in mistakes]


def skipped_text(mod: Mod) -> str:
    first = mistake_text(within(mod, mod.mistakes)[0])
    return _("The mod {name} was skipped. {mistake}", name=say(mod.info.name), mistake=first)
