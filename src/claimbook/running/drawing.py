"""Draws a check's figure as SVG, the same bytes each time."""

import io
from typing import Any

from claimbook.authoring.checks import Figure
from claimbook.model.receipts import Picture
from claimbook.model.redaction import Redactor
from claimbook.running.explaining import explain

MODULES = ("matplotlib.figure", "matplotlib.style", "matplotlib.backends.backend_svg")
STYLE: Any = {"svg.hashsalt": "claimbook", "axes.spines.top": False, "axes.spines.right": False}
# Each point costs about 100 bytes of SVG. Beyond this many the data are drawn as pixels, and the text is not.
MAX_VECTOR_POINTS = 5000
DOTS_PER_INCH = 150


def draw(figure: Figure, redact: Redactor) -> Picture:
    caption = redact(str(figure.caption))
    try:
        return Picture(caption, _svg(figure, redact))
    except Exception as error:
        return Picture(caption, error=explain(error, redact)[0])


def _svg(figure: Figure, redact: Redactor) -> str:
    import matplotlib.figure
    import matplotlib.style

    with matplotlib.style.context(["default", STYLE]):
        canvas = matplotlib.figure.Figure(figsize=(6.4, 4), layout="constrained")
        figure.draw(canvas.add_subplot())
        for axes in canvas.axes:
            _rasterise_if_crowded(axes)
        _redact_texts(canvas, redact)
        svg = io.StringIO()
        canvas.savefig(svg, format="svg", dpi=DOTS_PER_INCH, metadata={"Date": None, "Creator": None})
    return svg.getvalue()


def _redact_texts(canvas: Any, redact: Redactor) -> None:
    from matplotlib.axis import Axis
    from matplotlib.text import Text

    # The labels of ticks are written anew at each drawing, unless they are fixed.
    for axis in canvas.findobj(Axis):
        for minor in (False, True):
            labels = [label.get_text() for label in axis.get_ticklabels(minor=minor)]
            if (redacted_labels := list(map(redact, labels))) != labels:
                ticks = axis.get_ticklocs(minor=minor)
                # An axis that is labelled on both sides gives its labels twice.
                axis.set_ticks(ticks, redacted_labels[: len(ticks)], minor=minor, parse_math=False)
    for text in canvas.findobj(Text):
        if (redacted := redact(text.get_text())) != text.get_text():
            text.set(text=redacted, parse_math=False)


def _rasterise_if_crowded(axes: Any) -> None:
    points = len(axes.patches) + sum(len(line.get_xydata()) for line in axes.lines)
    for collection in axes.collections:
        points += len(collection.get_offsets()) + sum(len(path) for path in collection.get_paths())
    if points > MAX_VECTOR_POINTS:
        for artist in (*axes.patches, *axes.lines, *axes.collections):
            artist.set_rasterized(True)
