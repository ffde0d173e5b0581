from typing import Any

from django.core.management import BaseCommand, call_command

from campaigns.actions import cleanup


class Command(BaseCommand):
    help = "Remove abandoned samples, guests with no seat and no rulebook, and unused rulebook versions and pictures."

    def handle(self, **options: Any) -> None:
        call_command("clearsessions")
        # In this order, because a sample holds its guest and its versions.
        samples = cleanup.remove_abandoned_samples()
        guests = cleanup.remove_idle_guests()
        versions = cleanup.remove_unused_versions()
        pictures = cleanup.remove_unused_pictures()
        if samples or guests or versions or pictures:
            self.stdout.write(
                f"Removed samples: {samples}, guests: {guests}, rulebook versions: {versions}, pictures: {pictures}"
            )
