"""A phone-sized screen, by keyboard alone."""

import re

from playwright.sync_api import expect

from tests.browser.driver import NARROW
from tests.support.contents import PLAIN_PAGE

# Whether the focus has reached the footer, and the focused element if it cannot be seen.
FOCUS = """() => {
    const element = document.activeElement, box = element.getBoundingClientRect();
    const top = element.closest('article') ? document.querySelector('.md-header').offsetHeight : 0;
    const seen = box.right > 0 && box.left < innerWidth && box.bottom > top && box.top < innerHeight;
    element.dataset.reached = '';
    return [!!element.closest('.md-footer'), seen ? null : element.outerHTML.slice(0, 120)];
}"""

# Bits and radio buttons share one tab stop, and the arrow keys go on from there.
UNREACHED = """() => [...document.querySelectorAll('article :is(a[href], button, input, select, summary)')]
    .filter(each => each.checkVisibility({visibilityProperty: true}) && each.offsetParent)
    .filter(each => !each.matches('[data-reached], [data-bit], [type=radio], :disabled, [tabindex="-1"]'))
    .map(each => each.outerHTML.slice(0, 120))"""


def tab_faults(page):
    page.get_by_role("link", name="Skip to content").press("Enter")
    faults = []
    for _ in range(1500):
        page.keyboard.press("Tab")
        at_end, unseen = page.evaluate(FOCUS)
        faults += [f"out of sight: {unseen}"] if unseen else []
        if at_end:
            return faults + [f"never reached: {each}" for each in page.evaluate(UNREACHED)]
    return ["the keyboard is trapped"]


def test_tab_reaches_everything_and_stays_in_sight(reader, address):
    reader.page.set_viewport_size(NARROW)
    reader.go(address).settle()
    assert tab_faults(reader.page) == []


def test_the_contents_open_lead_to_a_page_and_close(new_reader):
    page = new_reader(viewport=NARROW).load(PLAIN_PAGE).page
    contents = page.get_by_role("button", name="Contents")
    contents.press("Enter")
    expect(page.get_by_role("link", name="Notation", exact=True)).to_be_focused()
    page.keyboard.press("Escape")
    expect(contents).to_be_focused()
    contents.press("Space")
    page.keyboard.press("Shift+Tab")
    expect(page.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("reference/probability/"))
    expect(contents).to_have_attribute("aria-expanded", "false")


def test_a_link_to_a_figure_takes_the_focus_there_and_offers_a_way_back(reader, open_widget):
    page = reader.page
    page.set_viewport_size(NARROW)
    widget = open_widget("sample-size")
    link = page.locator("a.pac-try[href*='sample-size.']").last
    link.press("Enter")
    back = page.get_by_role("button", name="Back to the text")
    expect(back).to_be_focused()
    expect(back).to_be_in_viewport()
    page.keyboard.press("Tab")
    expect(widget.root.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(link).to_be_focused()
    expect(link).to_be_in_viewport()
    expect(back).to_have_count(0)
