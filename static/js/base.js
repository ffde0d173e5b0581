// Small behaviours of every page. Pages ask for them by attribute: the content security policy allows no inline script.

import { showNote } from "./notes.js";

const texts = document.body.dataset;

// An update keeps the text that is being typed. A focused button or box gets its new value like any other.
Object.defineProperty(Idiomorph.defaults, "ignoreActiveValue", {
  enumerable: true,
  get: () => document.activeElement.matches("textarea, input:not([type=checkbox], [type=radio])"),
});
// An update does not close what the reader opened.
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";
// A ticked radio button that an update moves unticks the one that the update has just ticked in its place.
Idiomorph.defaults.callbacks.afterNodeMorphed = (node) => {
  if (!(node instanceof HTMLFieldSetElement) || node.querySelector(":checked")) return;
  const ticked = node.querySelector("[type=radio][checked]");
  if (ticked) ticked.checked = true;
};

async function copyToClipboard(source) {
  // The clipboard API is missing on a plain-HTTP LAN address.
  if (!navigator.clipboard) return document.execCommand("copy");
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    return true;
  } catch {
    return false;
  }
}

// data-copy names the element whose text a button copies. If copying fails, the text is left selected.
async function copy(button) {
  const source = document.querySelector(button.dataset.copy);
  if (source.select) {
    source.select();
  } else {
    getSelection().selectAllChildren(source);
  }
  if (await copyToClipboard(source)) {
    showNote(button, texts.textCopied, "success");
  } else {
    showNote(button, texts.textSelected, "info");
  }
  button.dispatchEvent(new CustomEvent("copied", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy], [data-open], [data-close], [data-print]");
  if (!button) return;
  if ("copy" in button.dataset) copy(button);
  if ("open" in button.dataset) document.querySelector(button.dataset.open).showModal();
  if ("close" in button.dataset) button.closest("dialog").close();
  if ("print" in button.dataset) print();
});

// data-confirm asks first, on a form or a button. Capturing puts the question ahead of htmx and the browser.
function askBefore(eventType, selector) {
  function ask(event) {
    const asker = event.target.closest(selector);
    if (asker && !confirm(asker.dataset.confirm)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  addEventListener(eventType, ask, { capture: true });
}

askBefore("click", ":is(button, a)[data-confirm]");
askBefore("submit", "form[data-confirm]");

document.getElementById("menu-button")?.addEventListener("click", ({ currentTarget: button }) => {
  button.ariaExpanded = button.ariaExpanded !== "true";
});

function markCurrentLink() {
  const links = [...document.querySelectorAll(".bar-nav > a")];
  if (links.some((link) => link.hasAttribute("aria-current"))) return;
  const current = links.findLast((link) => {
    // Every address of a campaign starts with the first link's, so that one has to match whole.
    if (link === links[0]) return location.pathname === link.pathname;
    return location.pathname.startsWith(link.pathname);
  });
  current?.setAttribute("aria-current", "page");
}

function scrollToCurrentLink() {
  for (const nav of document.querySelectorAll(".bar-nav:has(> [aria-current])")) {
    const current = nav.querySelector("[aria-current]");
    nav.scrollLeft = current.offsetLeft - nav.offsetLeft - nav.clientWidth / 3;
  }
}

// A page that answers its own form becomes a plain visit, so that Back draws it again instead of showing an error.
if (document.referrer === location.href.split("#")[0]) history.replaceState(history.state, "");

markCurrentLink();
scrollToCurrentLink();
