import django.db.models.deletion
from django.db import migrations, models

import campaigns.models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0015_fill_read_markers")]

    operations = [
        migrations.CreateModel(
            name="Picture",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pictures",
                        to="campaigns.campaign",
                    ),
                ),
                ("key", models.CharField(default=campaigns.models.new_key, max_length=64)),
                ("uploader", models.CharField(blank=True, max_length=40)),
                ("expires", models.DateTimeField(null=True)),
                ("width", models.IntegerField()),
                ("height", models.IntegerField()),
                ("image", models.BinaryField()),
            ],
            options={"constraints": [models.UniqueConstraint(fields=("campaign", "key"), name="picture_key")]},
        ),
        migrations.AddField(model_name="event", name="pictures", field=models.TextField(blank=True, default="")),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("pictures", ""), _negated=True), fields=["campaign", "seq"], name="event_pictures"
            ),
        ),
    ]
