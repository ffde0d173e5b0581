"""A roll's permanent page."""

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.errors import Denied
from campaigns.events.description import DicePart
from campaigns.forum.roll_page import proof_of
from campaigns.views.decorators import heading_of


@require_safe
@never_cache
def roll_page(request: HttpRequest, proof: str) -> HttpResponse:
    try:
        found = proof_of(proof, request.user.pk)
    except Denied:
        # The same for a wrong address and a closed one. A member may only need to sign in.
        if request.user.is_anonymous:
            return redirect_to_login(request.path)
        raise Http404 from None
    snapshot, rolls = found.viewer.snapshot, [part for part in found.roll.parts if isinstance(part, DicePart)]
    context = {
        "campaign": heading_of(found.viewer),
        "accent": snapshot.book.accent,
        "member": bool(found.viewer.seat),
        "public": snapshot.table.has("public_rolls"),
        "typed": any(roll.typed for roll in rolls),
        "again": bool(rolls) and all(roll.again for roll in rolls),
        **{name: getattr(found, name) for name in ("roll", "later", "before", "after")},
    }
    response = render(request, "forum/roll.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


urlpatterns = [path("r/<slug:proof>/", roll_page, name="roll_page")]
