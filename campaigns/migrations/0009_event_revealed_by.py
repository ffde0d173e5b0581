from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0008_clear_search_text")]

    operations = [migrations.AddField(model_name="event", name="revealed_by", field=models.BigIntegerField(null=True))]
