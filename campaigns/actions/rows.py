"""The few statements that every write makes. Building one in the ORM takes several times as long as running it."""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def insert(row: Model) -> None:
    """As `save` does for a new row whose id the database gives."""
    database, fields = connections[DEFAULT_DB_ALIAS], [field for field in row._meta.fields if not field.primary_key]
    columns, places = ", ".join([f'"{field.column}"' for field in fields]), ", ".join(["%s"] * len(fields))
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({places}) RETURNING id", values)
        [[row.pk]] = cursor.fetchall()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(model: type[Model], pk: int | str, **changes: Any) -> None:
    database, fields = connections[DEFAULT_DB_ALIAS], [field for field in model._meta.fields if field.name in changes]
    columns = ", ".join([f'"{field.column}" = %s' for field in fields])
    values = [field.get_db_prep_save(changes[field.name], database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(f"UPDATE {model._meta.db_table} SET {columns} WHERE id = %s", [*values, pk])
