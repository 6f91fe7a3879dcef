from django.urls import URLPattern, path

from ygo_site.shell.banner import poll_banner

pages = [path("data-banner/", poll_banner, name="data-banner")]
api: list[URLPattern] = []
