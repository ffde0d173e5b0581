// The move that is attached to the composer's post: choosing it, and keeping its card with the draft.

const form = document.getElementById("composer-form");
const list = document.getElementById("composer-moves");
const slot = document.getElementById("composer-move");

export function hasMove() {
  return slot.childElementCount > 0;
}

// What a draft keeps of the move, or null.
export function attachedMove() {
  if (!hasMove()) return null;
  const names = new Set([...slot.querySelectorAll("[name]")].map((control) => control.name));
  const fields = [...new FormData(form)].filter(([name]) => names.has(name));
  return { name: slot.querySelector("[data-move-name]").textContent, fields };
}

// The move alone, without what was chosen on its card.
export function withoutAnswers(move) {
  return move && { ...move, fields: move.fields.filter(([name]) => name === "move") };
}

// Until the server has drawn the card, hidden fields stand for it. So the move stays attached with no connection.
export function showMove(move) {
  closeMoveList();
  const preview = slot.querySelector("[data-preview]");
  if (preview) htmx.trigger(preview, "htmx:abort");
  slot.replaceChildren();
  if (!move) return;
  const card = document.getElementById("composer-waiting-card").content.firstElementChild.cloneNode(true);
  card.querySelector("[data-move-name]").textContent = move.name;
  for (const [name, value] of move.fields) {
    card.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  slot.append(card);
  htmx.process(card);
  drawWaitingCard();
}

// A change anywhere in a card's form makes the card ask for its preview.
export function drawWaitingCard() {
  const isWaiting = hasMove() && !slot.querySelector("button.primary");
  if (isWaiting) slot.querySelector("[name=move]").dispatchEvent(new Event("change", { bubbles: true }));
}

export function closeMoveList() {
  list.hidden = true;
  list.replaceChildren();
}

export function toggleMoveList(actor) {
  if (!list.hidden) {
    closeMoveList();
    return;
  }
  const url = `${list.dataset.url}?${new URLSearchParams({ actor })}`;
  htmx.ajax("GET", url, { source: list, target: list, swap: "innerHTML" }).catch(() => null);
}

export function showMoveList() {
  list.hidden = false;
  list.scrollTop = 0;
  list.querySelector("button")?.focus();
}

export function moveOnButton(button) {
  return { name: button.querySelector("b").textContent, fields: [["move", button.dataset.attach]] };
}
