from django.contrib.auth.decorators import login_required
from django.urls import path
from django.views.generic import TemplateView

from campaigns.views import archive, chronicle, forum, forum_dice, rulebook

urlpatterns = [
    *forum.urlpatterns,
    *forum_dice.urlpatterns,
    *archive.urlpatterns,
    *chronicle.urlpatterns,
    *rulebook.urlpatterns,
    path("", login_required(TemplateView.as_view(template_name="base.html")), name="home"),
    path("c/<slug:campaign_id>/", login_required(TemplateView.as_view(template_name="base.html")), name="room"),
]
