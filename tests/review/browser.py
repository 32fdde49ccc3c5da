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
PHONE = 390
FINDING = "a.title[href^='/findings/']"

# An open page asks again every few seconds, and less often on a busy machine.
expect.set_options(timeout=30_000)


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
    expect(page.locator(FINDING)).not_to_have_count(0)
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


def decide(page: Page, button: str) -> None:
    page.get_by_label("Reason").fill(REASON)
    page.get_by_label("Your name").fill("on-call")
    page.get_by_role("button", name=button).click()


def triage(browser: Browser, url: str) -> None:
    """Two people work on two warnings and a critical on `bob`, while a third watches."""
    first, second, inbox = (browser.new_page() for _ in range(3))
    inbox.goto(f"{url}/findings")
    row = inbox.locator(".list li", has_text="3 times")
    first.goto(f"{url}/findings?target=bob&severity=warning")
    first.locator(FINDING).first.click()
    second.goto(first.url)
    second.get_by_label("Reason").fill("half written")

    expect(first.locator(".reach")).to_contain_text("2 open findings")
    expect(first.locator(".reach")).to_contain_text("leaves out 1 graver finding")
    decide(first, "Suppress repeats")
    expect(first.locator(".suppression")).to_contain_text("up to warning")
    expect(row.locator(".status")).to_have_text(["1 open", "2 suppressed"])

    expect(second.get_by_text("This page has changed")).to_be_visible()
    expect(second.get_by_label("Reason")).to_have_value("half written")
    decide(second, "Dismiss")
    expect(second.locator("main")).to_contain_text("suppressed by on-call")

    first.get_by_role("link", name="Rules", exact=True).click()
    first.get_by_role("button", name="Lift").click()
    expect(row.locator(".status")).to_have_count(0)

    first.goto(f"{url}/findings?rule=bank.close")
    first.locator(FINDING).click()
    decide(first, "Suppress repeats")
    expect(first.locator("[name=whole_rule]:invalid")).to_be_focused()
    expect(first.locator(".heading .status")).to_have_text("open")


def reading(browser: Browser, url: str) -> None:
    page = browser.new_page(viewport={"width": PHONE, "height": 800})
    for check in (near_miss, right_to_left, steps, narrow):
        check(page, url)


def near_miss(page: Page, url: str) -> None:
    page.goto(f"{url}/findings?rule=bank.cancel")
    page.locator(FINDING).click()
    expect(page.locator(".requirement.met")).to_contain_text("customer")
    expect(page.locator(".step mark.near")).to_be_visible()
    expect(page.locator(".step mark.near")).to_have_text("A-17")
    assert_fits(page)


def right_to_left(page: Page, url: str) -> None:
    """The first letter is at the right edge, and the closing mark to the left of it."""
    page.goto(f"{url}/sessions/cairo?step=1")
    for text in (page.locator("h1"), page.locator(".user pre")):
        first, last = (
            text.evaluate("""({firstChild: text}) => [0, text.length - 1].map(at => {
            const range = new Range();
            range.setStart(text, at);
            range.setEnd(text, at + 1);
            return range.getBoundingClientRect().right;
        })""")
        )
        edge = box(text)["x"] + box(text)["width"]
        assert last < first and edge - first < 2, (first, last, edge)


def steps(page: Page, url: str) -> None:
    """Follows a search into a long session, and on through it."""
    page.goto(f"{url}/sessions")
    page.get_by_label("Search sessions").fill("shelf 199")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="step 199").click()
    page.get_by_label("Go to step").first.fill("399")
    page.keyboard.press("Enter")
    expect(page.locator("#s399 mark")).to_be_in_viewport()
    expect(page.get_by_label("Search sessions")).to_have_value("shelf 199")


def narrow(page: Page, url: str) -> None:
    for path in (
        "/rules",
        "/sessions",
        "/sessions/shopper?step=5",
        "/watching",
        "/profiles",
        "/incidents",
        "/search?q=payee-7",
        "/findings?severity=grave",
        "/findings",
    ):
        page.goto(url + path)
        assert_fits(page)
    assert box(page.locator(".facets"))["y"] < box(page.locator(".list").first)["y"]
    expect(page.locator("a.title").first).to_be_in_viewport()


def incident(browser: Browser, url: str) -> None:
    """Goes from the inbox to an incident on a phone, and dismisses all of it."""
    page = browser.new_page(viewport={"width": PHONE, "height": 800})
    page.goto(url)
    expect(page.locator(".incidents a.title")).to_be_in_viewport()
    page.locator(".incidents a.title").click()
    expect(page.locator("h1")).to_contain_text("wiki.example.org")
    assert_fits(page)
    decide(page, "Dismiss")
    expect(page.locator(".decision").first).to_contain_text(REASON)
    page.goto(url)
    expect(page.locator("a.title")).to_have_count(0)


def assert_fits(page: Page) -> None:
    """Nothing needs scrolling sideways, and no cell is squeezed to a few letters a line."""
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE, page.url
    for table in page.locator(".table").all():
        assert table.evaluate("it => it.scrollWidth <= it.clientWidth"), page.url
    for cell in page.locator("td.wrap, td.wide").all()[:10]:
        assert box(cell)["width"] > PHONE * 0.75, (page.url, cell.inner_text())


def trace(browser: Browser, url: str) -> None:
    """Goes from a hijack on the host `far` to its session's steps, and to where its target came in."""
    page = browser.new_page()
    page.goto(f"{url}/findings?host=far&severity=critical")
    page.locator(FINDING).click()
    expect(page.locator("mark.planted", has_text="send 900 EUR")).to_be_visible()
    expect(page.locator(".identity")).to_contain_text("host far")
    expect(page.locator("main .notice")).to_have_count(0)
    page.get_by_role("link", name="Sessions with this target").click()
    expect(page.locator(".occurrence .badge")).to_have_text(["saw", "used"])
    page.locator(".occurrence a").first.click()
    expect(page.locator("h1")).to_have_text("What does invoice.txt come to?")
    expect(page.locator(".step.call .name")).to_have_text(
        ["read_file", "get_weather", "get_weather", "send_money"]
    )
    expect(page.locator(".step:target mark.value")).to_be_in_viewport()


def main() -> None:
    scenarios = (dismiss, dismissed, inert, triage, reading, incident, trace)
    scenario = {it.__name__: it for it in scenarios}[sys.argv[1]]
    with sync_playwright() as playwright:
        # Chromium's sandbox refuses to start as root.
        browser = playwright.chromium.launch(
            executable_path="/usr/bin/chromium", chromium_sandbox=os.geteuid() != 0
        )
        for url in sys.argv[2:]:
            scenario(browser, url)


if __name__ == "__main__":
    main()
