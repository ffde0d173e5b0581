from django.urls import path

from campaigns.views.forum_dice import paste_dice

urlpatterns = [
    path("c/<slug:campaign_id>/forum/", paste_dice, name="forum"),
    path("r/<slug:proof>/", paste_dice, name="roll_page"),
]
