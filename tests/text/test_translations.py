"""A language from a mod, as translators write, save and place its files."""

import re
import shlex

import polib
import pytest

from game import resources
from game.content import load_content
from game.content.mods import load_mods
from game.modes.campaign import skills
from game.storage.settings import SettingsFile
from game.text.translate import _, choose_language, languages, ngettext, say, set_language
from tests.samples import ROOT, pack, write
from tools.checks.translations import used_texts

PAGE = (ROOT / "docs" / "languages.md").read_text("utf-8")
FRENCH = re.search(r"```po\n(.*?)```", PAGE, re.DOTALL)[1]
UNNAMED = FRENCH.replace('"Language: fr\\n"\n', "")
POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
DAYS = 'msgid "{n} day in a row"\nmsgid_plural "{n} days in a row"\n'


def header(rule):
    return f'msgid ""\nmsgstr "Plural-Forms: {rule}\\n"\n\n'


def forms(*texts):
    return DAYS + "".join(f'msgstr[{number}] "{text}"\n' for number, text in enumerate(texts))


def days(*counts):
    return [ngettext("{n} day in a row", "{n} days in a row", count) for count in counts]


@pytest.fixture
def speak(data_dir):
    """Installs a mod of these files, and chooses a language as `--lang` does."""

    def install(code, files, name="words"):
        mod = pack(data_dir / "mods" / name, files)
        resources.lay_over(load_mods(data_dir).folders)
        set_language(choose_language(code))
        return mod

    return install


@pytest.mark.parametrize("name", ["words", "words.zip"])
@pytest.mark.parametrize(
    ("place", "text"),
    [
        ("locale/fr/a.po", UNNAMED),
        ("locale/fr/LC_MESSAGES/a.po", UNNAMED),
        ("French/Locale/fr_CA/LC_MESSAGES/A.PO", UNNAMED),
        ("locale/fr/a.po", FRENCH.replace("Language: fr", "Language: es")),
        ("locale/fr-FR.po", UNNAMED),
        ("fr.po", UNNAMED),
        ("fr/ui.po", UNNAMED),
        ("po/fr/LC_MESSAGES/batalla.po", UNNAMED),
        ("locale/french/ui.po", FRENCH),
        ("my translation.po", FRENCH),
        ("fr.po", FRENCH.replace("\n", "\r\n").encode("utf-8-sig")),
        ("fr.po", FRENCH.encode("utf-16")),
        ("fr.po", FRENCH.encode("cp1252")),
    ],
    ids=lambda each: each if isinstance(each, str) and each.lower().endswith(".po") else "",
)
def test_a_file_adds_its_language_wherever_it_lies_and_however_it_was_saved(
    speak, batalla, name, place, text
):
    """Every tool and tutorial has a layout of its own."""
    mod = speak("fr", {place: text}, name)
    assert languages() == {"en": "English", "es": "Español", "fr": "Français"}
    assert days(0, 2) == ["0 jour de suite", "2 jours de suite"]
    assert (say(load_content().fighter("troll").look.name), _("Victory")) == ("Troll des cavernes", "Victory")
    assert batalla("check", mod)[::2] == (0, "")


def test_one_region_is_laid_over_its_language_and_two_are_offered_apart(speak):
    """Mexican Spanish changes a few words; the two Chinese scripts must never mix."""
    speak("es", {"locale/es_MX/a.po": 'msgid "Victory"\nmsgstr "Triunfo"'})
    assert (list(languages()), _("Victory"), _("Defeat")) == (["en", "es"], "Triunfo", "Derrota")
    chinese = {"zh_CN.po": 'msgid "Victory"\nmsgstr "胜利"', "zh_TW.po": 'msgid "Defeat"\nmsgstr "失敗"'}
    speak("zh-TW", chinese, "more")
    assert (list(languages())[2:], _("Victory"), _("Defeat")) == (["zh_cn", "zh_tw"], "Victory", "失敗")


def test_the_plural_rule_is_the_headers_and_a_missing_line_keeps_englishs(speak):
    """Polish has three forms, and French would put 0 in the singular of an English line."""
    speak("pl", {"pl.po": header(POLISH) + forms("one", "few", "many"), "fr.po": FRENCH})
    assert days(1, 2, 5, 12, 22) == ["one", "few", "many", "many", "few"]
    set_language("fr")
    assert ngettext("{n} mod found.", "{n} mods found.", 0) == "0 mods found."


def test_forms_go_by_their_numbers_and_not_by_their_order(speak):
    """An editor does not keep them sorted."""
    speak("fr", {"fr.po": DAYS + 'msgstr[1] "many"\nmsgstr[0] "one"'})
    assert days(1, 2) == ["one", "many"]


@pytest.mark.parametrize(
    ("text", "shown", "told"),
    [
        (forms("{n} a", "{cuenta} b"), None, "line 1 stays in English: the game cannot fill in {cuenta}"),
        (forms("{n a", "{n} b"), None, "cannot fill in {"),
        (forms("a", "{n.__class__}"), None, "cannot fill in {"),
        (header(POLISH) + forms("a", "b"), None, "line 4 has 2 plural forms"),
        (DAYS + 'msgstr[1] "a"\nmsgstr[2] "b"', None, "from msgstr[0] on"),
        (forms("a", "b", "c"), ["a", "b"], "has 3 plural forms"),
        (header("nplurals=INTEGER; plural=EXPRESSION;") + forms("a", "b"), ["a", "b"], "EXPRESSION"),
        (header("nplurals=2; plural=1/n;") + forms("a", "b"), ["a", "b"], "cannot be used"),
        (header("nplurals=2; plural=n;") + forms("a", "b"), ["a", "b"], "cannot be used"),
        (header("nplurals=2; plural=n + !n;") + forms("a", "b"), ["a", "b"], "cannot be used"),
        (header("nplurals=2; plural=exit(0);") + forms("a", "b"), ["a", "b"], "cannot be used"),
        (header("nplurals=2; plural=(n > 1) + 0/(n - 500);") + forms("a", "b"), ["a", None], ""),
        ("#, fuzzy\n" + forms("a", "b"), None, "1 line is marked fuzzy"),
        (forms("a", ""), None, "Interface: 0 of"),
        (forms(" ", " "), None, "Interface: 0 of"),
        ('msgid "Copied: {text}"\nmsgstr "Copié"', None, "leaves out {text}"),
        ('msgid "Cave Troll"\nmsgstr "Troll"', None, 'needs msgctxt "content"'),
        ('msgid "Victroy"\nmsgstr "Victoire"', None, "the template has no 'Victroy'"),
        ('msgid ""\nmsgstr "Content-Type: text/plain; charset=KOI8-R\\n"', None, "Save it as UTF-8"),
    ],
)
def test_a_line_that_cannot_work_is_told_by_check_and_stops_nothing(speak, batalla, text, shown, told):
    """The rest of a long translation must not be lost to one slip."""
    mod = speak("fr", {"fr.po": text})
    english = ["1 day in a row", "500 days in a row"]
    assert days(1, 500) == [each or plain for each, plain in zip(shown or english, english, strict=True)]
    status, out, errors = batalla("check", mod)
    assert status == 0 and told in out + errors


@pytest.mark.parametrize(
    ("name", "told"), [("words.po", "does not say its language"), ("fr.pot", "reads .po")]
)
def test_a_file_that_adds_no_language_is_told(batalla, tmp_path, name, told):
    """Or its author would look for it in Settings in vain."""
    mod = pack(tmp_path / "words", {name: UNNAMED, "mod.toml": "[mod]"})
    assert told in batalla("check", mod)[2]


def test_a_percent_sign_cannot_break_the_command_line(speak, batalla):
    """argparse formats its own words, and every help text, with `%`."""
    lines = {"the language": "100% langue", "unrecognized arguments: %s": "inconnus : %d"}
    speak("fr", {"fr.po": "".join(f'msgid "{one}"\nmsgstr "{other}"\n' for one, other in lines.items())})
    assert "unrecognized arguments: --no" in batalla("text", "--no", "--lang", "fr")[2]
    with pytest.raises(SystemExit) as ended:
        batalla("--help", "--lang", "fr")
    assert ended.value.code == 0


def test_a_records_own_words_and_an_improved_skill_follow_the_language(speak):
    """Neither has a line in the template under that spelling."""
    speak("pt", {"pt_BR.po": 'msgctxt "content"\nmsgid "Shield Wall"\nmsgstr "Muralha"'})
    assert say({"en": "Toad", "pt-BR": "Sapo"}) == "Sapo"
    assert say(skills.improved(load_content(), "shield_wall").look.name) == "Muralha+"


def test_the_page_leads_from_a_template_to_a_whole_battle_in_a_new_language(batalla, data_dir, monkeypatch):
    """Any English left in the battle would be a line that the template lacks."""
    (data_dir / "mods").mkdir(parents=True)
    monkeypatch.chdir(data_dir / "mods")
    template, check = (shlex.split(line)[1:] for line in re.findall(r"(?m)^batalla .*", PAGE))
    assert batalla(*template)[0] == 0 and "fr (fr): 0% translated" in batalla(*check)[1]
    file = polib.pofile(template[1])
    assert {(entry.msgctxt, entry.msgid) for entry in file} > set(used_texts())
    for entry in file:
        text = re.sub(r"(\{\w+\}|%(?:\(\w+\))?[sr])|[A-Za-z]", lambda found: found[1] or "ж", entry.msgid)
        entry.msgstr, entry.msgstr_plural = text, dict.fromkeys(entry.msgstr_plural, text)
    file.save()
    status, out, errors = batalla(*check)
    assert (status, errors) == (0, "") and "100% translated" in out
    status, out, _errors = batalla("text", "--journey", "--lang", "FR", "--seed", 1, typed="1\n" * 40)
    assert status == 0 and len(out) > 2000 and re.findall("[A-Za-z]{2,}", out) == []
    assert batalla(*template)[0] == 2 and polib.pofile(template[1]).percent_translated() == 100


def test_check_counts_what_the_game_already_has_in_spanish(batalla, tmp_path):
    """A regional file of one line leaves nothing in English, and the game's own records lack none."""
    file = write(tmp_path / "es_MX.po", 'msgid "Victory"\nmsgstr "Triunfo"')
    assert re.search(r"Interface: (\d+) of \1\. Content and story: \d{4} of", batalla("check", file)[1])


def test_a_language_whose_mod_is_off_is_refused_by_the_flag_and_kept_in_the_settings(
    speak, batalla, data_dir
):
    """Turning the mod on again must bring the language back."""
    speak("fr", {"fr.po": FRENCH})
    stored = SettingsFile(data_dir, pytest.fail)
    stored.set(language="fr")
    assert batalla("check", data_dir / "settings.toml")[0] == 0
    stored.set(disabled_mods=("words",))
    status, _out, errors = batalla("text", "--lang", "fr")
    assert status == 2 and "'fr' is not installed, or its mod is off. Installed: en, es." in errors
    assert SettingsFile(data_dir, pytest.fail).value.language == "fr"


@pytest.mark.parametrize("place", ["locale/fr/a.po", "fr/a.po"])
def test_a_language_in_a_broken_file_is_refused_with_the_line_at_fault(batalla, data_dir, place):
    """Its translator knows that it is installed."""
    pack(data_dir / "mods" / "words", {place: 'msgid "Victory"\nmsgstr "Vic"toire"'})
    status, _out, errors = batalla("text", "--lang", "fr")
    assert status == 2 and "a.po: has a syntax error" in errors and "line 2" in errors


def test_a_save_does_not_ask_for_a_translation(speak, batalla, data_dir):
    """It changes no record, so nothing can be missing without it."""
    speak("fr", {"fr.po": FRENCH, "mod.toml": '[mod]\nname = "French"'})
    pack(data_dir / "mods" / "potions", {"a.toml": "[items.pocion]\nheal = 7"})
    batalla("text", "--journey", typed="1\n" * 8)
    SettingsFile(data_dir, pytest.fail).set(disabled_mods=("words", "potions"))
    assert "missing or off: potions." in batalla("text", "--journey")[1]


def test_texts_are_found_in_f_strings_and_in_both_arms_of_a_choice(tmp_path):
    """One that is missed has no Spanish, and no line in the template."""
    write(
        tmp_path / "a.py", """f"{_('A')}: {ngettext('B', 'Bs', 2):>{len(N_('C'))}}"\n_("D" if x else "E")"""
    )
    found = {english: many for (_context, english), (many, _place) in used_texts(tmp_path).items()}
    assert found == {"A": "", "B": "Bs", "C": "", "D": "", "E": ""}
