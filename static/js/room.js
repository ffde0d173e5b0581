// The room's furniture: tabs on a phone, the panel, the count of what waits, and news of the latest roll.
"use strict";

(() => {
  const room = document.getElementById("room");
  const dialog = document.getElementById("dialog");
  const panel = document.getElementById("panel");
  const latest = document.getElementById("latest");
  const tabs = [...room.querySelectorAll(".tabs > button")];
  const wide = matchMedia("(min-width: 900px)");
  const title = document.title;

  function showTab(name) {
    room.dataset.tab = name;
    for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.tab === name);
    if (name === "log") latest.hidden = true;
    history.replaceState(null, "", `#tab-${name}`);
  }
  const asked = location.hash.replace("#tab-", "");
  showTab(tabs.some((tab) => tab.dataset.tab === asked) ? asked : room.dataset.tab);
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      showTab(tab.dataset.tab);
      scrollTo(0, 0);
    });
  }

  // On a wide screen the panel sits in its column, and the rest of the table stays in use.
  panel.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target !== panel) return;
    if (!dialog.open) wide.matches ? dialog.show() : dialog.showModal();
    dialog.scrollTop = dialog.parentElement.scrollTop = 0;
    panel.querySelector("[autofocus]")?.focus({ preventScroll: true });
  });
  dialog.addEventListener("close", () => dialog.open || panel.replaceChildren());
  dialog.addEventListener("click", (event) => {
    const box = dialog.getBoundingClientRect();
    if (event.target === dialog && (event.clientY < box.top || event.clientY > box.bottom)) dialog.close();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && dialog.open && dialog.close());
  panel.addEventListener("htmx:responseError", ({ target }) => "closesIfGone" in target.dataset && dialog.close());

  // The reader's own move or answer leads to the top, where its next question will be.
  room.addEventListener("htmx:beforeSend", ({ detail }) => {
    if (!detail.elt.matches("[data-card] form, [data-pane=sheet] form:has([name=guided])")) return;
    detail.xhr.addEventListener("load", () => {
      if (detail.xhr.status !== 204) return;
      room.scrollIntoView();
      dialog.parentElement.scrollTop = 0;
    });
  });

  function showCount() {
    const count = Number(room.querySelector("[data-awaited]").dataset.awaited);
    room.querySelector("[data-count]").textContent = count || "";
    document.title = count ? `(${count}) ${title}` : title;
    for (const kept of room.querySelectorAll("[data-overstays]")) {
      if (!document.getElementById(kept.id.replace("ask-", "wait-"))) kept.remove();
    }
    // Someone else has answered what is open in the panel.
    const key = panel.querySelector("[data-decision]")?.dataset.decision;
    if (key && !room.querySelector(`#ask-${key}, #wait-${key}`)) dialog.close();
  }
  showCount();
  document.body.addEventListener("room-moved", showCount);

  function spoken(card) {
    const parts = card.querySelectorAll("header > b, .die, .modifiers, .verdict > *, .results, .said, .prose");
    return [...parts].map((part) => part.ariaLabel ?? part.textContent).join(". ");
  }

  let fading;
  room.addEventListener("new-cards", ({ detail: cards }) => {
    for (const card of cards) card.classList.add("landing");
    const news = cards.filter((card) => card.querySelector(".die, .said"));
    if (!news.length) return;
    document.getElementById("spoken").textContent = news.map(spoken).join(" ");
    const newest = news.find((card) => card.querySelector(".die")) ?? news[0];
    const inDecision = room.querySelector(`[data-opened-by="${newest.id.slice(1)}"]`);
    inDecision?.classList.add("landing");
    latest.hidden = wide.matches || room.dataset.tab === "log" || Boolean(room.querySelector("#awaited [data-card]"));
    latest.replaceChildren(Object.assign(newest.cloneNode(true), { id: "", inert: true }));
    clearTimeout(fading);
    fading = setTimeout(() => (latest.hidden = true), 9e3);
  });
  addEventListener("pointerdown", ({ target }) => {
    if (!latest.contains(target)) latest.hidden = true;
  });
  latest.addEventListener("click", () => showTab("log"));
})();
