"""A mod that has been dropped on the window."""

from functools import partial
from pathlib import Path

from game import packs
from game.content.mistakes import Problem
from game.content.mod_files import mod_id
from game.content.mods import try_mod
from game.storage import mods
from game.storage.files import StorageError
from game.text.mistakes import first_mistakes, within
from game.text.mods import byline
from game.text.translate import _, say
from game.ui.app import App
from game.ui.screens.start.mods import ModsScene
from game.ui.widgets.dialog import Dialog

# The player may be about to drop the mod that it requires.
_MENDED_BY_ANOTHER = (Problem.NEEDS_MOD, Problem.NEEDS_NEWER_MOD)


def offer_mod(app: App, path: Path) -> None:
    """Ask whether to install it, or say why it cannot be."""
    mod = try_mod(path, app.data_dir, app.settings.disabled_mods)[0]
    earlier, there = mods.namesake(mod.path, app.data_dir), mods.is_installed(path, app.data_dir)
    refusal = ""
    if any(each.problem not in _MENDED_BY_ANOTHER for each in mod.mistakes):
        refusal = first_mistakes(within(mod, mod.mistakes))
    elif earlier and not there and not packs.is_zip(earlier):  # it may be its maker's only copy
        refusal = _("The folder mods/{name} has the same name. Move it out first.", name=mod_id(earlier))
    if refusal:
        app.push(Dialog(app, _("This mod cannot be installed"), refusal))
        return
    told = [" · ".join(filter(None, (say(mod.info.name), byline(mod)))), say(mod.info.about)]
    if earlier and not there:
        told.append(_("It takes the place of the one that is installed."))
    if not all(isinstance(scene, ModsScene) for scene in app.stack.scenes[1:]):
        told.append(_("This leaves the screen that you are on. Journeys and expeditions are saved."))
    choices = [
        (_("Cancel"), None),
        (_("Turn on") if there else _("Install"), partial(_install, app, mod.path, there)),
    ]
    title = _("This mod is already installed") if there else _("Install this mod?")
    app.push(Dialog(app, title, "\n".join(filter(None, told)), choices))


def _install(app: App, path: Path, there: bool) -> None:
    try:
        name = mod_id(path if there else mods.install(path, app.data_dir))
    except StorageError as error:
        app.warn(error)
        return
    for scene in reversed(app.stack.scenes):  # with the content that it was played with
        scene.save()
    app.to_title()
    app.change_settings(disabled_mods=tuple(each for each in app.settings.disabled_mods if each != name))
    app.reload_content()
    app.push(ModsScene(app, name))
