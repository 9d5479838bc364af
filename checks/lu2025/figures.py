"""The pictures on the pages of Lu (2025). Information is drawn in bits, as in the paper."""

import numpy as np

from claimbook import Figure
from claimbook_models.channels import solve
from claimbook_models.information import entropy, to_bits


def objectives(title, states, last, log_scale=False):
    """F, the standard free energy and -Q of `states`, one per iteration, from the second to the `last`."""

    def draw(axes):
        iteration, shown = np.arange(2, last + 1), slice(1, last)
        standard, floor = to_bits(states.free_energy[shown]), to_bits(entropy(states.source[0]))
        axes.plot(iteration, to_bits(-states.complete_log_likelihood[shown]), "--", color="C2", label="−Q")
        axes.plot(iteration, standard, color="C0", label="standard free energy (Eq 48)")
        axes.fill_between(iteration, floor, standard, color="C0", alpha=0.2, linewidth=0, label="R − G")
        axes.axhline(floor, color="0.4", linestyle=":", label="H(X)")
        axes.plot(iteration, to_bits(states.lu_f[shown]), "-.", color="C3", label="Lu's F (Eq 46)")
        axes.set(xlabel="iteration", ylabel="bits")
        if log_scale:
            axes.set_xscale("log")
        else:
            axes.locator_params(axis="x", integer=True)
        _legend_above(axes, columns=3)

    return Figure(
        f"{title} Values are read after each weight update, from the second iteration on. "
        "R − G is the height of the standard free energy above H(X).",
        draw,
    )


def parting(states):
    """How F, the standard free energy and their difference I(X;Y) have changed since the second iteration."""
    f, standard, rate = (to_bits(v[1:] - v[1]) for v in (states.lu_f, states.free_energy, states.rate))
    return curves(
        "EM on the mixture of Table 4. The standard free energy falls. Lu's F, which is that free energy "
        "minus I(X;Y), rises because I(X;Y) falls faster.",
        np.arange(2, len(f) + 2),
        "iteration",
        "change since iteration 2 (bits)",
        solid={"standard free energy (Eq 48)": standard},
        dashed={"Lu's F (Eq 46)": f},
        dotted={"I(X;Y)": rate},
    )


def rate_fidelity_curve(caption, problem, marked):
    """R(G) over both arms, with the points for the slopes in `marked`."""

    def draw(axes):
        arm = np.geomspace(0.01, 12, 120)
        curve = solve(problem.source, np.log(problem.ratio), np.concatenate([-arm[::-1], arm]))
        points = solve(problem.source, np.log(problem.ratio), marked)
        top = to_bits(curve.rate.max())
        axes.plot(to_bits(curve.fidelity), to_bits(curve.rate), label="R(G)")
        axes.plot([0, top], [0, top], ":", color="0.4", label="R = G")
        for s, g, r in zip(marked, to_bits(points.fidelity), to_bits(points.rate), strict=True):
            axes.plot(g, r, "o", color="C0")
            side = {"xytext": (8, 2)} if s < 0 else {"xytext": (-8, 2), "ha": "right"}
            axes.annotate(f"s = {s}".replace("-", "−"), (g, r), textcoords="offset points", **side)
        axes.set(xlabel="semantic information G (bits)", ylabel="Shannon information R (bits)")
        _legend_above(axes, columns=2)

    return Figure(caption, draw)


def curves(caption, x, xlabel, ylabel, solid, dashed=None, dotted=None):
    """Named curves over a common axis. A curve with several columns is drawn as one line for each."""

    def draw(axes):
        groups = {"-": solid, "--": dashed or {}, ":": dotted or {}}
        named = [(style, *item) for style, group in groups.items() for item in group.items()]
        for colour, (style, name, values) in enumerate(named):
            axes.plot(x, values, style, color=f"C{colour}", linewidth=1.3)[0].set_label(name)
        axes.set(xlabel=xlabel, ylabel=ylabel)
        axes.locator_params(axis="x", integer=True)
        _legend_above(axes, columns=2 if len(named) == 4 else 3)

    return Figure(caption, draw)


def _legend_above(axes, columns):
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=columns, frameon=False, fontsize="small")
