"""Open Home Assistant's pages, logged in."""

from contextlib import contextmanager
import json

from playwright.sync_api import sync_playwright

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 360, "height": 740}


@contextmanager
def chromium(path):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


def open_page(browser, client, url, *, language="en", viewport=DESKTOP, **settings):
    """Return a page in a context of its own, as the user that a client belongs to."""
    stored = {"hassTokens": client.tokens, "selectedLanguage": language}
    storage = [{"name": key, "value": json.dumps(item)} for key, item in stored.items()]
    context = browser.new_context(
        viewport=viewport,
        service_workers="block",
        # Without a GPU, animations take most of a processor.
        reduced_motion="reduce",
        storage_state={"origins": [{"origin": client.url, "localStorage": storage}]},
        **settings,
    )
    page = context.new_page()
    page.goto(url)
    return page
