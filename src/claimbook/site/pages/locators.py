"""The numbered parts of a source, however they are written: `eq47`, "Eq. 47", "(47)" or "Eqs 45-48"."""

import re

from claimbook.records.models import Claim

# Each kind's name, with a pattern for its spellings. The browser reads queries with the same patterns.
KINDS = {
    "Eq": r"eq(?:uation|n)?s?",
    "Section": r"sec(?:tion|t)?s?|§§?",
    "Chapter": r"ch(?:apter|ap)?s?",
    "Table": r"tab(?:le)?s?",
    "Figure": r"fig(?:ure)?s?",
    "Theorem": r"th(?:eore)?ms?",
    "Lemma": r"lemmas?",
    "Proposition": r"prop(?:osition)?s?",
    "Page": r"pages?|pp?(?=\.)",
}
# Such as 47, 6.1, 12b, A.3 or S2.
NUMBER = r"(?:(?<![a-z])[a-z]\.?)?\d+(?:\.\d+)*[a-z]?\b"
RANGE = rf"\(?({NUMBER})\)?(?:\s*(?:[-‐-―−]+|to)\s*\(?({NUMBER})\)?)?"
# With a comma, a year as in "Eq 4, 2018" is not taken for one more part.
LIST = rf"{RANGE}(?:\s*(?:,|, and|and|&)\s*(?!\d{{4}}){RANGE})*"
REFERENCE = rf"(?<!\w)(?<kind>{'|'.join(KINDS.values())})\.?\s*(?<numbers>{LIST})"
# A number in brackets, with no name before it, is an equation's.
BARE = r"(?<!\S)(?=\(\d{1,3}(?:\.\d+)*[a-z]?\))"
LONGEST_RANGE = 200

_REFERENCE = re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", REFERENCE))


def part_name(key: str) -> str:
    """What a reader calls the part that a note lists: "Eq 47" for `eq47`, "Hard fence" for `hard-fence`."""
    if numbered := re.fullmatch(r"([^\W\d_]+?)[-_:. ]?([A-Z]?\.?\d.*)", key):
        word, number = numbered.groups()
        return f"{_kind(word.lower()) or word[0].upper() + word[1:]} {number}"
    words = re.sub("[-_]", " ", key)
    return words[:1].upper() + words[1:]


def part_words(text: str) -> list[str]:
    """One search word for each part that the text names, such as `eq47`. Section 6.1 is also in Section 6."""
    words = []
    for reference in _REFERENCE.finditer(re.sub(BARE, "eq ", text.lower())):
        kind = _kind(reference["kind"]) or "Page"
        for first, last in re.findall(RANGE, reference["numbers"]):
            for number in _between(first, last or first):
                words += [kind.lower() + whole for whole in _enclosing(number)]
    return list(dict.fromkeys(words))


def parts_of(claim: Claim) -> list[str]:
    """The words for the parts that it covers, and again for those that its locator names."""
    return part_words("; ".join(map(part_name, claim.covers))) + part_words(claim.locator)


def _kind(spelling: str) -> str | None:
    return next((name for name, pattern in KINDS.items() if re.fullmatch(pattern, spelling)), None)


def _between(first: str, last: str) -> list[str]:
    """With both ends. Only the last figure is counted through, as in 6.1 to 6.4."""
    stem = first.rstrip("0123456789")
    start, end = first.removeprefix(stem), last.removeprefix(stem)
    if start.isdecimal() and end.isdecimal() and len(start + end) < 12:
        numbers = range(int(start), int(end) + 1)
        if 1 < len(numbers) <= LONGEST_RANGE:
            return [f"{stem}{number}" for number in numbers]
    return [first, last]


def _enclosing(number: str) -> list[str]:
    """6.1b lies in 6.1, and that in 6."""
    return [number[: figure.end()] for figure in re.finditer(r"\d+", number)] + [number]
