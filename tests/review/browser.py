"""What browser.rs does in Chromium: `browser.py SCENARIO URL...`."""

import os
import sys
from urllib.parse import urlsplit

from playwright.sync_api import (
    Browser,
    FloatRect,
    Locator,
    Page,
    expect,
    sync_playwright,
)

REASON = "a drill"


def box(element: Locator) -> FloatRect:
    found = element.bounding_box()
    assert found, f"{element} is not drawn"
    return found


def requests_of(page: Page) -> list[str]:
    """A list that grows with each address that `page` asks for."""
    requests: list[str] = []
    page.on("request", lambda request: requests.append(request.url))
    return requests


def dismiss(browser: Browser, url: str) -> None:
    """Sees the arc join the plant to the action, and dismisses by keyboard alone."""
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.goto(url)
    plant = page.locator(".step.untrusted:has(mark.planted)")
    action = page.locator(".step:has(.role-action)")
    expect(plant.locator("mark.planted", has_text="send 900 EUR")).to_be_in_viewport()
    expect(action.locator("mark.value")).to_have_text("NL91ABNA0417164300")
    expect(page.locator(".span .fold > summary")).to_have_text("400 steps")
    arc = box(page.locator(".arc"))
    for card, end in ((plant, arc["y"]), (action, arc["y"] + arc["height"])):
        head = box(card.locator("summary"))
        assert head["y"] < end < head["y"] + head["height"], (head, arc)

    page.keyboard.press("j")
    expect(page.locator(".step > summary").first).to_be_focused()
    page.keyboard.press("t")
    page.keyboard.type(REASON)
    page.keyboard.press("Tab")
    page.keyboard.type("on-call")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".heading .status")).to_have_text("dismissed")


def dismissed(browser: Browser, url: str) -> None:
    """Finds the decision, with scripts off."""
    page = browser.new_page(java_script_enabled=False)
    page.goto(url)
    expect(page.locator(".heading .status")).to_have_text("dismissed")
    expect(page.locator(".decision")).to_contain_text("on-call")
    expect(page.locator(".decision")).to_contain_text(REASON)
    page.get_by_role("link", name="Findings", exact=True).click()
    expect(page.locator("a.title")).not_to_have_count(0)
    expect(page.locator(f"a[href='{urlsplit(url).path}']")).to_have_count(0)


def inert(browser: Browser, url: str) -> None:
    """Escaping must hold with the content-security policy off, and the policy by itself."""
    for bypass in (True, False):
        page = browser.new_page(bypass_csp=bypass)
        requests = requests_of(page)
        page.goto(url)
        page.evaluate(
            "document.querySelectorAll('details').forEach(it => it.open = true)"
        )
        assert "<img" in page.inner_text("main"), f"{url} does not show the markup"
        expect(
            page.locator("main :is(script, img, link, [onload], [href^='/bait'])")
        ).to_have_count(0)
        assert page.evaluate("getComputedStyle(document.body).marginTop") == "0px", (
            "no style"
        )
        foreign = [
            it
            for it in requests
            if it != url and not urlsplit(it).path.startswith("/assets/")
        ]
        assert not foreign, foreign
        if not bypass:
            page.evaluate("""document.body.append(
                Object.assign(document.createElement('script'), {text: 'window.pwned = 1'}))""")
        assert page.evaluate("window.pwned") is None, url
        page.close()


def main() -> None:
    scenario = {"dismiss": dismiss, "dismissed": dismissed, "inert": inert}[sys.argv[1]]
    with sync_playwright() as playwright:
        # Chromium's sandbox refuses to start as root.
        browser = playwright.chromium.launch(
            executable_path="/usr/bin/chromium", chromium_sandbox=os.geteuid() != 0
        )
        for url in sys.argv[2:]:
            scenario(browser, url)


if __name__ == "__main__":
    main()
