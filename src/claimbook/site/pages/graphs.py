"""Lays out a source's dependency graph. Graphviz sees only numbered boxes, never a record's text."""

import textwrap
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from claimbook.records.formats import prose
from claimbook.reports.verdicts import Verdict
from claimbook.site.pages.outline import Outline

# More than this in one drawing cannot be read, and takes Graphviz too long.
MAX_CLAIMS = 120
MAX_ARROWS = 400
WIDTH, HEIGHT, MARGIN = 200, 64, 4
POINTS_PER_INCH = 72

Pair = tuple[int, int]


class Node(NamedTuple):
    verdict: Verdict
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


def drawings(outline: Outline, source: str) -> Iterator[Drawing]:
    """The source's claims that have a premise or are one, and their premises in other sources."""
    linked = [v for v in outline.by_source[source] if outline.is_linked(v.claim)]
    for start in range(0, len(linked), MAX_CLAIMS):
        part = [verdict.claim for verdict in linked[start : start + MAX_CLAIMS]]
        edges = [(premise, claim.id) for claim in part for premise in claim.depends_on]
        ids = list(
            dict.fromkeys([claim.id for claim in part] + [premise for premise, _ in edges[:MAX_ARROWS]])
        )
        index = {id_: number for number, id_ in enumerate(ids)}
        width, height, corners, arrows = _layout(
            len(ids), tuple((index[a], index[b]) for a, b in edges[:MAX_ARROWS])
        )
        verdicts = [outline.verdicts[id_] for id_ in ids]
        nodes = [
            Node(
                verdict,
                *corner,
                _label(verdict.claim.title),
                "".join(p for ends, p in arrows if number in ends),
            )
            for number, (verdict, corner) in enumerate(zip(verdicts, corners, strict=True))
        ]
        yield Drawing(width, height, nodes, [path for _, path in arrows], max(0, len(edges) - MAX_ARROWS))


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
