import shutil

import pytest
from playwright.sync_api import sync_playwright


# Playwright's event loop stays running while the fixture is active, so it is not session-scoped.
@pytest.fixture(scope="module")
def browser():
    executable_path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not executable_path:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable_path)
