from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_host"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="had_dead_channel",
            field=models.BooleanField(default=False),
        ),
    ]
