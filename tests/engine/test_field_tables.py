import pytest
from field_tables import MANUAL, renewed


@pytest.mark.parametrize("page", sorted(MANUAL.glob("*.md")), ids=lambda page: page.name)
def test_the_manuals_tables_of_fields_are_current(page):
    text = page.read_text("utf-8")
    assert text == renewed(text), "run `make reference`"
