from django.db import migrations


def clear(apps, schema_editor):
    """The stored text may hold stress marks. A search writes it again when it next reaches these events."""
    events = apps.get_model("campaigns", "Event").objects.using(schema_editor.connection.alias)
    events.exclude(folded=None).update(folded=None)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0007_fill_lost_seats")]

    operations = [migrations.RunPython(clear, clear)]
