from django.urls import include, path

urlpatterns = [
    path("", include("notices.views.person")),
    path("", include("notices.views.feed")),
    path("", include("notices.views.mail")),
    path("", include("notices.views.home_screen")),
    path("api/v1/", include("notices.api.notices")),
    path("api/v1/", include("notices.api.feed")),
]
