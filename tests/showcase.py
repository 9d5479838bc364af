"""A small ledger that uses every part of every page, with markup wherever a user can type."""

NASTY = '<img src=x onerror="window.hacked=1"> & {{ 7*7 }} </title></script>'
DOI = "10.1002/(SICI)1099<1::AID>2.0.CO;2-#"


def fill(project):
    project.write(
        "ledger/sources.bib",
        f"@article{{paper, author = {{{{Test Group}}}}, title = {{A test paper}}, "
        f"year = 2020, doi = {{{DOI}}}}}",
    )
    project.write(
        "ledger/more.bib",
        f"@misc{{cited/1, title = {{Cited}}}}\n@misc{{nasty, title = {{{NASTY}}}, author = {{{{{NASTY}}}}}}}",
    )
    project.write(
        "ledger/notes/paper.md", f"---\nread: full\ncontains: [eq9, eq10, table1]\n---\nA note. {NASTY}"
    )
    project.write("ledger/notes/cited/1.md", "---\nread: secondhand\nvia: paper\n---\n")
    project.write("ledger/withdrawn.yaml", "paper/old: Gone for good.")
    project.write(
        "site/index.md", "# Home\n\nSee [the bound on $a_1 * b_2$](claim:paper/sound), and `$code$`.\n"
    )
    project.write(
        "site/guide.md",
        "# A guide to $\\sqrt{n}$\n\n## Why $a_1 < b^2$\n\n```console\n$ claimbook run\n1 claim\n```\n",
    )
    project.checked(
        "paper/sound",
        "return {'x': shift, 'f': Figure('A line', lambda axes: axes.plot([0, 1]))}",
        title="A sound bound",
        statement=r"Zebra: $F \ge -\ln p(s|o)$, unlike [this](claim:paper/printed).",
        notes=f"[$x$](claim:paper/printed) $${'x + ' * 60}y$$ $$\\frac{{{'x + ' * 15}y}}{{2}}$$",
        covers=["eq10"],
        tags=["two words"],
    )
    refuted = {"expect": "refuted", "reason": "A sign is lost."}
    project.checked(
        "paper/printed",
        "return {'x': Cases([0, 3 - 3 * shift], n=[10, 20])}",
        title="Wrong as printed",
        predicts={"x": {"equals": 0, "units": "nats", "why": "Exact."}},
        erratum="misprint",
        corrected_by="paper/sound",
        covers=["eq9"],
        cites=["cited/1"],
        amendments=[{"date": "2027-01-01", "reason": "Reworded."}],
        **refuted,
    )
    project.checked("paper/wrong", "return {'x': 1 - shift}", erratum="error", **refuted)
    project.checked(
        "paper/vague",
        title="Vague on $x^2$",
        expect="ambiguous",
        reason="Two readings.",
        class_="CONJECTURED",
    )
    project.checked("paper/broken", "return {'x': 5}", title="Broken")
    project.checked(
        "paper/fenced", "return {'x': [shift] * 9}", class_="NEGATIVE", expect="illustrated", reason="A toy."
    )
    project.claim("paper/our-fence", class_="INADMISSIBLE", fenced_by="ledger")
    project.claim(
        "paper/index",
        title="Rests on both",
        statement="Lu’s Bose–Einstein and Schrödinger.",
        locator="Section 6.1, Eqs 13–17",
        depends_on=["paper/sound", "paper/printed"],
    )
    project.checked(
        "nasty",
        f"return {{'x': Cases([shift], w=[{NASTY!r}]), {NASTY!r}: 1, 'f': Figure({NASTY!r}, print)}}",
        source="nasty",
        depends_on=["paper/sound"],
        tags=[NASTY],
        predicts={"x": {"equals": 0, "units": NASTY, "why": NASTY}},
        **dict.fromkeys(["title", "statement", "locator", "scope"], f"Quokka {NASTY}"),
        notes=r"[link](javascript:alert(1)) ![picture](https://example.org/x.png) $\text{<script>}$",
    )
    project.claim("größe #1?")
