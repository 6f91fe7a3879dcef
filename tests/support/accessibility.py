"""Checks a page under axe-core in both themes, and that it fits a phone."""

import pytest

from tests.support.commands import ROOT
from tests.support.needs import require

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_RUN_AXE = """async (options) => {
    // Preloading copies style sheets into inline ones, which the policy refuses.
    const settings = { resultTypes: ["violations"], preload: false, ...options };
    const { violations } = await axe.run(settings);
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id} at ${nodes.slice(0, 3).map((node) => node.target)}`);
}"""
# A theme changes nothing but colours.
_THEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}


@pytest.fixture
def findings():
    """Gives what is wrong with a page as it now stands."""
    require(AXE.exists(), "axe-core is not installed: run npm install")
    axe = AXE.read_text("utf-8")

    def examine(page):
        page.wait_for_load_state("networkidle")
        # Evaluated, since the Content-Security-Policy stays on and would refuse a script tag.
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        found = []
        for theme, options in _THEMES.items():
            page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            found += [f"{theme}: {finding}" for finding in page.evaluate(_RUN_AXE, options)]
        size = page.viewport_size
        page.set_viewport_size({"width": 390, "height": 844})
        if (width := page.evaluate("document.documentElement.scrollWidth")) > 390:
            found.append(f"{width} pixels wide on a phone")
        page.set_viewport_size(size)
        return [f"{page.url} {finding}" for finding in found]

    return examine
