import doctest
import re

import pytest

from tests.samples import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_engine_examples_run_as_written():
    """They are the first code that a teacher or a modder will copy."""
    failed, attempted = doctest.testfile(
        str(ROOT / "docs" / "architecture.md"), module_relative=False, encoding="utf-8"
    )
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    """Pages and pictures get renamed."""
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
