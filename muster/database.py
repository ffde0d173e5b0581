"""What a host needs to know of the database as a whole, on SQLite and on PostgreSQL."""

import errno
import sqlite3

import psycopg
from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

_SQLITE_CANNOT_WRITE = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
_POSTGRESQL_CANNOT_WRITE = (psycopg.errors.DiskFull, psycopg.errors.ReadOnlySqlTransaction)
_DISK_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EROFS)


def size() -> int:
    """In bytes."""
    with connection.cursor() as cursor:
        if settings.POSTGRESQL:
            cursor.execute("SELECT pg_database_size(current_database())")
        else:
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
        return int(cursor.fetchone()[0])


def unknown_migrations() -> list[str]:
    """Those that the database has had and this code lacks: a newer Muster has used it."""
    loader = MigrationLoader(connection)
    return sorted(f"{app}.{name}" for app, name in loader.applied_migrations if (app, name) not in loader.graph.nodes)


def needs_upgrade() -> bool:
    """An older Muster has used it. An empty database needs no upgrade."""
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return bool(executor.loader.applied_migrations and pending)


def finish_writing() -> None:
    """Move SQLite's write-ahead log into its main file, so that the one file holds everything."""
    if not settings.POSTGRESQL:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.close()


def is_storage_failure(error: BaseException | None) -> bool:
    """The error, or its cause, says that the disk is full or cannot be written."""
    if error is None:
        return False
    if isinstance(error, sqlite3.OperationalError):
        return error.sqlite_errorname.startswith(_SQLITE_CANNOT_WRITE)
    if isinstance(error, OSError):
        return error.errno in _DISK_CANNOT_WRITE
    return isinstance(error, _POSTGRESQL_CANNOT_WRITE) or is_storage_failure(error.__cause__)
