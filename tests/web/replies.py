"""Asking for a part of a page, and reading what the server sends."""

import html
import re

FRAGMENT = {"X-Fragment": "1"}


def links(seats_page):
    """The path of each link on the host's page, by seat."""
    return dict(re.findall(r'data-seat="([^"]*)".*?href="(/seat/[^"]*)"', seats_page.text, re.DOTALL))


def field(page, name):
    return html.unescape(re.search(rf'(?:name="{name}" value|data-{name})="([^"]*)"', page.text)[1])
