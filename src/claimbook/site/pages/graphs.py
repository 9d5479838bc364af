"""Lays out a source's dependency graph. Graphviz sees only numbered boxes, never a record's text."""

import textwrap
from functools import lru_cache
from typing import NamedTuple

from claimbook.records.formats import prose
from claimbook.site.pages.mentions import Mention

# More than this in one drawing cannot be read, and takes Graphviz too long.
MAX_CLAIMS = 120
MAX_ARROWS = 400
WIDTH, HEIGHT, MARGIN = 200, 64, 4
POINTS_PER_INCH = 72

Pair = tuple[int, int]


class Node(NamedTuple):
    claim: Mention
    x: int
    y: int
    label: list[str]
    arrows: str


class Drawing(NamedTuple):
    width: int
    height: int
    nodes: list[Node]
    arrows: list[str]
    left_out: int


# A claim with its premises.
Linked = tuple[Mention, list[Mention]]


def drawings(linked: list[Linked]) -> list[Drawing]:
    return [_drawing(linked[start : start + MAX_CLAIMS]) for start in range(0, len(linked), MAX_CLAIMS)]


def _drawing(linked: list[Linked]) -> Drawing:
    edges = [(premise, claim) for claim, premises in linked for premise in premises]
    shown = edges[:MAX_ARROWS]
    claims = list(dict.fromkeys([claim for claim, _ in linked] + [premise for premise, _ in shown]))
    index = {claim: number for number, claim in enumerate(claims)}
    width, height, corners, arrows = _layout(len(claims), tuple((index[a], index[b]) for a, b in shown))
    nodes = []
    for number, (claim, corner) in enumerate(zip(claims, corners, strict=True)):
        own_arrows = "".join(path for ends, path in arrows if number in ends)
        nodes.append(Node(claim, *corner, _label(claim.title), own_arrows))
    return Drawing(width, height, nodes, [path for _, path in arrows], len(edges) - len(shown))


@lru_cache(maxsize=32768)
def _label(title: str) -> list[str]:
    text = prose.render(title, inline=True).text
    return [text] if len(text) <= 31 else textwrap.wrap(text, 31, max_lines=3, placeholder="…")


@lru_cache(maxsize=1024)
def _layout(size: int, edges: tuple[Pair, ...]) -> tuple[int, int, list[Pair], list[tuple[Pair, str]]]:
    """The drawing's size, each box's top left corner, and each arrow's two boxes and SVG path."""
    import pygraphviz

    box = f"width={WIDTH / POINTS_PER_INCH}, height={HEIGHT / POINTS_PER_INCH}"
    graph = pygraphviz.AGraph(
        string="digraph { rankdir=LR; nodesep=0.14; ranksep=0.95; nslimit=2; "
        f'node [shape=box, fixedsize=true, label="", {box}]; edge [arrowhead=none, tailport=e, headport=w]; '
        f"{' '.join(map(str, range(size)))}; {' '.join(f'{a} -> {b};' for a, b in edges)} }}"
    )
    (_, _, wide, high), *rows = (
        line.split() for line in graph.draw(format="plain", prog="dot").decode().splitlines()
    )

    def point(x: str, y: str) -> Pair:
        return round(float(x) * POINTS_PER_INCH) + MARGIN, round(
            (float(high) - float(y)) * POINTS_PER_INCH
        ) + MARGIN

    centres = {int(row[1]): point(*row[2:4]) for row in rows if row[0] == "node"}
    arrows = []
    for row in (row for row in rows if row[0] == "edge"):
        first, *rest = ("{},{}".format(*point(*row[4 + 2 * i : 6 + 2 * i])) for i in range(int(row[3])))
        arrows.append(((int(row[1]), int(row[2])), f"M{first}C{' '.join(rest)}"))
    width, height = point(wide, "0")
    corners = [(x - WIDTH // 2, y - HEIGHT // 2) for _, (x, y) in sorted(centres.items())]
    return width + MARGIN, height + MARGIN, corners, arrows
