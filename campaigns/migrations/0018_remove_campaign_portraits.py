from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0017_copy_portraits")]

    operations = [migrations.RemoveField(model_name="campaign", name="portraits")]
