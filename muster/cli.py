"""The `muster` command, which is also manage.py."""

import os
import sys

from django.core.management import execute_from_command_line

USAGE = """\
usage: muster COMMAND [--help]

  serve          serve Muster
  demo           make sample campaigns and print their links
  backup         save every account and campaign to one file
  restore        load such a file
  upkeep         make today's backup and clean up, as the server does daily
  cleanup        remove abandoned samples and whatever else is surely dead
  host           let a user open the host's page
  resetpassword  print a link at which a user sets a new password
  token          print a new API token for a user
  checkbook      validate a rulebook file
  help           list Django's commands as well"""


def main() -> None:
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    # Not setdefault: a variable left over from another Django project must not redirect this one.
    os.environ["DJANGO_SETTINGS_MODULE"] = "muster.settings"
    execute_from_command_line(["muster", *sys.argv[1:]])
