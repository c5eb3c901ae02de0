"""Driving the table page in Chromium."""


def settle(page):
    """Wait for the answer that a click or a key has sent, and for the bots' reply if a person is still playing."""
    at_rest = "#table:not([aria-busy=true], .choosing, :has(#go-on:not([data-watched])))"
    page.wait_for_function("(at_rest) => document.querySelector(at_rest)", arg=at_rest, polling=10)


def ready(page):
    """Wait until a newly opened table has loaded and put the focus on its decision."""
    page.wait_for_function("() => document.activeElement?.closest('#decision')", polling=10)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def click(page, selector):
    page.locator(selector).first.wait_for()
    page.wait_for_load_state()  # a page that has just opened shows before its scripts have run
    page.locator(selector).first.click()
    settle(page)


def kind(page):
    """The kind of decision on the page, or None at the end of the game."""
    return page.evaluate("document.getElementById('decision')?.dataset.kind")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
