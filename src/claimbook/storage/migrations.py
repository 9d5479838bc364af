"""Brings a database of any released format up to the current one, inside the caller's transaction."""

from sqlite3 import Connection

from claimbook.storage.tables import FORMAT

# From each format to the next. Each is written out, so that a later change to the tables leaves it as it is.
STEPS = {
    # No receipt outlives the engine that made it, and these may hold secrets, so they are overwritten.
    1: (
        "PRAGMA secure_delete = ON",
        "DROP TABLE receipt",
        """CREATE TABLE receipt (
            call VARCHAR NOT NULL PRIMARY KEY, context VARCHAR NOT NULL, footprint VARCHAR NOT NULL,
            seconds FLOAT NOT NULL, writes BOOLEAN NOT NULL, body BLOB NOT NULL
        )""",
        'ALTER TABLE history ADD COLUMN "commit" VARCHAR',
        "ALTER TABLE history ADD COLUMN edited BOOLEAN NOT NULL DEFAULT 0",
        "ALTER TABLE history ADD COLUMN title VARCHAR NOT NULL DEFAULT ''",
        "ALTER TABLE history ADD COLUMN statement VARCHAR NOT NULL DEFAULT ''",
    ),
}


def migrate(connection: Connection, version: int) -> None:
    for step in range(version, FORMAT):
        for statement in STEPS[step]:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {FORMAT}")
