"""Files: a whole campaign, its preparation as a module, and one character."""

from typing import Any

from rest_framework import serializers

from campaigns.api.inputs import RequestSerializer, Upload
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.responses import Created
from campaigns.api.sheets import SHEET, Sheet, serialize_sheet
from campaigns.archive import character_import, importing, module_import
from campaigns.archive.characters import character_file
from campaigns.archive.downloads import Download
from campaigns.archive.export import Export
from campaigns.archive.modules import module_download


@operation(dict)
def export_campaign(call: Call) -> Download:
    """The campaign as one JSON file.

    It holds what the caller may see, and no passwords, tokens or invite codes.
    """
    return Download(Export(call.viewer).text(), call.viewer.campaign_name, call.campaign_id, "json", call.user.pk)


@operation(Created, Upload, status=201)
def import_campaign(call: Call) -> Created:
    """Make a new campaign from an archive.

    The caller is its GM. A faulty file changes nothing, and the refusal's `field` says where the fault is.
    """
    return Created(id=importing.import_campaign(call.write_request, call.data["file"]))


@operation(dict)
def export_module(call: Call) -> Download:
    """The scenes, the dossier and their pictures as one JSON file. GM only."""
    return module_download(call.viewer)


@operation(Outcome, Upload)
def add_module(call: Call) -> Outcome:
    """Add a module's scenes and dossier. GM only.

    A faulty file, or one for another rulebook, changes nothing, and the refusal's `field` says where the fault is.
    """
    return serialize_outcome(module_import.add_module(call.write_request, call.campaign_id, call.data["file"]))


class CharacterQuery(RequestSerializer):
    secrets = serializers.BooleanField(default=False, help_text="With a GM's notes, and bonds with hidden sheets.")


@operation(dict, CharacterQuery)
def export_character(call: Call, key: str) -> dict[str, Any]:
    """One character as a file, with what the caller may see of it."""
    return character_file(call.viewer, key, call.data["secrets"])


@operation(Sheet, Upload, status=201)
def import_character(call: Call) -> Sheet:
    """Make a character from a file. The caller plays it."""
    added = character_import.import_character(call.write_request, call.campaign_id, call.data["file"])
    return serialize_sheet(added.viewer, added.result)


urlpatterns = [
    route("campaigns/import/", "api_import", post=import_campaign),
    route(CAMPAIGN + "archive/", "api_archive", get=export_campaign),
    route(CAMPAIGN + "module/", "api_module", get=export_module, post=add_module),
    route(SHEET + "export/", "api_export_character", get=export_character),
    route(CAMPAIGN + "import-character/", "api_import_character", post=import_character),
]
