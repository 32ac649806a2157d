"""The shipped bundle against native Python, for every demo."""

import pytest

from examples import demos
from examples.demos.kit import InputError
from pyodide_app.bridge import wire
from tests.support import wiki
from tests.support.pages import assert_matches_native, enter, live, settle

MOST_HEAP = 256 * 2**20


@pytest.mark.parametrize("name", wiki.DEMOS)
def test_presets_and_the_ends_of_each_control_agree(visit, host, name):
    demo = demos.load(name)
    page = visit(wiki.page_of(name))
    element = live(page, name)
    for settings in [*(demo.preset(p.name) for p in demo.presets), *wiki.at_each_end(demo)]:
        enter(element, wire.written(demo, settings))
        # Run computes afresh, where a preset would show its stored result.
        element.locator("[data-action=run]").dispatch_event("click")
        if settle(element, None).get_attribute("data-state") == "live":
            assert_matches_native(element, **settings)
        else:
            with pytest.raises(InputError) as refusal:
                demo.compute(**settings)
            assert element.locator(".ml-alerts").inner_text().strip() == str(refusal.value)
    assert page.workers[0].evaluate("heapSize()") < MOST_HEAP
    assert not host.requested("/rest-")


def unheld_setting(demo):
    """A change to one control that no preset holds."""
    for control in reversed(demo.controls):
        if control.name == "seed" and not control.only_if:
            return {"seed": 7}
    held = [demo.preset(preset.name) for preset in demo.presets]
    changes = ({k: v for k, v in s.items() if v != held[0][k]} for s in wiki.at_each_end(demo))
    return next(changes, {})


@pytest.mark.parametrize("language", wiki.PREFIXES)
@pytest.mark.parametrize("slug", wiki.SLUGS)
def test_every_demo_goes_live_and_follows_its_controls(visit, slug, language):
    page = visit(f"{wiki.PREFIXES[language]}entries/{slug}/")
    names = wiki.embedded(slug, "demo")
    assert names
    for name in names:
        demo = demos.load(name)
        element = live(page, name)
        settings = demo.check(unheld_setting(demo))
        settle(enter(element, wire.written(demo, settings)))
        assert_matches_native(element, language, **settings)
        assert "NaN" not in element.locator(".ml-body").inner_html()
