"""A roll's permanent page."""

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.errors import Denied
from campaigns.forum.roll_page import find_roll, roll_page_for
from campaigns.views.decorators import render_page


@require_safe
@never_cache
def roll_page(request: HttpRequest, proof: str) -> HttpResponse:
    try:
        viewer, event = find_roll(proof, request.user.pk)
        page = roll_page_for(viewer, event)
    except Denied:
        # The same for a wrong address and a closed one. A member may only need to sign in.
        if request.user.is_anonymous:
            return redirect_to_login(request.path)
        raise Http404 from None
    response = render_page(request, viewer, "forum/roll.html", page=page)
    response["X-Robots-Tag"] = "noindex"
    return response


urlpatterns = [path("r/<slug:proof>/", roll_page, name="roll_page")]
