"""The manual's tables of fields, which are made from the records' models. Run this file to renew them."""

import re
from pathlib import Path

from claimbook.records.schema import FIELD_TABLES

MANUAL = Path(__file__).parents[1] / "site" / "manual"
# A comment that names the table, or the site's own part for it, and the rows that follow.
TABLE = re.compile(r"^<!-- (?:claimbook:)?(\w+)-fields\b.*-->\n(?:\n(?:\|.*\n)+)?", re.MULTILINE)


def table(name):
    rows = [
        f"<!-- {name}-fields: `make reference` writes this table -->",
        "",
        "| Field | Meaning |",
        "| --- | --- |",
    ]
    for key, field in FIELD_TABLES[name].model_fields.items():
        meaning = field.description.replace("|", r"\|")
        if field.is_required():
            meaning = f"**Required.** {meaning}"
        elif type(field.default) in {int, float, str} and field.default != "":
            meaning += f" Default: `{field.default}`."
        rows.append(f"| `{field.alias or key}` | {meaning} |")
    return "\n".join(rows) + "\n"


def renewed(text):
    return TABLE.sub(lambda found: table(found[1]), text)


if __name__ == "__main__":
    for page in MANUAL.glob("*.md"):
        page.write_text(renewed(page.read_text("utf-8")), "utf-8", newline="\n")
