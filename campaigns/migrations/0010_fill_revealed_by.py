from django.db import migrations


def fill_all(apps, schema_editor):
    events = apps.get_model("campaigns", "Event").objects.using(schema_editor.connection.alias)
    # Newest first, so that an event which was revealed twice ends up with its first reveal.
    reveals = events.filter(kind="reveal", undone_by=None).order_by("-seq")
    for campaign_id, seq, data in list(reveals.values_list("campaign_id", "seq", "data")):
        events.filter(campaign_id=campaign_id, seq__in=data["about"]).update(revealed_by=seq)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0009_event_revealed_by")]

    operations = [migrations.RunPython(fill_all, migrations.RunPython.noop)]
