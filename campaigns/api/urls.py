from django.urls import include, path

urlpatterns = [
    path("", include("campaigns.api.rulebooks")),
    path("", include("campaigns.api.editions")),
    path("", include("campaigns.api.archive")),
    # Whatever lives directly under campaigns/ goes above this line, or it would be read as a campaign's id.
    path("", include("campaigns.api.campaigns")),
    path("", include("campaigns.api.members")),
    path("", include("campaigns.api.sheets")),
    path("", include("campaigns.api.maps")),
    path("", include("campaigns.api.pictures")),
    path("", include("campaigns.api.moves")),
    path("", include("campaigns.api.decisions")),
    path("", include("campaigns.api.events")),
    path("", include("campaigns.api.posts")),
    path("", include("campaigns.api.turns")),
    path("", include("campaigns.api.scenes")),
    path("", include("campaigns.api.preparation")),
    path("", include("campaigns.api.forum")),
    path("", include("campaigns.api.chronicle")),
    path("", include("campaigns.api.looking_back")),
]
