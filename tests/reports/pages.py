"""Open a report in a browser, and read the data that it embeds."""

import base64
import gzip
import json
import re
from contextlib import contextmanager


def decode_embedded_data(page, name):
    """The JSON value of each element of the HTML `page` whose id or class is `name`."""
    texts = re.findall(rf'="{name}">(.*?)</script>', page)
    return [json.loads(gzip.decompress(base64.b64decode(text))) for text in texts]


def wait_for_papers(page):
    page.wait_for_function("() => window.explorer?.ariaBusy === 'false'", polling=20)


def wait_for_frame(page):
    page.evaluate("new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)))")


@contextmanager
def open_page(browser, path, width=1280, fragment="", **options):
    """Yield the page. Fail on any other request, console message, script error or dialog."""
    page = browser.new_page(
        viewport={"width": width, "height": 800}, reduced_motion="reduce", **options
    )
    events = []
    page.route(
        "**",
        lambda route: route.continue_() if route.request.url == path.as_uri() else route.abort(),
    )
    page.on("request", lambda request: events.append(request.url))
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", lambda error: events.append(error.message))
    page.on("dialog", lambda dialog: (events.append(dialog.message), dialog.dismiss()))
    page.goto(path.as_uri() + fragment)
    if path.name == "topics.html" and options.get("java_script_enabled", True):
        wait_for_papers(page)
        wait_for_frame(page)
    yield page
    page.close()
    assert {event for event in events if not event.startswith("blob:")} == {path.as_uri()}
