import io
import shutil
import struct
import wave
import zlib

import pytest

from game.content import load_content, mistakes, mod_files
from game.content.media import is_playable
from game.content.mods import load_mods
from game.resources import ASSETS
from tests.samples import EXAMPLE_MOD, pack, write

IMP = "[fighters.imp]\nmax_hp = 9\n"
PNG = (EXAMPLE_MOD / "art/figures/bog_toad.png").read_bytes()
OGG = (ASSETS / "audio/effects/explosion.ogg").read_bytes()


def silence():
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(800))
    return file.getvalue()


def tiny_png():
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head, rows = struct.pack(">IIBBBBB", 16, 16, 8, 0, 0, 0, 0), zlib.compress(bytes(17 * 16))
    return PNG[:8] + chunk(b"IHDR" + head) + chunk(b"IDAT" + rows) + chunk(b"IEND")


FIGHT = '[encounters.e]\nenemies = ["orc"]\n'
DOUBTFUL = {
    "imp.art: no picture or tune is called 'trol'. Did you mean 'troll'?": {"m.toml": IMP + 'art = "trol"'},
    "called 'Troll'. Did you mean 'troll'?": {"m.toml": IMP + 'art = "Troll"'},
    "e.place: no picture or tune is called 'mine'. Did you mean 'mines'?": {
        "m.toml": FIGHT + 'place = "mine"'
    },
    "'nihgt'. Did you mean 'night'?": {"m.toml": FIGHT + 'place = "ford--nihgt--rain"'},
    "'baner'. Did you mean 'banner'?": {"m.toml": FIGHT + 'place = "ford--with-baner"'},
    "t.pieces[1].prop: no picture or tune is called 'lanter'. Did you mean 'lantern'?": {
        "m.toml": 'tableaux.t = { place = "ford", pieces = [{ prop = "lanter", x = 0 }] }'
    },
    "ceremony.music: no picture or tune": {"m.toml": IMP + 'ceremony.music = "bos"'},
    "g.icon: no picture or tune": {"m.toml": 'gear.g = { slot = "helm", icon = "helmet" }'},
    "pictures.ipm: no picture or tune": {"m.toml": "pictures.ipm.scale = 2"},
    "b.toml: battle.place": {
        "b.toml": 'battle = { rules = "quest", heroes = ["orc"], enemies = ["orc"], place = "x" }'
    },
    "imp.png.png: is never read: its name ends in .png.png": {"art/figures/imp.png.png": PNG},
    "more.toml.txt: is never read: its name ends in .toml.txt": {"more.toml.txt": IMP},
    "imp.jpg: is never read: the game reads .png files": {"art/figures/imp.jpg": b"\xff\xd8"},
    "boss.mp3: is never read: the game reads .ogg files": {"audio/music/boss.mp3": b"ID3"},
    "nothing uses a file of that name in that folder. Did you mean 'art/figures/imp.png'": {
        "art/imp.png": PNG
    },
    "Did you mean 'art/figures/imp.png'": {"art/figures/ipm.png": PNG},
    "Did you mean 'audio/music/title.ogg'": {"audio/music/titel.ogg": OGG},
    "axe_rune.png: is never read": {"art/gear/axe_rune.png": PNG},
    "inner.zip: is never read": {"inner.zip": b"PK"},
    "a.toml: fighters.imp: is lost, because m.toml has it too": {"a.toml": IMP},
    "hit.ogg: cannot be played": {"audio/effects/hit.ogg": b"OggS" + bytes(500)},
    "fighters.troll: replaces the whole fighter": {"m.toml": "fighters.troll.max_hp = 300"},
    "stops.s: is on no road": {"m.toml": 'stops.s.kind = "story"'},
    "measures 16×16 pixels": {"art/figures/imp.png": tiny_png()},
    "imp.png: is not a readable file": {"Art/figures/imp.png": PNG[:-50]},
}


@pytest.mark.parametrize("name", ["m", "m.zip"])
@pytest.mark.parametrize("told", DOUBTFUL)
def test_what_cannot_work_is_a_warning_with_its_cause_and_the_mod_still_loads(batalla, data_dir, told, name):
    """Such mods loaded before there were warnings, and their players must not lose them."""
    status, output, errors = batalla(
        "check", pack(data_dir / "mods" / name, {"m.toml": IMP} | DOUBTFUL[told])
    )
    assert status == 0 and output.endswith("no mistakes, 1 warning.\n")
    assert errors.startswith("Warning: ") and told in errors.replace("\\", "/")
    assert load_mods(data_dir).content.mods == ("m",)


def test_notes_sources_and_files_in_use_draw_no_warning(batalla, tmp_path):
    """Warnings that cry wolf are soon not read."""
    records = FIGHT + 'place = "Swamp--night--with-totem"\n[places.Swamp]\nmusic = "frogs"\n' + IMP
    used = ("figures/imp", "figures/troll", "places/swamp", "props/totem", "props/totem_cloth", "tokens/piro")
    files = {f"art/{stem}.png": PNG for stem in (*used, "tokens/fire", "places/forest", "app")}
    files |= {"m.toml": records, "audio/music/frogs.ogg": OGG, "audio/effects/hit.wav": silence()}
    files |= dict.fromkeys(("README.txt", "LICENSE", "m.toml.bak", "art/figures/imp.jpg", "art/imp.xcf"), "-")
    files["z.toml"] = "[fighters.imp]\npatch = true\nspeed = 2"
    files["old.toml"] = 'gear.rod = { slot = "weapon", icon = "staff" }'  # a token has taken its place
    assert batalla("check", pack(tmp_path / "m", files))[::2] == (0, "")


def test_the_games_own_content_draws_no_warning(batalla, tmp_path):
    """It is what modders copy, and a misspelt picture in it would be a fault of the game."""
    assert batalla("check", shutil.copytree(ASSETS / "data", tmp_path / "copy"))[::2] == (0, "")


def test_a_file_by_itself_is_warned_of_too(batalla, tmp_path):
    """A battle file has no mod around it."""
    status, _output, errors = batalla("check", write(tmp_path / "f.toml", IMP + 'art = "trol"'))
    assert status == 0 and "Did you mean 'troll'?" in errors


def test_a_sound_is_playable_only_if_it_is_whole(tmp_path):
    """Its first four bytes say nothing of the rest."""
    assert all(map(is_playable, (ASSETS / "audio").rglob("*.ogg")))
    wav = silence()
    spoilt = [
        OGG[:-9],
        OGG[:58],
        OGG[:999] + bytes([OGG[999] ^ 1]) + OGG[1000:],
        b"OggS",
        b"RIFF",
        wav[:40],
        wav[:20] + b"U" + wav[21:],
    ]
    for data in (*spoilt, wav):
        (tmp_path / "sound").write_bytes(data)
        assert is_playable(tmp_path / "sound") == (data is wav)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("name = “Imp”", "line 3 has curly quotes"),
        ('name = "Imp”', "line 3 has curly quotes"),
        ("elements = [‘fire’]", "line 3 has curly quotes"),
        ("speed\N{NO-BREAK SPACE}= 3", "line 3 has a special space"),
        ("art = troll", "line 3 has troll with no quotes"),
        ("[fighters.araña]", "line 3 has ñ outside quotes"),
        ("```", "line 3 is the ``` around"),
        ("boss = True", "line 3 has True with no quotes"),
        ('about = "“Quoted”" x', "syntax error"),
    ],
)
def test_a_syntax_error_names_its_cause(batalla, tmp_path, line, told):
    """The line looks right to whoever pasted it."""
    status, _output, errors = batalla("check", write(tmp_path / "f.toml", IMP + line))
    assert status == 2 and told in errors


def test_thousands_of_bad_references_are_cut_short_and_cost_a_launch_no_search(data_dir, monkeypatch):
    """Looking for each one's nearest name is what takes the time."""
    records = "".join(f'f{n} = {{ max_hp = 1, moves = ["m{n}"] }}\n' for n in range(1000))
    pack(data_dir / "mods/m", {f"{n}.toml": f"[fighters]\n{records}" for n in range(5)})
    with monkeypatch.context() as patched:
        patched.setattr(mistakes, "nearest", pytest.fail)
        assert len(load_mods(data_dir).skipped()[0].mistakes) == 200


def test_a_mod_that_is_off_is_not_read(data_dir, monkeypatch):
    """Turning a heavy or broken mod off must give the quick launch back."""
    write(data_dir / "mods/m/m.toml", IMP)
    monkeypatch.setattr(mod_files, "_read", pytest.fail)
    assert load_mods(data_dir, ["m"]).content is load_content()
