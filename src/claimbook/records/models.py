"""The records that people write. The manual's reference and the JSON Schema are made from these."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field, SkipValidation, WithJsonSchema

from claimbook.model.jobs import CheckRef
from claimbook.model.studies import DIFFERENCE, Domain
from claimbook.model.vocabulary import CLASSES, ERRATA
from claimbook.records.fields import (
    CheckName,
    Command,
    DataPath,
    Date,
    InsidePath,
    Model,
    Name,
    Places,
    Positive,
    Reported,
    Seed,
    Several,
    Text,
    WebAddress,
    one_of,
)
from claimbook.records.formats.document import Document
from claimbook.records.formats.maths import NO_MACROS, Macros
from claimbook.records.over import OneOrMore, Over
from claimbook.records.prediction import Prediction, Predictions, of_a_difference

EXPECTATIONS = ("holds", "refuted", "ambiguous", "illustrated")
READINGS = {
    "full": "Read in full.",
    "part": "Read in part.",
    "abstract": "Only the abstract was read.",
    "secondhand": "Known only second-hand.",
}

ClassName = Annotated[str, one_of("class", CLASSES), WithJsonSchema({"enum": list(CLASSES)})]
Expectation = Annotated[
    Literal["holds", "refuted", "ambiguous", "illustrated"], one_of("expectation", EXPECTATIONS)
]
Erratum = Annotated[str, one_of("erratum", ERRATA), WithJsonSchema({"enum": list(ERRATA)})]
Reading = Annotated[str, one_of("reading", READINGS), WithJsonSchema({"enum": list(READINGS)})]


def _worded(text: str) -> str:
    if not any(map(str.isalnum, text)):
        raise ValueError("say why, in words")
    return text


Reason = Annotated[Text, AfterValidator(_worded)]


class Amendment(Model):
    date: Date = Field(description="When the claim was changed, as YYYY-MM-DD.")
    reason: Reason = Field(description="Why it was changed.")

    def __str__(self) -> str:
        return f"{self.date}: {self.reason}"


class Record(Model):
    """One claim, as its file under `claims/` gives it."""

    title: Text = Field(description="What is claimed, in a few words.")
    statement: Text = Field(
        "", description="The claim, stated fairly and in your own words. Required without a formula."
    )
    class_: ClassName = Field(alias="class", description="What kind of claim it is. No result changes it.")
    source: Name = Field(description="The BibTeX key of the work that makes the claim.")
    locator: Text = Field(description="Where the source makes it: a section, equation or page.")
    scope: Text | None = Field(None, description="Its assumptions. Required for a derived class.")
    falsifier: Text | None = Field(None, description="What would refute it. Required unless fenced.")
    check: CheckName | None = Field(None, description="`path.py::function`, from the root. Needs `predicts`.")
    run: Command | None = Field(
        None,
        description="A command, in place of `check`. It gets the paths of `data`, and prints its "
        "measurements as one JSON object on its last line.",
    )
    formula: Text | None = Field(
        None,
        description="A relation such as `(a + b) / 2 >= sqrt(a * b)`, in place of `check` and `predicts`. "
        "`statement`, `scope` and `falsifier` follow from it unless given.",
    )
    over: dict[str, Over] = Field(
        {}, description="The inputs of the formula or the check, each with its range."
    )
    where: OneOrMore = Field((), description="A formula, or a list of them, that a case must meet.")
    let: dict[str, Text] = Field({}, description="Names for parts of `formula` and `where`.")
    proof: Annotated[Literal["optional", "required"], one_of("word", ["optional", "required"])] = Field(
        "optional", description="`required` makes the claim an error unless it is proved or exhaustive."
    )
    predicts: Predictions = Field(
        {}, description="The bounds on what the check measures, by name. One may be a number as printed."
    )
    table: InsidePath | None = Field(
        None, description="A CSV file of printed numbers, each of which the measurement `table` must meet."
    )
    wrong_cells: Places = Field(
        (),
        description="With `table` and `expect: refuted`: exactly the cells that miss, as `[[row, column]]`.",
    )
    given: Predictions = Field(
        {}, description="Conditions on the trial, written like `predicts`. A miss is an error, not a result."
    )
    expect: Expectation = Field(
        "holds", description="With a check: `holds`, `refuted`, `ambiguous` or `illustrated`."
    )
    reason: Text | None = Field(
        None,
        description="Shown beside the status. Required with no check, or when `expect` is not `holds`. For "
        "`illustrated`, what the computation shows; for `ambiguous`, both readings and which control is the "
        "second.",
    )
    variant: Text | None = Field(
        None,
        description="Test this control as the claim (a formula as printed). The plain call becomes its one "
        "control.",
    )
    controls: Several[Text] | None = Field(
        None, description="Which of the check's controls apply. Default: all. Never none."
    )
    erratum: Erratum | None = Field(
        None, description="With `expect: refuted`: `misprint`, `overstated` or `error`."
    )
    corrected_by: Name | None = Field(None, description="With `expect: refuted`: the claim that mends it.")
    depends_on: Several[Name] = Field((), description="The ids of its premises.")
    value: Reported | None = Field(
        None,
        description="A reported quantity, such as `73.04 ± 1.04 km/s/Mpc`. Needs no `check` or `reason`.",
    )
    contradicts: Several[Name] = Field((), description="The ids of the claims that it conflicts with.")
    replicates: Several[Name] = Field((), description="The ids of the claims whose result it finds again.")
    cites: Several[Name] = Field((), description="BibTeX keys of the works that its source cites for it.")
    covers: Several[Name] = Field(
        (),
        description="The equations, tables or sections it accounts for. The first places it in its source's "
        "order.",
    )
    tags: Several[Name] = Field((), description="Topics.")
    notes: Text | None = Field(None, description="The ledger's own remarks.")
    class_note: Text | None = Field(None, description="Why the class that the source gave is in doubt.")
    fenced_by: Annotated[Literal["source", "ledger"], one_of("fencer", ["source", "ledger"])] = Field(
        "source",
        description="With a fenced class: `ledger` if the source does assert it, and the fence is yours.",
    )
    data: Several[DataPath] = Field(
        (),
        description="Files or folders that the check reads. They may be links, or lie outside the ledger.",
    )
    timeout: Positive | None = Field(None, description="Seconds for each job. Default from the settings.")
    amendments: tuple[Amendment, ...] = Field((), description="Why a published claim was changed.")
    formerly: Several[Name] = Field((), description="Its earlier ids, which `claimbook rename` writes.")


class Derived(NamedTuple):
    """What follows from a record's domain and formula."""

    domain: Domain
    # Prose for each input and each condition, and for the formula.
    domain_lines: tuple[str, ...]
    typeset_formula: str = ""
    relation: str = ""


class Claim(Record):
    """A record, with its id and the file that it came from."""

    id: str
    document: SkipValidation[Document] = Field(repr=False, exclude=True)
    macros: SkipValidation[Macros] = Field(default=NO_MACROS, repr=False, exclude=True)
    derived: SkipValidation[Derived | None] = Field(None, repr=False, exclude=True)

    @property
    def subject(self) -> CheckRef | None:
        """What its jobs call: its check, its formula or its program."""
        written_out = self.formula or self.run
        return CheckRef("", written_out) if written_out else self.check

    @property
    def is_checked(self) -> bool:
        return self.subject is not None

    @property
    def domain(self) -> Domain | None:
        return self.derived.domain if self.derived else None

    @property
    def predictions(self) -> dict[str, Prediction]:
        """Those of `predicts`, or the one that its formula makes."""
        if self.derived and self.derived.relation:
            return {DIFFERENCE: of_a_difference(self.derived.relation)}
        return self.predicts

    @property
    def family(self) -> str:
        return CLASSES[self.class_].family

    @property
    def file(self) -> str:
        return self.document.file


def _resolver(address: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        raise ValueError("give an address that starts with https:// or http://, such as https://doi.org")
    return address.rstrip("/")


class Settings(Model):
    """`ledger/settings.yaml`."""

    seed: Seed = Field(0, description="Each check's `rng` is seeded from this and the check's name.")
    timeout: Positive = Field(60.0, description="Seconds for each job.")
    memory: Positive | None = Field(
        None, description="Gigabytes for each job, on Linux. Default: half of the machine's memory."
    )
    pass_env: Several[Text] = Field(
        (), description="The environment variables that checks may see. Their values are never published."
    )
    together: Several[InsidePath] = Field(
        (), description="Check files, or folders of them, in which each file's jobs share one process."
    )
    launcher: Annotated[Literal["auto", "spawn"], one_of("launcher", ["auto", "spawn"])] = Field(
        "auto", description="`auto` forks where that is safe. `spawn` starts a new Python for every job."
    )
    resolver: Annotated[Text, AfterValidator(_resolver)] = Field(
        "https://doi.org", description="The address that `claimbook source` asks for BibTeX."
    )
    notice: Text | None = Field(
        None,
        description="What readers should know first, such as who wrote the records. On Home and Findings.",
    )
    repository: WebAddress | None = Field(
        None, description="The ledger's public repository, for links and disputes. Default: GitHub's, in CI."
    )
    amendments: tuple[Amendment, ...] = Field((), description="Why the seed was changed.")


class Note(Model):
    """The front matter of `ledger/notes/<key>.md`."""

    read: Reading | None = Field(None, description="`full`, `part`, `abstract` or `secondhand`.")
    via: Name | None = Field(None, description="With `secondhand`: the key of the work it is known through.")
    contains: Several[Name] = Field((), description="Its equations, tables and sections, in its own order.")


class Source(Model):
    """A BibTeX entry, with its reading note if it has one."""

    key: str
    title: str = ""
    authors: tuple[str, ...] = ()
    surnames: tuple[str, ...] = ()
    year: str = ""
    venue: str = ""
    doi: str = ""
    arxiv: str = ""
    url: str = ""
    remark: str = ""
    file: str
    line: int
    note: Note = Field(default_factory=lambda: Note.model_validate({}))
    note_text: str = ""
    macros: SkipValidation[Macros] = Field(default=NO_MACROS, repr=False, exclude=True)
