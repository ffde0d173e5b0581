"""A backup of the whole server: one ZIP file that reads the same on SQLite and PostgreSQL.

It holds a manifest, and each table as lines of JSON. Both directions use the models as the backup's migrations left
them, not today's, so a newer Muster can save an older database and restore an older backup.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any, Literal
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import BinaryField, Field, Model
from pydantic import BaseModel

MANIFEST = "manifest.json"
BATCH = 1000
PICTURE_BATCH = 10

Migration = tuple[str, str]


class Manifest(BaseModel):
    format: Literal["muster-backup"] = "muster-backup"
    version: int = 1
    migrations: list[Migration]
    # Sessions are signed with it, and a session is all that a guest has.
    secret_key: str


class NewerBackup(Exception):
    pass


def write_backup(file: IO[bytes]) -> None:
    with _consistent_read(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        migrations = applied_migrations()
        archive.writestr(MANIFEST, Manifest(migrations=migrations, secret_key=settings.SECRET_KEY).model_dump_json())
        for model in _models_after(migrations):
            with archive.open(_path_in_zip(model), "w", force_zip64=True) as table:
                table.writelines(f"{json.dumps(row)}\n".encode() for row in _rows(model))


def read_backup(file: IO[bytes]) -> Manifest:
    """Put the backup in place of Muster's tables, in one transaction: a bad file changes nothing."""
    with ZipFile(file) as archive:
        manifest = Manifest.model_validate_json(archive.read(MANIFEST))
        known = MigrationLoader(None).graph.nodes
        if manifest.version != 1 or any(migration not in known for migration in manifest.migrations):
            raise NewerBackup
        # SQLite lets its checks be put off only from outside a transaction.
        with connection.constraint_checks_disabled(), transaction.atomic():
            _drop_tables()
            _make_tables(manifest.migrations)
            for model in _models_after(manifest.migrations):
                with archive.open(_path_in_zip(model)) as table:
                    _insert_rows(model, map(json.loads, table))
            connection.check_constraints()
    return manifest


@contextmanager
def _consistent_read() -> Iterator[None]:
    """See every table as of one moment, while play goes on."""
    with connection.cursor() as cursor:
        if not settings.POSTGRESQL:
            # The usual IMMEDIATE would hold every writer up until the backup ends.
            connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
        with transaction.atomic():
            if settings.POSTGRESQL:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def applied_migrations() -> list[Migration]:
    loader = MigrationLoader(connection)
    return sorted(migration for migration in loader.applied_migrations if migration in loader.graph.nodes)


def _models_after(migrations: list[Migration]) -> list[type[Model]]:
    models = MigrationLoader(None).project_state(migrations).apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def _path_in_zip(model: type[Model]) -> str:
    return f"tables/{model._meta.db_table}.jsonl"


def _fields(model: type[Model]) -> list[Field]:
    return [field for field in model._meta.local_concrete_fields if not field.generated]


def _batch_size(model: type[Model]) -> int:
    """A row with a picture can be megabytes long."""
    return PICTURE_BATCH if any(isinstance(field, BinaryField) for field in _fields(model)) else BATCH


def _rows(model: type[Model]) -> Iterator[dict[str, Any]]:
    fields = _fields(model)
    for row in model._base_manager.order_by("pk").iterator(_batch_size(model)):
        yield {field.attname: _to_json(field, row) for field in fields}


def _to_json(field: Field, row: Model) -> Any:
    value = field.value_from_object(row)
    return value if isinstance(value, None | int | float | str) else field.value_to_string(row)


def _to_database(field: Field, value: Any) -> Any:
    if value is None and field.null:
        return None
    return field.get_db_prep_value(field.to_python(value), connection)


def _drop_tables() -> None:
    with connection.schema_editor() as editor:
        for model in _models_after(applied_migrations()):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(model._meta.db_table)})
    recorder = MigrationRecorder(connection)
    recorder.ensure_schema()
    recorder.flush()


def _make_tables(migrations: list[Migration]) -> None:
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    # Only those that no other depends on: naming an earlier migration as well would ask to go back to it.
    newest = []
    for migration in migrations:
        dependents = graph.node_map[migration].children
        if not any(dependent.key in migrations for dependent in dependents):
            newest.append(migration)
    executor.migrate(newest)


def _insert_rows(model: type[Model], rows: Iterator[dict[str, Any]]) -> None:
    """Plain SQL, because the ORM would overwrite each `auto_now_add` field with the present time."""
    fields = _fields(model)
    table = connection.ops.quote_name(model._meta.db_table)
    columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    placeholders = ", ".join("%s" for _field in fields)
    insert = f"INSERT INTO {table} ({columns}) VALUES ({placeholders})"

    def parameters(row: dict[str, Any]) -> list[Any]:
        return [_to_database(field, row[field.attname]) for field in fields]

    with connection.cursor() as cursor:
        while batch := list(islice(rows, _batch_size(model))):
            cursor.executemany(insert, [parameters(row) for row in batch])
        for statement in connection.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)
