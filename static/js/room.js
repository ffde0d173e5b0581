// The room's layout: tabs on a phone, and the panel in which sheets, moves and tools open.

export const room = document.getElementById("room");
export const dialog = document.getElementById("dialog");
export const panel = document.getElementById("panel");
export const latestCard = document.getElementById("latest");
export const wideScreen = matchMedia("(min-width: 900px)");

const tabs = [...room.querySelectorAll(".tabs > button")];

export function showTab(name) {
  room.dataset.tab = name;
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.tab === name);
  if (name === "log") latestCard.hidden = true;
  history.replaceState(null, "", `#tab-${name}`);
}

// A link's choice is opened once, and not again by a reload.
const address = new URL(location);
address.searchParams.delete("choice");
history.replaceState(null, "", address);

const requestedTab = tabs.find((tab) => tab.dataset.tab === location.hash.replace("#tab-", ""));
showTab(requestedTab?.dataset.tab ?? room.dataset.tab);

for (const tab of tabs) {
  tab.addEventListener("click", () => {
    showTab(tab.dataset.tab);
    scrollTo(0, 0);
  });
}

// On a wide screen the panel sits in its column, and the rest of the page stays in use.
function openDialog() {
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
  dialog.parentElement.scrollTop = 0;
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
    room.scrollIntoView();
    dialog.parentElement.scrollTop = 0;
  });
});
