"""The tables of the results database, in the current format."""

from sqlalchemy import MetaData
from sqlmodel import Field, SQLModel

FORMAT = 2


class Table(SQLModel):
    metadata = MetaData()  # apart from any tables of a program that imports claimbook


class ReceiptRow(Table, table=True):
    """The latest receipt of one call, on the ledger's own seed."""

    __tablename__ = "receipt"

    call: str = Field(primary_key=True)
    context: str
    footprint: str
    seconds: float
    writes: bool
    body: bytes


class HistoryRow(Table, table=True):
    """A stretch of runs in which a claim's result stayed the same."""

    __tablename__ = "history"

    id: int | None = Field(default=None, primary_key=True)
    claim: str = Field(index=True)
    status: str
    summary: str
    seed: str
    first: str
    last: str
    runs: int
    commit: str | None
    edited: bool
    title: str
    statement: str
