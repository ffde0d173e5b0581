from django.db import migrations

BATCH = 500


def touches_of(entries):
    names = sorted({f"{entry['sheet']}:{entry['path']}" for entry in entries if entry["type"] == "changed"})
    return f" {' '.join(names)} "


def fill_all(apps, schema_editor):
    events = apps.get_model("campaigns", "Event").objects.using(schema_editor.connection.alias)
    changing = events.filter(has_change=True).exclude(kind="reveal").order_by("id").values_list("id", "entries")
    last_id = 0
    while batch := list(changing.filter(id__gt=last_id)[:BATCH]):
        ids_by_value = {}
        for event_id, entries in batch:
            ids_by_value.setdefault(touches_of(entries), []).append(event_id)
        for touches, ids in ids_by_value.items():
            events.filter(id__in=ids).update(touches=touches)
        last_id = batch[-1][0]


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0004_event_touches")]

    operations = [migrations.RunPython(fill_all, migrations.RunPython.noop)]
