// Keys and small comforts. Every page works without this file.
"use strict";

/** @type {(selector: string) => HTMLElement | null} */
const one = (selector) => document.querySelector(selector);

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

/** @param {number} by */
function move(by) {
  const stops = all("[data-stop]").filter((stop) => stop.checkVisibility());
  const at = stops.findIndex((stop) => stop === document.activeElement);
  stops[Math.max(0, Math.min(stops.length - 1, at + by))]?.focus();
}

const keys = new Map([
  ["j", () => move(1)],
  ["k", () => move(-1)],
  ["n", () => one("a[rel=next]")?.click()],
  ["p", () => one("a[rel=prev]")?.click()],
  ["t", () => one("[name=reason]")?.focus()],
  ["/", () => one("[name=q]")?.focus()],
]);

addEventListener("keydown", (event) => {
  if (event.target instanceof HTMLElement && event.target.matches("input, textarea, select")) {
    if (event.key === "Escape") event.target.blur();
  } else if (keys.has(event.key) && !(event.ctrlKey || event.metaKey || event.altKey)) {
    event.preventDefault();
    keys.get(event.key)?.();
  }
});

for (const link of all(".top a:not(.brand)")) {
  if (link instanceof HTMLAnchorElement && location.pathname.startsWith(link.pathname)) link.ariaCurrent = "page";
}

const asked = new URLSearchParams(location.search).get("step");
if (asked && !location.hash) document.getElementById(`s${asked}`)?.scrollIntoView({ block: "center" });

const triage = one("form.triage");
if (triage) {
  const [by, reason] = ["by", "reason"].map(
    (name) => /** @type {HTMLInputElement} */ (triage.querySelector(`[name=${name}]`)),
  );
  by.value ||= localStorage.getItem("name") ?? "";
  triage.addEventListener("submit", () => localStorage.setItem("name", by.value));
  triage.addEventListener("click", ({ target }) => {
    reason.required = target instanceof Element && target.matches("[data-needs-reason]");
  });
}
