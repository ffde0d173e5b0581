// Keeps a page with no socket up to date. While it is in sight, it asks whether its data-version is still the latest.
// If not, the answer is the whole page, from which the title and each element with data-refreshed are taken.

const ASK_EVERY_MS = 4_000;
const PATIENCE_MS = 20_000;
const UNCHANGED = 204;

let isAsking = false;

// A form that the reader has begun to fill in is left alone.
document.addEventListener("input", ({ target }) => target.form?.toggleAttribute("data-edited", true));
const callbacks = { beforeNodeMorphed: (node) => !node.matches?.("form[data-edited]") };

function show(fresh) {
  document.title = fresh.title;
  for (const element of document.querySelectorAll("[data-refreshed]")) {
    Idiomorph.morph(element, fresh.getElementById(element.id).outerHTML, { callbacks });
    htmx.process(element);
  }
  htmx.trigger(document.body, "htmx:afterSettle");
}

async function ask() {
  const url = new URL(location);
  url.searchParams.set("shown", document.querySelector("[data-version]").dataset.version);
  const response = await fetch(url, { signal: AbortSignal.timeout?.(PATIENCE_MS) });
  if (response.status === UNCHANGED || response.status >= 500) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  // Any other page means that the reader has lost this one, and a reload says why.
  if (fresh.querySelector("[data-version]")) {
    show(fresh);
  } else {
    location.reload();
  }
}

async function refresh() {
  if (document.hidden || isAsking) return;
  isAsking = true;
  // With no connection, the next turn tries again.
  await ask().catch(() => {});
  isAsking = false;
}

setInterval(refresh, ASK_EVERY_MS);
document.addEventListener("visibilitychange", refresh);
