"""The tables of the results database, in the current format."""

FORMAT = 2

TABLES = (
    # The latest receipt of each call, on the ledger's own seed.
    """CREATE TABLE receipt (
        call VARCHAR NOT NULL PRIMARY KEY,
        context VARCHAR NOT NULL,
        footprint VARCHAR NOT NULL,
        seconds FLOAT NOT NULL,
        writes BOOLEAN NOT NULL,
        body BLOB NOT NULL
    )""",
    # A row is a stretch of runs in which a claim's result stayed the same: a `history.Entry`.
    """CREATE TABLE history (
        id INTEGER NOT NULL PRIMARY KEY,
        claim VARCHAR NOT NULL,
        status VARCHAR NOT NULL,
        summary VARCHAR NOT NULL,
        seed VARCHAR NOT NULL,
        first VARCHAR NOT NULL,
        last VARCHAR NOT NULL,
        runs INTEGER NOT NULL,
        "commit" VARCHAR,
        edited BOOLEAN NOT NULL,
        title VARCHAR NOT NULL,
        statement VARCHAR NOT NULL
    )""",
    "CREATE INDEX ix_history_claim ON history (claim)",
)
