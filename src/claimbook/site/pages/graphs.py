"""Lays out a source's dependency graph. Graphviz sees only numbered boxes, never a record's text."""

import textwrap
from functools import lru_cache
from typing import NamedTuple

from claimbook.records.formats.maths import Macros
from claimbook.site.pages.mentions import Mention
from claimbook.site.pages.plain import plain

# More than this in one drawing cannot be read, and takes Graphviz too long.
MAX_CLAIMS = 120
MAX_ARROWS = 400
WIDTH, HEIGHT, MARGIN = 228, 72, 4
POINTS_PER_INCH = 72
COLOURS = {"premise": "black", "contradicts": "red", "replicates": "green"}

Pair = tuple[int, int]


class Node(NamedTuple):
    claim: Mention
    x: int
    y: int
    standing: str
    label: list[str]
    arrows: str


class Edge(NamedTuple):
    """`kind` is "premise", or the relation that `end` has to `start`."""

    start: Mention
    end: Mention
    kind: str


class Route(NamedTuple):
    """An edge as it is drawn: the numbers of its two boxes, its kind and its SVG path."""

    boxes: Pair
    kind: str
    path: str


class Drawing(NamedTuple):
    width: int
    height: int
    nodes: list[Node]
    routes: list[Route]
    left_out: int


# A claim with its edges.
Linked = tuple[Mention, list[Edge]]


def drawings(linked: list[Linked]) -> list[Drawing]:
    return [_drawing(linked[start : start + MAX_CLAIMS]) for start in range(0, len(linked), MAX_CLAIMS)]


def _drawing(linked: list[Linked]) -> Drawing:
    edges = list(dict.fromkeys(edge for _, own in linked for edge in own))
    shown = edges[:MAX_ARROWS]
    ends = [claim for edge in shown for claim in (edge.start, edge.end)]
    claims = list(dict.fromkeys([claim for claim, _ in linked] + ends))
    index = {claim: number for number, claim in enumerate(claims)}
    numbered = tuple((index[start], index[end], kind) for start, end, kind in shown)
    width, height, corners, routes = _layout(len(claims), numbered)
    arrows = [""] * len(claims)
    for route in routes:
        for number in set(route.boxes):
            arrows[number] += route.path
    nodes = []
    for claim, corner, own_arrows in zip(claims, corners, arrows, strict=True):
        nodes.append(Node(claim, *corner, _standing(claim), _label(claim.title, claim.macros), own_arrows))
    return Drawing(width, height, nodes, routes, len(edges) - len(shown))


def _standing(claim: Mention) -> str:
    fence = ", not asserted" if claim.family == "fenced" else ""
    return claim.status + (", undermined" if claim.undermined else "") + fence


@lru_cache(maxsize=32768)
def _label(title: str, macros: Macros) -> list[str]:
    text = plain(title, macros, inline=True)
    return [text] if len(text) <= 31 else textwrap.wrap(text, 31, max_lines=3, placeholder="…")


@lru_cache(maxsize=1024)
def _layout(size: int, edges: tuple[tuple[int, int, str], ...]) -> tuple[int, int, list[Pair], list[Route]]:
    """The drawing's size, each box's top left corner, and the edges' routes."""
    import pygraphviz

    box = f"width={WIDTH / POINTS_PER_INCH}, height={HEIGHT / POINTS_PER_INCH}"
    # Graphviz gives each edge's colour back, so that carries its kind.
    links = " ".join(f'{a} -> {b} [color="{COLOURS[kind]}"];' for a, b, kind in edges)
    graph = pygraphviz.AGraph(
        string="digraph { rankdir=LR; nodesep=0.14; ranksep=0.75; nslimit=2; "
        f'node [shape=box, fixedsize=true, label="", {box}]; edge [arrowhead=none, tailport=e, headport=w]; '
        f"{' '.join(map(str, range(size)))}; {links} }}"
    )
    (_, _, wide, high), *rows = (
        line.split() for line in graph.draw(format="plain", prog="dot").decode().splitlines()
    )

    def point(x: str, y: str) -> Pair:
        return round(float(x) * POINTS_PER_INCH) + MARGIN, round(
            (float(high) - float(y)) * POINTS_PER_INCH
        ) + MARGIN

    centres = {int(row[1]): point(*row[2:4]) for row in rows if row[0] == "node"}
    kinds = {colour: kind for kind, colour in COLOURS.items()}
    routes = []
    for row in (row for row in rows if row[0] == "edge"):
        first, *rest = ("{},{}".format(*point(*row[4 + 2 * i : 6 + 2 * i])) for i in range(int(row[3])))
        routes.append(Route((int(row[1]), int(row[2])), kinds[row[-1]], f"M{first}C{' '.join(rest)}"))
    width, height = point(wide, "0")
    corners = [(x - WIDTH // 2, y - HEIGHT // 2) for _, (x, y) in sorted(centres.items())]
    return width + MARGIN, height + MARGIN, corners, routes
