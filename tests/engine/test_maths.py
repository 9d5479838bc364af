"""Formulas as papers write them."""

import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claimbook.records.formats import prose
from claimbook.records.formats.maths import NO_MACROS, mathml
from claimbook.records.formats.maths.converter import convert

PREAMBLE = r"""
\documentclass[a4paper]{article} % \newcommand{\hidden}{x}
\usepackage[utf8]{inputenc}
\newcommand{\R}{\ensuremath{\mathbb{R}}}
\newcommand*\E[2][p]{\mathbb{E}_{#1}[#2]}
\newcommand{\broken}[1]{\frac{#1}{2
\def\twopi{2\pi}
\def\pair(#1,#2){\langle #1; #2\rangle}
\DeclareMathOperator*{\best}{arg\,max}
\DeclarePairedDelimiter\floor\lfloor\rfloor
\DeclarePairedDelimiterX{\kl}[2]{(}{)}{#1\delimsize\|#2}
\NewDocumentCommand{\p}{s O{0} m}{\IfBooleanTF{#1}{q}{p}_{#2}(#3)}
\let\oldvec\vec
\renewcommand{\vec}[1]{\oldvec{\mathbf{#1}}}
\providecommand{\R}{wrong}
\def\kms{\ifmmode\mathrm{km/s}\else km/s\fi}
\newcommand{\be}{\begin{equation}} \newcommand{\ee}{\end{equation}}
\newenvironment{column}{\left(\begin{array}{c}}{\end{array}\right)}
\DeclareSIUnit\speed{\kilo\metre\per\hour}
\makeatletter \def\mag{\@ifstar{\@big}{\@small}} \def\@big#1{M#1} \def\@small#1{m#1} \makeatother
\iffalse \renewcommand{\R}{wrong} \fi
\newcommand{\drawn}{\tikz{\draw (0,0);}}
\def\loop{\loop} \def\grow#1{\grow{#1#1}} \def\deep{{\deep}} \def\lefts{\left(\lefts}
\def\words{\text{\words}}
"""
MACROS = NO_MACROS.with_preamble("ledger/macros.tex", PREAMBLE)

# As typed, and the same in the few commands that the converter reads by itself.
SAME = {
    r"x \in \R, \text{ in \R}": r"x \in \mathbb{R}, \text{ in }\mathbb{R}",
    r"\E{x} \E[q]{y}": r"\mathbb{E}_p[x] \mathbb{E}_q[y]",
    r"\frac\twopi x + e^\twopi": r"\frac{2\pi}{x} + e^{2\pi}",
    r"\pair(a,b)": r"\langle a; b\rangle",
    r"\best_x": r"\operatorname*{arg\,max}_x",
    r"\floor*{x} \floor[\big]{y} \kl{p}{q}": r"\lfloor x\rfloor \lfloor y\rfloor (p\|q)",
    r"\p{x} \p*[1]{y}": "p_0(x) q_1(y)",
    r"\vec x": r"\vec{\mathbf{x}}",
    r"\kms \text{\kms}": r"\mathrm{km/s} \text{km/s}",
    r"\be a \label{eq:a_1} \ee": "a",
    r"\begin{column} a \\ b \end{column}": r"\begin{pmatrix} a \\ b \end{pmatrix}",
    r"\mag*{1} \mag{2}": "M1 m2",
    r"\def\here{b} a \here": "a b",
    r"\begin{eqnarray} a &=& b \nonumber \\[2pt] &<& c \\ \end{eqnarray}": (
        r"\begin{matrix} a&=&b \\ &<&c \end{matrix}"
    ),
    r"\begin{equation}\begin{split} a \\ [b] \end{split}\end{equation}": r"\begin{matrix}a\\ [b]\end{matrix}",
    r"a \\ b": r"\begin{matrix} a \\ b \end{matrix}",
    r"\tag{3$'$} a = b": r"a = b \text{(3}{'}\text{)}",
    r"\overset{\eqref{eq:a_1}}{=}": r"\overset{\text{(eq:a\_1)}}{=}",
    r"\sum_{\substack{i \\ j}}": r"\sum_{\begin{matrix} i \\ j \end{matrix}}",
    r"\begin{array}{@{}*{2}{c}@{\,}} a & b \end{array}": r"\begin{matrix} a & b \end{matrix}",
    r"\cases{1 & if $x$ \cr 0 & else}": r"\begin{cases} 1 & \text{if }x \\ 0 & \text{else} \end{cases}",
    r"\pmb{x} \bm{0} \bm{\mathcal A} \mbox{\boldmath$\mu$} \mathbbm{1}": "𝒙 𝟎 𝓐 𝝁 𝟙",
    r"{a \over b} {\rm d} {\cal L} x_\rm{eff}": r"\frac{a}{b} \mathrm{d} \mathcal{L} x_{\mathrm{eff}}",
    r"\left< a \right> \big{(} \cfrac[l]{a}{b}": r"\langle a \rangle ( \frac{a}{b}",
    r"\mathop{\rm min}\limits_x": r"\underset{x}{\mathrm{min}}",
    r"\braket{a}{b} \braket{a|b} \bra{a}\ket{b} \braket{a}": "⟨a|b⟩ ⟨a|b⟩ ⟨a|b⟩ ⟨a⟩",
    r"\mel{a}{H}{b} \ev{H}{a} \op{a}{b} \comm{a}{b} \abs*{x}": "⟨a|H|b⟩ ⟨a|H|a⟩ |a⟩⟨b| [a,b] |x|",
    r"\dv[2]{f}{x} \dv{t} \dd[3]{x}": r"\frac{d^2 f}{d x^2} \frac{d}{d t} d^3 x",
    r"\pdv{f}{x}{y}": r"\frac{\partial^2 f}{\partial x \partial y}",
    r"\qty(a(b)) \qty[c] \qty{d}{e} \mqty[a & b]": r"(a(b)) [c] \{d\}e \begin{bmatrix} a & b \end{bmatrix}",
    r"\qty{1.5e-3}{\kilo\metre\per\second\squared}": r"1.5\times 10^{-3} \mathrm{km\,s^{-2}}",
    r"\SI{3 +- 1}{\speed} \si{kg.m/s^2} \num{e5}": r"(3\pm 1) \mathrm{km\,h^{-1}\,kg\,m/s^2} 10^5",
    r"\begin{subequations}\be a\ee \be b\ee\end{subequations}": r"\begin{matrix} a \\ b \end{matrix}",
    r"\begin{tabular}{c} a, $b^2$ \\ \end{tabular}": r"\begin{matrix} \text{a,} b^2 \end{matrix}",
    r"\Bigg. a \Bigg| \tensor{R}{^a_b}": "a | R{}^a{}_b",
    r"\widetilde{x} \widetilde{x+y}": r"\widetilde{x} \left(x+y\right)^\sim",
    r"M_\sun \la 5\arcsec": r"M_\odot \lesssim 5\text{″}",
    "\\begin{equation} a % was b\n%c\n + 5% + d\n\\end{equation}": r"a + 5\% + d",
}


def meaning(html):
    """The symbols and how they are arranged, without spacing and grouping."""
    html = re.sub(r"<annotation.*</annotation>", "", html, flags=re.DOTALL)
    html = re.sub(
        r"</?(?:math|semantics|mrow|mpadded|mspace|mi|mo|mn|mtext)\b[^>]*>|(?<=\w) [^<>]*(?=>)", "", html
    )
    return re.sub(r"[\s\u2061-\u2064]", "", unescape(html))


@pytest.mark.parametrize("typed", SAME)
def test_a_formula_shows_what_it_means(typed):
    assert meaning(mathml(typed, display=True, macros=MACROS)) == meaning(convert(SAME[typed], display=True))


def test_a_package_changes_a_standard_command_only_when_it_is_used():
    physics = NO_MACROS.with_preamble("ledger/macros.tex", r"\usepackage{amsmath, physics}")
    typed = r"\div \braket{a} \sin[2](x)"
    braket = NO_MACROS.with_preamble("ledger/macros.tex", r"\usepackage{physics, braket}")
    assert meaning(mathml(r"\braket{a}{b}", display=True, macros=braket)) == "⟨a⟩b"
    assert meaning(mathml(typed, display=True)) == "÷⟨a⟩sin[2](x)"
    assert meaning(mathml(typed, display=True, macros=physics)) == "𝛁⋅⟨a|a⟩<msup>sin2</msup>(x)"


def test_a_look_that_unicode_lacks_is_kept_by_style():
    html = mathml(r"\mathbbb{f} \bbphi \reflectbox{$\vec x$}", display=True)
    assert re.findall(r'<mrow style="([\w-]+):', html) == [
        "font-weight",
        "-webkit-text-fill-color",
        "transform",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (r"\hidden", r"unknown command \hidden; a macro in ledger/macros.tex can define it"),
        (r"\drawn", r"unknown command \tikz"),
        (r"\si{\furlong}", r"unknown command \furlong"),
        (r"\mbox{\begin{tikzcd} a \end{tikzcd}}", "unknown environment tikzcd"),
        (r"\broken{x}", r"the definition of \broken at ledger/macros.tex:6 cannot be read"),
        (r"\E", "missing argument"),
        (r"\begin{array}{r@{=}l} a & b \end{array}", "put it in the cells"),
        *((typed, "uses itself") for typed in (r"\loop", r"\grow x", r"\deep", r"\lefts", r"\words")),
    ],
)
def test_what_is_refused_names_its_cause(typed, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        mathml(typed, display=True, macros=MACROS)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("So\n$$\na\n- b\n+ c\n$$\nholds.", "<p>So ⟦a - b + c⟧ holds.</p>"),
        ("So $a\n- b$.", "<p>So ⟨a - b⟩.</p>"),
        ("> $$\n> a\n> - b\n> $$", "<blockquote> <p>⟦a - b⟧</p> </blockquote>"),
        ("- A\n\n    $$a\n    - b$$", "<ul> <li> <p>A</p> <p>⟦a - b⟧</p> </li> </ul>"),
        ("a|b\n-|-\n$P(A|B)$|$\\|x\\|$", r"<td>⟨P(A|B)⟩</td> <td>⟨\|x\|⟩</td>"),
        ("Cost ($)|Tax ($)\n-|-\n| $5 | $6 |", "<td>$5</td> <td>$6</td>"),
        ("- 5$\n- 6$", "<li>5$</li> <li>6$</li>"),
        ("From $5 to $10. Then: $x$", "From $5 to $10. Then: ⟨x⟩"),
        (r"\[ s = \{a\} \] and \(x_1\), but \[1\]", r"⟦s = \{a\}⟧ and ⟨x_1⟩, but [1]"),
        ("Bare:\n\\begin{align}\na \\\\\n- b\n\\end{align}", r"⟦\begin{align} a \\ - b \end{align}⟧"),
        (r"$1 \text{ if $x$}$$y$", r"⟨1 \text{ if $x$}⟩⟨y⟩"),
        (
            "`$a$`\n\n    $b$\n\n~~~\n$$\n~~~",
            "<code>$a$</code></p> <pre><code>$b$ </code></pre> <pre><code>$$",
        ),
        ("[$a$](https://example.org/$b$)", '<a href="https://example.org/$b$" aria-label="a">⟨a⟩</a>'),
    ],
)
def test_markdown_does_not_see_inside_a_formula(typed, shown):
    def short(found):
        return f"⟦{found[2].strip()}⟧" if found[1] else f"⟨{found[2].strip()}⟩"

    rendered = prose.render(typed)
    html = re.sub(r"(?s)<math(.*?)>.*?<annotation.*?>(.*?)</annotation>.*?</math>", short, rendered.html)
    assert shown in " ".join(html.split())
    assert not rendered.faults


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("So\n$$\na\n- b", "is not closed"),
        ("\\begin{align} a", "is not closed"),
        ("a|b\n-|-\nP(A|B)|0.3", "more cells than"),
    ],
)
def test_prose_that_would_be_misread_is_refused(typed, cause):
    (fault,) = prose.render(typed).faults
    assert cause in fault.message


COMMANDS = """text tag ref def let newcommand left right not si SI num qty E p kern ifx fi csname endcsname
color operatorname multicolumn bm href begin begin{align} end{align} begin{array} [ ]"""
PIECES = [
    *'${}[]()&^_|%#*"\n `-1²x\ufdd0',
    *("$$", "\\\\", "<script>", "](claim:a)"),
    *(f"\\{name}" for name in COMMANDS.split()),
]


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_formula_is_shown_or_refused_and_its_text_stays_text(typed):
    for source in (typed, f"$${typed}$$", f"$\\text{{{typed}}}$"):
        html = prose.render(source, macros=MACROS).html
        assert "<script" not in html
        assert "\ufdd0" not in html or "\ufdd0" in typed


PAGE = r"""# A page

1. An item.

    Indented: $\R$ and [the [first] $a$](claim:a "A title").

        Code: $b$ and [no link](claim:none)

!!! note

    So
    $$
    c
    - d
    $$
    by [this][it], at \$5, but `$e$`.

[it]: source:paper
"""


def test_a_hand_written_page_has_the_maths_of_a_record(project):
    project.claim("a")
    project.write("ledger/macros.tex", PREAMBLE)
    project.write("site/page.md", PAGE)
    project.edit("mkdocs.yml", "markdown_extensions:\n", "markdown_extensions:\n  - admonition\n")
    project.claimbook("build")
    page = unescape(project.page("page"))
    assert [" ".join(tex.split()) for tex in re.findall('x-tex">(.*?)</annotation>', page)] == [
        r"\R",
        "a",
        "c - d",
    ]
    assert '<a href="../claims/a/">the [first] <span data-search-exclude><math>' in page
    assert '<a href="../sources/paper/">this</a>, at $5, but <code>$e$</code>' in page
    assert "Code: $b$ and [no link](claim:none)" in page

    project.edit("ledger/macros.tex", r"\mathbb{R}", r"\unknown")
    assert r"site/page.md:5: the formula $\R$" in project.claimbook("build", expect=2).text
