"""Sources from BibTeX, as reference managers export it.

`library` finds an entry without parsing the others, `syntax` gives its fields, and `entries` makes a source
of them, with `names`, `identifiers` and `decoding`.
"""

import logging

# Both libraries log what is reported here as a problem.
for _name in ("bibtexparser", "pylatexenc"):
    logging.getLogger(_name).setLevel(logging.CRITICAL)
