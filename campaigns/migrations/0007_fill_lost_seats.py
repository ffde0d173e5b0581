from django.db import migrations


def fill(apps, schema_editor):
    """A removal's event names its seat only by name. Whoever left by themselves is the author of their event."""
    alias = schema_editor.connection.alias
    lost_seats = apps.get_model("campaigns", "LostSeat").objects.using(alias)
    events = apps.get_model("campaigns", "Event").objects.using(alias)
    for seat in apps.get_model("campaigns", "Seat").objects.using(alias).filter(left=True, user__isnull=False):
        departures = events.filter(campaign=seat.campaign_id, kind__in=("left", "removed")).order_by("-seq")
        for event in departures:
            has_left = event.kind == "left" and event.seat == seat.key
            was_removed = event.kind == "removed" and event.data.get("name") == seat.name
            if has_left or was_removed:
                lost_seats.create(user_id=seat.user_id, campaign_id=seat.campaign_id, reason=event.kind, at=event.at)
                break


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0006_lost_seat")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
