"""A whole campaign as one file."""

from campaigns.api.inputs import Upload
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.responses import Created
from campaigns.archive import importing
from campaigns.archive.downloads import DOWNLOADS_A_MINUTE, Download
from campaigns.archive.export import Export
from campaigns.errors import limit


@operation(dict)
def export_campaign(call: Call) -> Download:
    """The campaign as one JSON file.

    It holds what the caller may see, and no passwords, tokens or invite codes.
    """
    limit("download", call.user.pk, DOWNLOADS_A_MINUTE)
    return Download(Export(call.viewer).text(), call.viewer.campaign_name, call.campaign_id, "json")


@operation(Created, Upload, status=201)
def import_campaign(call: Call) -> Created:
    """Make a new campaign from an archive.

    The caller is its GM. A faulty file changes nothing, and the refusal's `field` says where the fault is.
    """
    return Created(id=importing.import_campaign(call.write_request, call.data["file"]))


urlpatterns = [
    route("campaigns/import/", "api_import", post=import_campaign),
    route(CAMPAIGN + "archive/", "api_archive", get=export_campaign),
]
