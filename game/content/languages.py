"""Languages by their codes, such as `es` or `pt_br`."""

import re
from collections.abc import Collection

BUILT_IN = {"en": "English", "es": "Español"}
Key = tuple[str | None, str]  # a line's context, and its English
CONTENT = "content"  # the context of the words that records hold
OWN_NAME: Key = ("the name of this language, in itself", "English")
_CODE = re.compile(r"[a-z]{2,3}(_[a-z0-9]{2,4}){0,2}(@[a-z]{1,12})?")


def plain_code(text: str) -> str:
    """`pt-BR` and `pt_BR.UTF-8` are `pt_br`. Empty for what is no code."""
    code = re.sub(r"\.[^@]*", "", text.strip().lower()).replace("-", "_")
    return code if _CODE.fullmatch(code) else ""


def base_of(code: str) -> str:
    return code.partition("_")[0].partition("@")[0]


def offered_as(code: str, codes: Collection[str]) -> str:
    """A region is a language of its own only beside another: `es_mx` alone is simply more Spanish."""
    regions = {each for each in codes if base_of(each) == base_of(code) != each}
    return code if len(regions) > 1 else base_of(code)


def closest(wanted: str, codes: Collection[str]) -> str | None:
    """That language, or else the same with no region, or with another."""
    code = plain_code(wanted)
    kin = (each for each in codes if base_of(each) == base_of(code))
    return min(kin, key=lambda each: (each != code, len(each), each), default=None)
