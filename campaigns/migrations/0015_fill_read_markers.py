from django.db import migrations


def fill(apps, schema_editor):
    """All that came before the upgrade counts as read."""
    alias = schema_editor.connection.alias
    marker = apps.get_model("campaigns", "ReadMarker")
    seats = apps.get_model("campaigns", "Seat").objects.using(alias).values_list("id", "campaign__seq")
    markers = [marker(seat_id=seat, stream=stream, seq=seq) for seat, seq in seats for stream in ("story", "talk")]
    marker.objects.using(alias).bulk_create(markers, batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0014_read_markers_and_turns")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
