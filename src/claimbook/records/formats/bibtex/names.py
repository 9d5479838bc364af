"""The people in an `author` or `editor` field."""

import re

from bibtexparser.middlewares.names import parse_single_name_into_parts, split_multiple_persons_names

from claimbook.records.formats.bibtex.decoding import decoded
from claimbook.records.formats.maths import Macros

SUFFIX = r"\s*\{?(?:[JS]n?r|I{2,3}|IV)\b\.?\}?\s*"
SUFFIX_LAST = re.compile(rf"([^,]*),([^,]*),({SUFFIX})")
# Several people without `and`: "Smith, A.; Jones, B.", "A. Smith, B. Jones" or "Smith, A., Jones, B.".
LISTED = re.compile(rf"[^{{]*;|\s*[A-Z]\.[^{{,]*,\s*(?:[A-Z]\.[\s~-]*)+\w\w|[^{{,]*,(?!{SUFFIX},)[^{{,]*,")
# The space in `\v S` would split a name.
LETTER_ACCENT = re.compile(r"(\\[uvHcrkdb]) (\w)")
ET_AL = re.compile(r",?\s+\{?et\.?[ ~]al\b\.?\}?$")


def people(field: str, macros: Macros) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Their whole names, and the surnames by which the work is called."""
    # Text pasted from a page may hold no-break spaces, which BibTeX would take for letters.
    field = ET_AL.sub(" and others", " ".join(field.split())).replace(" and and ", " and ")
    field = LETTER_ACCENT.sub(r"{\1{\2}}", field)
    names = [_suffix_second(name) for name in split_multiple_persons_names(field)]
    persons = [_person(name, macros) for name in names]
    authors = tuple(whole for whole, _ in persons)
    if any(LISTED.match(name) and "family=" not in name for name in names) and authors[-1] != "et al.":
        return authors, (f"{persons[0][1]} et al.",)
    return authors, tuple(surname for _, surname in persons)


def _suffix_second(name: str) -> str:
    """BibTeX wants "Doe, Jr., Bo", and people write "Doe, Bo, Jr."."""
    found = SUFFIX_LAST.fullmatch(name)
    return f"{found[1]},{found[3]},{found[2]}" if found else name


def _person(name: str, macros: Macros) -> tuple[str, str]:
    """The whole name, and the surname."""

    def plain(*parts: str) -> str:
        return decoded(" ".join(parts), macros)

    if name.strip() == "others":
        return "et al.", "et al."
    if "family" in (named := dict(re.findall(r"(\w+)=([^,]*)", name))):  # biblatex's long form
        surname = (named.get("prefix", ""), named["family"])
        return plain(named.get("given", ""), *surname), plain(*surname)
    if LISTED.match(name):  # shown as they were typed
        return plain(name), plain(re.split("[,;]", name)[0]).rpartition(" ")[2]
    parts = parse_single_name_into_parts(name, strict=False)
    return plain(*parts.first, *parts.von, *parts.last, *parts.jr), plain(*parts.von, *parts.last)
