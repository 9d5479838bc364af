"""A claim's former ids, and the places in which one record names another."""

import re
from collections.abc import Collection, Iterator, Mapping
from urllib.parse import quote, unquote

from claimbook.errors import ClaimbookError, Problem
from claimbook.records.fields import canonical
from claimbook.records.models import Claim

# The fields whose values are ids of claims.
ID_FIELDS = ("depends_on", "corrected_by", "contradicts", "replicates")
# The id in `[text](claim:ID)`, `<claim:ID>`, `[text](<claim:ID>)` or `[label]: claim:ID`.
LINKED_ID = re.compile(r"(?<=<claim:)[^>#\n]+|(?<=[( ]claim:)[^\s)#]+")
# Such a name could not be printed, or would collide with the file of a page.
UNUSABLE_ID = re.compile(r"[\x00-\x1f\x7f\\\ud800-\udfff]|(?:^|/)index\.(?:html|md)(?:/|$)", re.IGNORECASE)


def is_id(name: str) -> bool:
    """Whether a record could have this path under claims/."""
    return not UNUSABLE_ID.search(name) and all(part and part[0] != "." for part in name.split("/"))


def usable_id(typed: str) -> str:
    """A new id, as given to a command. These are held to a plainer form than a file's name is."""
    id_ = canonical(typed).removeprefix("claims/").removesuffix(".yaml")
    if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)*", id_):
        raise ClaimbookError(
            f"{id_!r} is not a usable id; use letters, digits and hyphens, as in smith2020/main-bound"
        )
    return id_


def relinked(text: str, renames: Mapping[str, str]) -> str:
    """The text with each link to an old id leading to the new one."""

    def new_id(link: re.Match[str]) -> str:
        old = canonical(unquote(link[0]))
        return quote(renames[old]) if old in renames else link[0]

    return LINKED_ID.sub(new_id, text) if renames else text


def former_id_problems(claims: Mapping[str, Claim], withdrawn: Collection[str]) -> Iterator[Problem]:
    """An address can lead to one claim only."""
    owners: dict[str, str] = {}
    # Some file systems would take two pages whose names differ only by case for one.
    present = {id_.casefold() for id_ in claims}
    for claim in claims.values():
        for index, name in enumerate(claim.formerly):
            if not is_id(name):
                fault = "is not an id; give the record's old path under claims/, without .yaml"
            elif name.casefold() in present:
                fault = "is the id of a present claim; an old id cannot be used again"
            elif name in withdrawn:
                fault = "is also withdrawn; a renamed claim is not, so take it out of ledger/withdrawn.yaml"
            elif owners.setdefault(name, claim.id) != claim.id:
                fault = f"is also a former id of {owners[name]}; keep it in one of the two"
            else:
                continue
            yield claim.document.problem(("formerly", index), f"formerly: {name!r} {fault}")
