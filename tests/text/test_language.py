import pytest

from game.text.translate import system_language


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANGUAGE": "ca_ES:es_ES:en", "LANG": "ca_ES.UTF-8"}, "es"),
        ({"LANGUAGE": "en_GB:es", "LANG": "es_ES.UTF-8"}, "en"),
        ({"LANGUAGE": "ca:fr", "LANG": "ca_ES.UTF-8"}, "en"),
        ({"LANGUAGE": "", "LC_ALL": "es_MX.UTF-8", "LANG": "en_US"}, "es"),
        ({"LC_MESSAGES": "en_US", "LANG": "es_ES"}, "en"),
        ({"LANG": "es@euro"}, "es"),
        ({"LANG": "esu_US"}, "en"),
    ],
)
def test_the_language_is_the_first_that_the_desktop_lists_and_the_game_has(monkeypatch, variables, code):
    """A Catalan desktop names Spanish as its second choice."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code
