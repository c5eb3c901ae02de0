"""Driving the table page in Chromium."""

from playwright.sync_api import expect


def settle(page):
    """Wait for the answer that a click or a key has sent."""
    expect(page.locator("#table")).not_to_have_attribute("aria-busy", "true", timeout=20_000)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def click(page, selector):
    page.locator(selector).first.click()
    settle(page)


def kind(page):
    """The kind of decision on the page, or None at the end of the game."""
    return page.evaluate("document.getElementById('decision')?.dataset.kind")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
