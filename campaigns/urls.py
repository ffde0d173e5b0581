from django.contrib.auth.decorators import login_required
from django.urls import path
from django.views.generic import TemplateView

from campaigns.views import (
    archive,
    calculator,
    chronicle,
    forum,
    forum_dice,
    forum_rolls,
    home,
    joining,
    members,
    portrait,
    rulebook,
    settings,
)

urlpatterns = [
    *forum.urlpatterns,
    *forum_dice.urlpatterns,
    *forum_rolls.urlpatterns,
    *archive.urlpatterns,
    *chronicle.urlpatterns,
    *rulebook.urlpatterns,
    *home.urlpatterns,
    *joining.urlpatterns,
    *members.urlpatterns,
    *settings.urlpatterns,
    *calculator.urlpatterns,
    *portrait.urlpatterns,
    path("c/<slug:campaign_id>/", login_required(TemplateView.as_view(template_name="base.html")), name="room"),
]
