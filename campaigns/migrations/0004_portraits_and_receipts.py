import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_event_kind"), ("sheets", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="portraits",
            field=models.ManyToManyField(related_name="campaigns", to="sheets.portrait"),
        ),
        migrations.AddField(
            model_name="receipt",
            name="at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
    ]
