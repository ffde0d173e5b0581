from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_fill_event_lookup_columns")]

    operations = [
        migrations.AddField(
            model_name="event",
            name="touches",
            field=models.TextField(blank=True, default=""),
        ),
    ]
