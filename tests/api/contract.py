"""The committed schema. `python -m tests.api.contract` rewrites it, unless that would break it."""

import json
import os
import sys

import django
import yaml

from tests.api.compatibility import breaking_changes
from tests.support.commands import ROOT

CONTRACT = ROOT / "docs" / "openapi.yaml"
REWRITE = ".venv/bin/python -m tests.api.contract"


def committed_schema():
    return yaml.safe_load(CONTRACT.read_text("utf-8"))


def served_schema():
    from django.test import Client

    headers = {"Accept": "application/json", "Host": "localhost"}
    return json.loads(Client().get("/api/v1/schema/", headers=headers).content)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    schema = served_schema()
    if CONTRACT.exists() and (changes := breaking_changes(committed_schema(), schema)):
        sys.exit("\n".join(["Not written, since this would break clients:", *changes]))
    style = {"sort_keys": False, "default_flow_style": None, "allow_unicode": True, "width": 120}
    CONTRACT.write_text(f"# Written by `{REWRITE}`.\n{yaml.safe_dump(schema, **style)}", "utf-8")


if __name__ == "__main__":
    main()
