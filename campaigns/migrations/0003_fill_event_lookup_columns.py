from django.db import migrations

BATCH = 500
COLUMNS = ["has_change", "has_roll", "has_letter", "has_death", "changes_access", "dice_line", "dice_link"]


def fill(event):
    changes = [entry for entry in event.entries if entry["type"] == "changed"]
    event.has_change = bool(changes)
    event.has_roll = any(entry["type"] in ("rolled", "checked", "fired") for entry in event.entries)
    event.has_letter = any(entry.get("tone") == "letter" for entry in event.entries)
    event.has_death = any(change["path"] == "status" and change.get("after") == "dead" for change in changes)
    event.changes_access = any(change["path"] in ("hidden", "rulebook") for change in changes)
    event.dice_line = event.data.get("line", "")
    event.dice_link = event.data.get("link", "")


def fill_all(apps, schema_editor):
    events = apps.get_model("campaigns", "Event").objects.using(schema_editor.connection.alias)
    last_id = 0
    while batch := list(events.filter(id__gt=last_id).order_by("id").only("entries", "data")[:BATCH]):
        # Most events share their values, and one UPDATE for each set of values is far quicker than one for each row.
        ids_by_values = {}
        for event in batch:
            fill(event)
            values = tuple(getattr(event, column) for column in COLUMNS)
            ids_by_values.setdefault(values, []).append(event.id)
        for values, ids in ids_by_values.items():
            events.filter(id__in=ids).update(**dict(zip(COLUMNS, values, strict=True)))
        last_id = batch[-1].id


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0002_event_lookup_columns")]

    operations = [migrations.RunPython(fill_all, migrations.RunPython.noop)]
