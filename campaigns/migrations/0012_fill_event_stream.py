from django.db import migrations

BATCH = 500
STORY_KINDS = [
    "move", "dice", "harm", "answer", "gm_answer", "placed", "asked", "post", "message", "reveal",
    "scene", "scene_end", "operation", "operation_end", "correction", "note",
]  # fmt: skip


def post_of(event):
    first = event.entries[0] if event.entries else {}
    return first if first.get("type") == "said" and isinstance(first["words"], str) else None


def fill(apps, schema_editor):
    events = apps.get_model("campaigns", "Event").objects.using(schema_editor.connection.alias)
    events.filter(kind__in=STORY_KINDS).update(stream="story")
    # No stored move has a post yet.
    written = events.filter(kind__in=["message", "post", "reveal"]).order_by("id").only("kind", "entries")
    last_id = 0
    while batch := list(written.filter(id__gt=last_id)[:BATCH]):
        posts = [event for event in batch if post_of(event)]
        talk = [event for event in posts if event.kind == "message" and post_of(event).get("tone") == "aside"]
        events.filter(id__in=[event.id for event in posts]).update(has_post=True)
        events.filter(id__in=[event.id for event in talk]).update(stream="talk")
        last_id = batch[-1].id


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0011_event_stream")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
