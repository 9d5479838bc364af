"""Users' text inside GitHub's Markdown."""

import re

from claimbook.reports.notation import harmless


def code(text: object) -> str:
    """One code span, in which nothing is markup, a mention or a link."""
    flat = " ".join(harmless(str(text)).split())
    fence = "`" * (1 + max(map(len, re.findall("`+", flat)), default=0))
    return f"{fence} {flat} {fence}" if "`" in flat or not flat else f"`{flat}`"


def block(text: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{harmless(text)}\n{fence}"
