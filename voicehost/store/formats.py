"""The save format's version, and the way from each older version to the next."""

from collections.abc import Callable

from voicehost.host.records import Records

FORMAT = 1
SCHEMA = """
CREATE TABLE IF NOT EXISTS records (
    name TEXT PRIMARY KEY, value BLOB NOT NULL, checksum INTEGER NOT NULL
) WITHOUT ROWID
"""

# MIGRATIONS[n] takes the records of format n and returns those of format n + 1.
MIGRATIONS: dict[int, Callable[[Records], Records]] = {}


def migrate(records: Records, version: int) -> Records:
    for step in range(version, FORMAT):
        records = MIGRATIONS[step](records)
    return records
