"""No secret and no absolute path is stored or published."""

import sqlite3
import zlib
from contextlib import closing

import pytest

from claimbook.model.redaction import Redactor

TOKEN = "dummy/token+value"
VARIABLES = {"TOKEN": TOKEN, "THREADS": "1", "SPLIT": "holdout"}


def test_nothing_private_reaches_the_site_the_exports_or_the_database(project):
    outside = project.write("../embargoed/n.txt", "0").resolve()
    project.write("ledger/settings.yaml", f"pass_env: [{', '.join(VARIABLES)}]")
    top = "import os, urllib.parse\nfrom pathlib import Path\nTOKEN = os.environ['TOKEN']"
    bodies = {
        "raises": "raise OSError(f'1 of 11 failed: https://example.org/v1?key={urllib.parse.quote(TOKEN)}')",
        "cut-short": "raise ValueError('x' * 980 + TOKEN)",
        "crashes": "print(TOKEN, os.getcwd()); os.abort()",
        "misses": "open(Path('../embargoed/absent.txt').resolve())",
        "witness": "return {'x': Cases([shift], f=[Path(__file__)], k=[{TOKEN: os.getcwd()}]), TOKEN: 1}",
        "figure": "return {'x': shift, 'f': Figure(TOKEN, lambda ax: ax.set_title(TOKEN + ' ' + __file__))}",
        "ticks": "return {'x': shift, 'f': Figure('Runs', lambda ax: ax.bar([TOKEN, __file__], [1, 2]))}",
    }
    for id_, body in bodies.items():
        project.checked(id_, body, top=top)
    project.checked("reads", "return {'x': shift + np.loadtxt('../embargoed/n.txt')}", data=[str(outside)])
    project.checked("named", "return {'holdout loss': shift}", predicts={"holdout loss": {"equals": 0}})

    results = project.results("--junit", "build/junit.xml", env=VARIABLES)
    assert str(outside.parent) in project.last.text
    assert results["raises"]["message"].startswith(
        "OSError: 1 of 11 failed: https://example.org/v1?key=$TOKEN"
    )
    assert "'…/absent.txt'" in results["misses"]["message"]
    assert results["witness"]["predictions"]["x"]["witness"] == {
        "f": "checks/witness.py",
        "k": {"$TOKEN": "."},
    }
    assert results["named"]["status"] == results["reads"]["status"] == "holds"

    project.claimbook("build", env=VARIABLES, expect=1)
    assert len(project.snapshot("build/site/assets/figures")) == 2
    database = project.root / ".claimbook/results.sqlite"
    with closing(sqlite3.connect(database)) as connection:
        receipts = [zlib.decompress(body) for (body,) in connection.execute("select body from receipt")]
    for content in (*project.snapshot("build").values(), database.read_bytes(), *receipts):
        assert b"dummy" not in content
        assert str(project.root.parent).encode() not in content


@pytest.mark.parametrize(
    ("text", "published"),
    [
        ("No such file: '/home/A B/data set/x.csv'", "No such file: '…/x.csv'"),
        ("in /srv/ledger/checks/a.py and /srv/ledger-two/b.py", "in checks/a.py and …/b.py"),
        ("from file:///mnt/My Data/x.h5, line 3", "from …/x.h5, line 3"),
        (r"cannot open C:\Users\someone\x.csv", "cannot open …/x.csv"),
        ("cannot open sqlite:////mnt/private/x.db", "cannot open …/x.db"),
        ("PATH=/opt/a/bin:/opt/b/bin", "PATH=…/bin:…/bin"),
        ("PIN 4711 in 47110 and 0.4711", "PIN $PIN in 47110 and 0.4711"),
        ("wrong password hunter22", "wrong password $URL"),
    ],
)
def test_what_is_hidden(text, published):
    assert Redactor("/srv/ledger", {"PIN": "4711", "URL": "db://me:hunter22@host/a"})(text) == published


@pytest.mark.parametrize(
    "text",
    ["https://example.org/a/b", "1/2/3", "kg /m /s", "(a + b)/c/d", "../data/x.csv", r"$\frac{a}{b}\\c$"],
)
def test_what_is_left_alone(text):
    assert Redactor("/srv/ledger", {"THREADS": "1"})(text) == text


def test_a_large_nested_input_is_no_witness(project):
    project.checked("a", "return {'x': Cases([shift], grid=[[[0.5] * 300] * 300], small=[[[1, 2], [3]]])}")
    witness = project.results()["a"]["predictions"]["x"]["witness"]
    assert witness == {"grid": "a list of length 300, too large to show", "small": [[1, 2], [3]]}


def test_a_missing_program_and_the_libraries_are_named(project):
    project.checked("a", "subprocess.run(['no-such-solver'])", top="import subprocess")
    project.checked("b", top="import mpmath")
    assert "add PATH to `pass_env`" in project.results()["a"]["message"]
    project.claimbook("build", expect=1)
    assert ", mpmath 1." in project.page("claims/b")
