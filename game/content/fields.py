"""The kinds of value that tables are made of, with their limits."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_NUMBER = 1_000_000
MOST_HITS = 100

Amount = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Change = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Level = Annotated[int, Meta(ge=1, le=1000)]
LongText = Annotated[str, Meta(max_length=600)]
Words = LongText | dict[str, LongText]
ShortText = Annotated[str, Meta(max_length=60)]
Name = ShortText | dict[str, ShortText]
SpokenText = Annotated[str, Meta(max_length=160)]
Spoken = SpokenText | dict[str, SpokenText]
Art = Annotated[str, Meta(max_length=60, pattern=r"^[\w-]*$")]
# Or any that has been registered.
Rules = Annotated[Literal["quest", "duel", "classic"], Meta(extra={"registry": "rules"})]

# The id of a record in that table.
SpeciesId = Annotated[str, Meta(extra={"table": "species"})]
FighterId = Annotated[str, Meta(extra={"table": "fighters"})]
GearId = Annotated[str, Meta(extra={"table": "gear"})]
MoveId = Annotated[str, Meta(extra={"table": "moves"})]
ScrollId = Annotated[str, Meta(extra={"table": "scrolls"})]
ItemId = Annotated[str, Meta(extra={"table": "items"})]
RoleId = Annotated[str, Meta(extra={"table": "roles"})]
TraitId = Annotated[str, Meta(extra={"table": "traits"})]
WayId = Annotated[str, Meta(extra={"table": "ways"})]
StatusId = Annotated[str, Meta(extra={"table": "statuses"})]


class Table(Struct, frozen=True, kw_only=True):
    pass


class Entry(Table, frozen=True, kw_only=True):
    name: Name = ""  # What players read; the id if left out.
    about: Words = ""  # One or two sentences that explain it.
    art: Art = ""  # Its picture or icon; the id if left out.
