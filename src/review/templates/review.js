// Keys, small comforts, and keeping an open page up to date. Every page works without this file.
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
  ["/", () => one(".top [name=q]")?.focus()],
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

/** @type {(form: ParentNode, name: string) => HTMLInputElement | null} */
const field = (form, name) => form.querySelector(`[name=${name}]`);

function offerName() {
  for (const by of all("[name=by]")) {
    if (by instanceof HTMLInputElement) by.value ||= localStorage.getItem("name") ?? "";
  }
}

addEventListener("submit", ({ target }) => {
  const by = target instanceof HTMLFormElement && field(target, "by");
  if (by) localStorage.setItem("name", by.value);
});

addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement && target.form?.matches(".triage"))) return;
  const [reason, wholeRule] = [field(target.form, "reason"), field(target.form, "whole_rule")];
  if (reason) reason.required = target.matches("[data-needs-reason]");
  if (wholeRule) wholeRule.required = target.value === "suppressed";
});

// The page asks for itself again: every few seconds, or less often if it is slow to make.
const PAUSE = 3000;
const PAUSE_PER_COST = 20;
let shown = one("main")?.outerHTML;
let hasTyped = false;
addEventListener("input", ({ target }) => {
  hasTyped ||= target instanceof Element && target.closest("main") !== null;
});

/** Names each fold by its place and its text, so that it is found again among new ones. */
function folds() {
  return all("main details").map((fold) => {
    const name = fold.id || `${fold.parentElement?.className} ${fold.querySelector("summary")?.textContent}`;
    return /** @type {const} */ ([name, /** @type {HTMLDetailsElement} */ (fold)]);
  });
}

/** @param {HTMLElement} fresh */
function show(fresh) {
  const wasOpen = new Map(folds().map(([name, fold]) => [name, fold.open]));
  const focused = all("[data-stop]").find((stop) => stop === document.activeElement)?.outerHTML;
  const [top, left] = [scrollY, one(".facets")?.scrollLeft ?? 0];
  shown = fresh.outerHTML;
  one("main")?.replaceWith(fresh);
  for (const [name, fold] of folds()) fold.open = wasOpen.get(name) ?? fold.open;
  all("[data-stop]")
    .find((stop) => stop.outerHTML === focused)
    ?.focus({ preventScroll: true });
  one(".facets")?.scrollTo({ left });
  scrollTo({ top });
  offerName();
}

async function refresh() {
  const started = performance.now();
  const response = document.hidden ? null : await fetch(location.href).catch(() => null);
  const text = response?.ok ? await response.text().catch(() => "") : "";
  const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("main");
  if (fresh && fresh.outerHTML !== shown) {
    // A form in use is left alone, so that what it decides on is what its user has seen.
    const isInUse = hasTyped || one("main form:focus-within") !== null || getSelection()?.type === "Range";
    one(".changed")?.toggleAttribute("hidden", !isInUse);
    if (!isInUse) show(fresh);
  }
  setTimeout(refresh, Math.max(PAUSE, PAUSE_PER_COST * (performance.now() - started)));
}

offerName();
if (!one("main.problem")) setTimeout(refresh, PAUSE);
