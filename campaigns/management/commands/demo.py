import secrets
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.actions.idempotency import WriteRequest, writing
from campaigns.actions.invites import SINGLE_USE_LIFE, make_link
from campaigns.demo.building import build_sample
from campaigns.demo.scripts import scripts
from campaigns.models import Seat


class Command(BaseCommand):
    help = "Make a sample campaign of each game, and print the links that open them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en")
        parser.add_argument("--url", default=settings.PUBLIC_URL or "http://127.0.0.1:8000", help="where Muster is")

    def handle(self, *, language: str, url: str, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write(
            f"Open a link while `muster serve` runs. Each works once, within {SINGLE_USE_LIFE.days} days.\n\n"
        )
        for rulebook_id in scripts():
            with translation.override(language):
                invite_code = _build_unclaimed_sample(rulebook_id)
            link = reverse("join", args=[invite_code])
            self.stdout.write(f"{rulebook_id}: {url.rstrip('/')}{link}")


def _build_unclaimed_sample(rulebook_id: str) -> str:
    """Return the code of a link to its GM's seat. The account that builds it is deleted in the same transaction."""
    with writing():
        builder = User.objects.create_user(f"demo:{secrets.token_hex(12)}", display_name=_("GM"))
        build_sample(WriteRequest(builder), rulebook_id)
        seat = Seat.objects.get(user=builder)
        builder.delete()
        return make_link(seat.campaign_id, seat.role, seat)
