from django.db import migrations

SIDE = 384


def copy(apps, schema_editor):
    """Campaigns shared portraits by digest. Each gets its own copy, with the digest as its id."""
    database = schema_editor.connection.alias
    links = apps.get_model("campaigns", "Campaign").portraits.through.objects.using(database)
    portraits = apps.get_model("sheets", "Portrait").objects.using(database)
    pictures = apps.get_model("campaigns", "Picture").objects.using(database)
    for campaign_id, digest in list(links.values_list("campaign_id", "portrait_id")):
        image = portraits.get(digest=digest).image
        pictures.create(campaign_id=campaign_id, key=digest, width=SIDE, height=SIDE, image=image)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0016_picture")]

    operations = [migrations.RunPython(copy, migrations.RunPython.noop)]
