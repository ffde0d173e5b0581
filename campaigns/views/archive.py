from django.urls import path
from django.views.generic import RedirectView

home = RedirectView.as_view(url="/")
urlpatterns = [
    path("c/<slug:campaign_id>/archive/", home, name="archive"),
    path("campaigns/import/", home, name="import_campaign"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/export/", home, name="export_character"),
    path("c/<slug:campaign_id>/import-character/", home, name="import_character"),
]
