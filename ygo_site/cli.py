"""The `ygo` command."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from ygo_site.prepare import prepare_database

# A player never has to know about migrations: these commands run them first.
_NEED_DATABASE = {
    "serve",
    "worker",
    "scheduler",
    "sync",
    "backup",
    "restore",
    "validate",
    "import_banlist",
    "goldfish",
    "changepassword",
    "unsupported_clauses",
}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ygo_site.settings")
    command, *options = sys.argv[1:] or ["help"]
    try:
        if command in _NEED_DATABASE and not {"-h", "--help"} & set(options):
            prepare_database()
        execute_from_command_line(["ygo", command, *options])
    except ImproperlyConfigured as error:
        print(f"ygo: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
