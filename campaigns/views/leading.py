from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect


def lead_to(request: HttpRequest, name: str, *args: str) -> HttpResponse:
    """Open another page after a write, whether a plain form or htmx sent it."""
    url = reverse(name, args=args)
    return HttpResponseClientRedirect(url) if request.headers.get("HX-Request") else redirect(url)
