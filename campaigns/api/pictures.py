"""Pictures for posts, and portraits."""

from pydantic import Field

from campaigns.actions import pictures
from campaigns.actions.uploads import uploaded_picture, uploaded_portrait
from campaigns.api.inputs import Upload
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.sheets import SHEET, Sheet, serialize_sheet
from campaigns.events.pictures import picture_address
from campaigns.rendering.event_json import Shape


class Picture(Shape):
    id: str = Field(description="A post shows it as `![caption](image:ID)`.")
    url: str = Field(description="Takes the `Authorization` header. 404 for whoever may see nothing that shows it.")


@operation(Picture, Upload, status=201)
def upload_picture(call: Call) -> Picture:
    """Store a picture for a post.

    It becomes a JPEG with no metadata. Only the caller can open it until something shows it.
    """
    # The request's key reads the file too, and needs it from its start.
    write = call.write_request
    jpeg = uploaded_picture(call.viewer, call.data["file"])
    picture_id = pictures.add_picture(write, call.campaign_id, jpeg).result
    return Picture(id=picture_id, url=call.request.build_absolute_uri(picture_address(call.campaign_id, picture_id)))


@operation(Sheet, Upload)
def set_portrait(call: Call, key: str) -> Sheet:
    """Give a character a portrait. Its `state.portrait` is then the picture's id."""
    call.viewer.own_sheet(key)
    write = call.write_request
    jpeg = uploaded_portrait(call.viewer, call.data["file"])
    return serialize_sheet(pictures.set_portrait(write, call.campaign_id, key, jpeg).viewer, key)


@operation(Sheet)
def remove_portrait(call: Call, key: str) -> Sheet:
    """Remove a character's portrait. It can be undone."""
    return serialize_sheet(pictures.set_portrait(call.write_request, call.campaign_id, key, None).viewer, key)


urlpatterns = [
    route(CAMPAIGN + "images/", "api_images", post=upload_picture),
    route(SHEET + "portrait/", "api_portrait", post=set_portrait, delete=remove_portrait),
]
