"""The same made-up claims as a ledger and as projects for pytest, sphinx-needs and Doorstop.

A claim has a title, 60 words, a formula, five fields and one or two premises. Its check tests one free-energy
bound. Only the ledger has controls.
"""

import random
import shutil
from itertools import groupby
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

import claimbook

VOCABULARY = """free energy bound evidence posterior prior model state observation policy entropy divergence
precision belief inference gradient blanket likelihood surprise action agent density converges exceeds under
every given the of a"""
KINDS = {"theorem": "MODELED", "empirical": "MODELED-CONTESTED", "conjecture": "CONJECTURED"}
VERDICTS = ["open", "supported", "refuted"]
DRAW = "    joint = rng.dirichlet(np.ones(8))[:4]\n    q = rng.dirichlet(np.ones(4))\n"


class Claim(NamedTuple):
    n: int
    document: int
    title: str
    text: str
    formula: str
    fields: dict
    premises: list


def make_claims(count, *, per_document=50, chain=False):
    rng, claims = random.Random(0), []

    def words(amount):
        return " ".join(rng.choices(VOCABULARY.split(), k=amount))

    for n in range(count):
        title, text = f"Claim {n} on {words(3)}", f"Marker{n} {words(59)}."
        formula = rf"F_{{{n}}} = \mathbb{{E}}_q[\ln q(s) - \ln p(o,s)] \geq -\ln p(o)"
        fields = {
            "klass": rng.choice(list(KINDS)),
            "verdict": rng.choice(VERDICTS),
            "source": f"10.5555/synthetic.{n}",
        }
        fields |= {"year": rng.randint(1990, 2025), "falsifier": f"A case where {words(6)}"}
        premises = sorted(rng.sample(range(n), min(n, rng.randint(1, 2))))
        claims.append(
            Claim(n, n // per_document, title, text, formula, fields, [n - 1][:n] if chain else premises)
        )
    return claims


def documents(claims):
    return [(number, list(group)) for number, group in groupby(claims, key=lambda claim: claim.document)]


def ledger(claims):
    def id_(n):
        return f"doc{claims[n].document:03}/c{n:05}"

    yield "mkdocs.yml", (Path(claimbook.__file__).parent / "starter/mkdocs.yml").read_text()
    yield "site/index.md", "# Ledger\n"
    yield (
        "ledger/sources.bib",
        "".join(f"@misc{{doc{d:03}, title = {{Document {d:03}}}}}\n" for d, _ in documents(claims)),
    )
    for d, group in documents(claims):
        checks = "".join(
            f'\n\n@control("sign flipped", sign=-1)\ndef check_{c.n}(rng, sign=1):\n{DRAW}'
            '    return {"gap": sign * (q @ np.log(q / joint) + np.log(joint.sum()))}\n'
            for c in group
        )
        yield f"checks/doc{d:03}.py", f"import numpy as np\n\nfrom claimbook import control\n{checks}"
    for c in claims:
        yield (
            f"claims/{id_(c.n)}.yaml",
            f"title: {c.title}\nstatement: |\n  {c.text}\n\n  $${c.formula}$$\n"
            f"class: {KINDS[c.fields['klass']]}\n"
            f"source: doc{c.document:03}\nlocator: {c.fields['source']}, {c.fields['year']}\n"
            f"tags: [{c.fields['verdict']}]\nscope: Any model.\nfalsifier: {c.fields['falsifier']}\n"
            f"depends_on: [{', '.join(map(id_, c.premises))}]\n"
            f"check: checks/doc{c.document:03}.py::check_{c.n}\n"
            "predicts:\n  gap: {at_least: 0, tolerance: 1e-12}\n",
        )


def together(claims):
    """The same ledger, in which each file's jobs share a process, as pytest's do."""
    yield from ledger(claims)
    yield "ledger/settings.yaml", "together: [checks]\n"


def pytest(claims):
    yield "pytest.ini", "[pytest]\n"
    for d, group in documents(claims):
        tests = "".join(
            f"\n\ndef test_claim_{c.n}():\n    rng = np.random.default_rng({c.n})\n{DRAW}"
            "    assert q @ np.log(q / joint) >= -np.log(joint.sum()) - 1e-12\n"
            for c in group
        )
        yield f"test_doc{d:03}.py", f"import numpy as np\n{tests}"


def sphinx_needs(claims):
    text = {"type": "string"}
    schemas = {"klass": text | {"enum": list(KINDS)}, "verdict": text | {"enum": VERDICTS}}
    schemas |= {"source": text | {"pattern": "^10[.]"}, "year": {"type": "integer"}, "falsifier": text}
    settings = {
        "project": "Ledger",
        "extensions": ["sphinx_needs"],
        "needs_id_required": True,
        "needs_types": [{"directive": "claim", "title": "Claim", "prefix": "C_"}],
        "needs_fields": {name: {"schema": schema} for name, schema in schemas.items()},
    }
    yield "conf.py", "".join(f"{name} = {value!r}\n" for name, value in settings.items())
    yield "index.rst", "Ledger\n======\n\n.. toctree::\n   :glob:\n\n   doc*\n"
    for d, group in documents(claims):
        page = f"Document {d:03}\n============\n"
        for c in group:
            options = {"id": f"C_{c.n:05}", **c.fields, "links": ", ".join(f"C_{p:05}" for p in c.premises)}
            listed = "".join(f"   :{name}: {value}\n" for name, value in options.items() if value)
            page += f"\n.. claim:: {c.title}\n{listed}\n   {c.text}\n\n   .. math:: {c.formula}\n"
        yield f"doc{d:03}.rst", page


def doorstop(claims):
    def prefix(d):
        return f"D{ascii_uppercase[d // 26]}{ascii_uppercase[d % 26]}"

    def item(n):
        return f"{prefix(n // 50)}-{n % 50 + 1:03}"

    shown = f"[{', '.join(claims[0].fields)}]"
    for d, _ in documents(claims):
        parent = f"  parent: {prefix(0)}\n" * bool(d)
        yield (
            f"doc{d:03}/.doorstop.yml",
            f"settings:\n  digits: 3\n{parent}  prefix: {prefix(d)}\n  sep: '-'\n"
            f"attributes:\n  publish: {shown}\n  reviewed: {shown}\n",
        )
    for c in claims:
        fields = "".join(f"{name}: {value}\n" for name, value in c.fields.items())
        yield (
            f"doc{c.document:03}/{item(c.n)}.yml",
            f"active: true\nderived: false\nnormative: true\nlevel: '1.{c.n % 50 + 1}'\n"
            f"header: {c.title}\n{fields}"
            f"links: [{', '.join(map(item, c.premises))}]\ntext: |\n  {c.text}\n\n  $${c.formula}$$\n",
        )


def write(folder, files):
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder
