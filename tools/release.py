"""Build a release archive in dist/, or smoke-test the one that is there."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

if not __package__:  # run as a script, which puts tools/ on the path instead of the checkout
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools import start
from tools.releasing import (
    DIST,
    HOST,
    PLATFORMS,
    ROOT,
    WORK,
    ReleaseError,
    archive,
    bundle,
    licences,
    require,
    run,
    smoke,
    wine,
)


def build(platform: str) -> Path:
    """The archive. Each platform has a folder of its own, so one build never picks up another's files."""
    work = WORK / platform
    freeze = ["-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", "build.spec"]
    freeze += [f"--{kind}path={(work / kind).relative_to(ROOT)}" for kind in ("work", "dist")]
    if platform == HOST:
        if HOST == "linux":
            require("objdump", "strip", "ldd")
        run([_python_with("PyInstaller"), *freeze])
    else:
        _run_under_wine(freeze)
    folder = work / "dist" / "Batalla"
    if platform == "linux":
        bundle.strip_python(folder)
    licences.check(folder)
    return archive.pack(folder, archive.path(platform, DIST))


def _run_under_wine(arguments: list[str]) -> None:
    require("wine", "wineserver", "micromamba")
    wine.install_python(uv=[_python_with("uv"), "-m", "uv"])
    with wine.session():
        wine.run_python(arguments)


def _python_with(module: str) -> Path:
    return Path(sys.executable) if find_spec(module) else start.prepare("dev")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=PLATFORMS)
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--smoke", action="store_true", help="build nothing: unpack the archive and play it")
    instead.add_argument(
        "--test", nargs="+", metavar="PATH", help="build nothing: run these tests under Wine"
    )
    args = parser.parse_args(argv)
    try:
        if args.platform != HOST and (HOST, args.platform) != ("linux", "windows"):
            raise ReleaseError(f"The {args.platform} release cannot be built or run on {HOST}.")
        if args.smoke:
            smoke.try_archive(archive.path(args.platform, DIST), args.platform)
        elif args.test:
            if args.platform == HOST:
                raise ReleaseError("--test is for Wine. Here, run: python tools/start.py test")
            _run_under_wine(["-m", "pytest", "-q", *args.test])
        else:
            made = build(args.platform)
            print(f"{made} ({made.stat().st_size / archive.MEGABYTE:.1f} MB)")
    except ReleaseError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
