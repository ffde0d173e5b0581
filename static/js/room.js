// The room's layout: tabs on a phone, and the panel in which sheets, moves and tools open.

export const room = document.getElementById("room");
export const dialog = document.getElementById("dialog");
export const panel = document.getElementById("panel");
export const latestCard = document.getElementById("latest");
export const wideScreen = matchMedia("(min-width: 900px)");

const tabs = [...room.querySelectorAll(".tabs > button")];
const scrollOfTab = new Map();

export function showTab(name) {
  const isAnother = name !== room.dataset.tab;
  scrollOfTab.set(room.dataset.tab, scrollY);
  room.dataset.tab = name;
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.tab === name);
  history.replaceState(history.state, "", `#tab-${name}`);
  if (!isAnother) return;
  room.dispatchEvent(new CustomEvent("tab-shown", { detail: name }));
  scrollTo(0, scrollOfTab.get(name) ?? 0);
}

// A link's choice or event is opened once, and not again by a reload.
const address = new URL(location);
export const isLinkToChoice = address.searchParams.has("choice");
address.searchParams.delete("choice");
address.searchParams.delete("at");
history.replaceState(history.state, "", address);

const requestedTab = tabs.find((tab) => tab.dataset.tab === location.hash.replace("#tab-", ""));
showTab(requestedTab?.dataset.tab ?? room.dataset.tab);

for (const tab of tabs) tab.addEventListener("click", () => showTab(tab.dataset.tab));

// htmx takes the controls over at this moment. Until then a tap would send a form as a plain request.
document.addEventListener("DOMContentLoaded", () => room.toggleAttribute("data-ready", true));

function countOffstageCards() {
  for (const fold of room.querySelectorAll(".offstage")) {
    fold.querySelector("summary > b").textContent = fold.querySelectorAll(".region").length;
  }
}

countOffstageCards();
document.body.addEventListener("room-moved", countOffstageCards);

// Back closes an open card. All cards share one entry of the history, which Back passes through when none is open.
function addHistoryEntry() {
  if (history.state === "card") return;
  history.replaceState("under-card", "");
  history.pushState("card", "");
}

history.scrollRestoration = "manual";
addEventListener("popstate", ({ state }) => {
  if (state !== "under-card") return;
  history.replaceState(null, "", `#tab-${room.dataset.tab}`);
  if (dialog.open) {
    dialog.close();
  } else {
    history.back();
  }
});

// On a wide screen the panel lies over the scene column, and the rest of the page stays in use.
function openDialog() {
  addHistoryEntry();
  if (wideScreen.matches) {
    dialog.show();
  } else {
    dialog.showModal();
  }
}

panel.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== panel) return;
  if (!dialog.open) openDialog();
  dialog.scrollTop = 0;
  // A card has no autofocus, which htmx would apply again each time that the card is drawn.
  panel.querySelector("[autofocus], [data-first-focus]")?.focus({ preventScroll: true });
});

// The event comes late, so the dialog may already be open again with something new.
dialog.addEventListener("close", () => {
  if (!dialog.open) panel.replaceChildren();
});

dialog.addEventListener("click", (event) => {
  const box = dialog.getBoundingClientRect();
  const isOnBackdrop = event.target === dialog && (event.clientY < box.top || event.clientY > box.bottom);
  if (isOnBackdrop) dialog.close();
});

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && dialog.open) dialog.close();
});

panel.addEventListener("htmx:responseError", ({ target }) => {
  if ("closesIfGone" in target.dataset) dialog.close();
});

// After the reader's own move or answer, scroll to the top, where its next question will be.
room.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (!detail.elt.matches("[data-card] form, [data-pane=sheet] form:has([name=guided])")) return;
  detail.xhr.addEventListener("load", () => {
    if (detail.xhr.status !== 204) return;
    scrollTo(0, 0);
    document.getElementById("tray")?.parentElement.scrollTo(0, 0);
  });
});
