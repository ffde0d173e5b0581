"""Statements that every write makes. They are plain SQL, since the ORM takes far longer to build them than they run."""

import json
from typing import Any

from django.db import connection


def stored_seq(campaign_id: str, lock: bool) -> int | None:
    """None if there is no such campaign. SQLite has no row locks: there a write holds the whole database."""
    for_update = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute("SELECT seq FROM campaigns_campaign WHERE id = %s AND published" + for_update, [campaign_id])
        row = cursor.fetchone()
    return row[0] if row else None


def store_seq(campaign_id: str, seq: int, log_length: int) -> None:
    with connection.cursor() as cursor:
        statement = "UPDATE campaigns_campaign SET seq = %s, log_length = %s WHERE id = %s"
        cursor.execute(statement, [seq, log_length, campaign_id])


def store_values(row_id: int, values: dict[str, Any], revision: int) -> None:
    with connection.cursor() as cursor:
        statement = 'UPDATE sheets_sheet SET "values" = %s, revision = %s WHERE id = %s'
        cursor.execute(statement, [json.dumps(values), revision, row_id])


def store_result(receipt_id: int, result: Any) -> None:
    with connection.cursor() as cursor:
        cursor.execute("UPDATE campaigns_receipt SET result = %s WHERE id = %s", [json.dumps(result), receipt_id])
