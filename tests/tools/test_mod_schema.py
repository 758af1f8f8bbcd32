import json

from game.content.inheritance import KEYWORDS
from game.content.schema import FighterEntry
from game.storage.mods import SCHEMA
from tools.assets import mod_schema


def test_the_shipped_schema_is_that_of_the_types():
    """Run `python -m tools.assets.mod_schema` after changing a table."""
    assert SCHEMA.read_text("utf-8") == mod_schema.text()
    assert json.loads(mod_schema.text()) == mod_schema.schema()


def test_every_field_is_explained():
    """The schema is the only reference of fields, and an editor shows one comment at a time."""
    whole = mod_schema.schema()
    tables = {"": whole} | whole["definitions"]
    fields = {
        (name, key): each for name, table in tables.items() for key, each in table["properties"].items()
    }
    assert [where for where, each in fields.items() if not each.get("description")] == []


def test_a_record_takes_its_own_fields_and_needs_them_only_if_it_starts_from_nothing():
    """An editor must underline a misspelt field, and leave a patch alone."""
    fighter = mod_schema.schema()["definitions"]["FighterEntry"]
    assert set(fighter["properties"]) == {*FighterEntry.__struct_fields__, *KEYWORDS}
    assert fighter["additionalProperties"] is False
    assert [each["required"] for each in fighter["anyOf"]] == [["max_hp"], ["extends"], ["patch"]]
