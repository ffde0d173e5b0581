from django.urls import path

from campaigns.live.consumers import CampaignSocket

websocket_urlpatterns = [path("ws/campaigns/<slug:campaign_id>/", CampaignSocket.as_asgi())]
