from django.urls import include, path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.renderers import JSONRenderer

from muster import errors, health

schema = SpectacularJSONAPIView.as_view(authentication_classes=[], renderer_classes=[JSONRenderer])

urlpatterns = [
    path("healthz", health.healthz),
    path("account/", include("accounts.urls")),
    path("host/", include("muster.host.views")),
    path("library/", include("library.urls")),
    path("api/v1/schema/", schema, name="api_schema"),
    path("api/v1/docs/", TemplateView.as_view(template_name="api_docs.html"), name="api_docs"),
    path("api/v1/", include("campaigns.api.urls")),
    path("", include("notices.urls")),
    path("", include("campaigns.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler429 = errors.too_many
handler500 = errors.server_error
