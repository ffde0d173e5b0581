from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("sheets", "0001_initial"), ("campaigns", "0018_remove_campaign_portraits")]

    operations = [migrations.DeleteModel(name="Portrait")]
