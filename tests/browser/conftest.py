import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.host import Host

FAILED_REQUEST = ("Failed to load", "Failed to find a valid digest", "Fetch API cannot load")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def open_page(browser):
    """Opens an address in a new profile. A console error or a foreign request fails the test.

    With `faulty`, the browser's own reports of failed requests are expected.
    """
    contexts, problems = [], []

    def open_page(url, *, faulty=False, script=None, wait_until="load", **options):
        origin = "/".join(url.split("/")[:3])
        context = browser.new_context(
            permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce", **options
        )
        contexts.append(context)
        context.set_default_timeout(60_000)

        def logged(message):
            expected = faulty and message.text.startswith(FAILED_REQUEST)
            if message.type == "error" and not expected:
                problems.append(f"{message.text} {message.location['url']}")

        def requested(request):
            if not request.url.removeprefix("blob:").startswith((f"{origin}/", "data:")):
                problems.append(f"A request left the site: {request.url}")

        context.on("console", logged)
        context.on("request", requested)
        context.on("weberror", lambda error: problems.append(str(error.error)))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(url, wait_until=wait_until)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def visit(host, open_page):
    """Opens a page of the built site, which is served under a sub-path.

    `host` comes first so that it stops last, after any page that is still loading has closed.
    """
    return lambda path, **options: open_page(host.url + path, **options)
