from django.urls import path
from django.views.generic import RedirectView

home = RedirectView.as_view(url="/")
urlpatterns = [
    path("c/<slug:campaign_id>/chronicle/", home, name="chronicle"),
    path("c/<slug:campaign_id>/chronicle/sheets/<slug:key>/<int:seq>/", home, name="sheet_at"),
]
