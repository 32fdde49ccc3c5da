"""Reads an incident in Chromium, and confirms it: `follow.py URL TOKEN TEXT...`."""

import os
import sys

from playwright.sync_api import expect, sync_playwright


def main() -> None:
    url, token, *texts = sys.argv[1:]
    with sync_playwright() as playwright:
        # Chromium's sandbox refuses to start as root.
        browser = playwright.chromium.launch(
            executable_path="/usr/bin/chromium", chromium_sandbox=os.geteuid() != 0
        )
        page = browser.new_page(
            http_credentials={"username": "on-call", "password": token}
        )
        response = page.goto(url)
        assert response and response.ok, url
        for text in texts:
            expect(page.locator("main")).to_contain_text(text)
        page.get_by_label("Your name").fill("on-call")
        page.get_by_role("button", name="Confirm").click()
        expect(page.locator(".decision").first).to_contain_text("on-call")


if __name__ == "__main__":
    main()
