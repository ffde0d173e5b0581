import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0013_event_revisions"),
    ]

    operations = [
        migrations.CreateModel(
            name="ReadMarker",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(max_length=8)),
                ("seq", models.BigIntegerField()),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="event",
            name="awaited_until",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="event",
            name="called",
            field=models.TextField(null=True),
        ),
        migrations.AddField(
            model_name="event",
            name="turns",
            field=models.JSONField(default=list),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("has_change", True)), fields=["campaign", "seq"], name="event_change"
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("called__isnull", False)), fields=["campaign", "seq"], name="event_call"
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("awaited_until__isnull", False)),
                fields=["campaign", "awaited_until"],
                name="event_awaited",
            ),
        ),
        migrations.AddField(
            model_name="readmarker",
            name="seat",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="readmarker",
            constraint=models.UniqueConstraint(fields=("seat", "stream"), name="one_marker_each"),
        ),
    ]
