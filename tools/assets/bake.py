"""Bake stale pictures and sounds: `python -m tools.assets.bake [--check] [NAME_PREFIX ...]`."""

import argparse
import importlib
import sys

from tools.assets.baking import Job

# Each has `jobs() -> list[Job]`, named after its key.
BAKERS = {
    "figures": "tools.assets.art.figures",
    "moods": "tools.assets.art.moods",
    "kin": "tools.assets.art.kin",
    "leaders": "tools.assets.art.leaders",
    "gear": "tools.assets.art.gear",
    "tokens": "tools.assets.art.tokens",
    "gear_tokens": "tools.assets.art.gear_tokens",
    "places": "tools.assets.art.places",
    "repaints": "tools.assets.art.repaints",
    "props": "tools.assets.art.props",
    "illustrations": "tools.assets.art.illustrations",
    "icons": "tools.assets.art.icons",
    "effects": "tools.assets.art.effects",
    "fonts": "tools.assets.art.fonts",
    "logo": "tools.assets.art.logo",
    "audio": "tools.assets.audio.jobs",
    "example": "tools.assets.art.example",
}


def find_jobs(prefixes: list[str]) -> list[Job]:
    families = [prefix.split("/")[0] for prefix in prefixes] or list(BAKERS)
    modules = [importlib.import_module(BAKERS[family]) for family in BAKERS if family in families]
    return [job for module in modules for job in module.jobs() if job.name.startswith(tuple(prefixes) or "")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefixes", nargs="*", help="such as figures or figures/orc; everything by default")
    parser.add_argument("--check", action="store_true", help="bake nothing; fail if anything is stale")
    arguments = parser.parse_args()
    jobs = find_jobs(arguments.prefixes)
    if not jobs:
        parser.error(f"nothing is named so; names start with {', '.join(BAKERS)}")
    stale = [job for job in jobs if job.is_stale()]
    for job in stale:
        print("stale:" if arguments.check else "baking", job.name, flush=True)
        if not arguments.check:
            job.bake()
    print(f"{len(jobs) - len(stale)} of {len(jobs)} were up to date")
    return int(arguments.check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
