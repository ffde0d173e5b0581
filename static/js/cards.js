// Forms in the room: a card that redraws as its controls change, and steppers.
// data-dirty marks a form that holds the reader's unsent input, which live updates leave alone.
// data-typed marks a card's field that the reader has typed in, which its previews leave alone too.

const TEXT_FIELDS = "textarea, input:not([type])";

document.addEventListener("input", ({ target }) => {
  target.closest("[data-draft], [data-card]")?.setAttribute("data-dirty", "");
  if (target.matches(`[data-card] :is(${TEXT_FIELDS})[id]`)) target.setAttribute("data-typed", "");
});
document.addEventListener("reset", ({ target }) => target.removeAttribute("data-dirty"));

const tickedByReader = new WeakSet();

// Ticking one too many unticks another, so that a swap is one tap. A suggested option goes before a chosen one.
function keepWithinLimit(box) {
  const group = box.closest("fieldset[data-most]");
  if (!group) return;
  const others = [...group.querySelectorAll(":checked")].filter((other) => other !== box);
  if (others.length < Number(group.dataset.most)) return;
  const suggested = others.find((other) => !tickedByReader.has(other));
  const toUntick = suggested ?? others[0];
  toUntick.checked = false;
}

document.addEventListener("change", ({ target }) => {
  if (target.type === "checkbox" && target.checked) {
    keepWithinLimit(target);
    tickedByReader.add(target);
  } else {
    tickedByReader.delete(target);
  }
  const preview = target.form?.querySelector("[data-preview]");
  if (!preview || "noPreview" in target.dataset) return;
  target.form.querySelector("[data-error]")?.replaceChildren();
  htmx.trigger(preview, "preview");
});

// A preview redraws the card from the reader's choices, so the card still holds unsent input.
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  if (detail.requestConfig?.elt.matches("[data-preview]")) detail.target.setAttribute("data-dirty", "");
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  const current = Number(input.value.replace(/[\u2010-\u2015\u2212]/, "-")) || 0;
  const wanted = current + Number(button.dataset.step);
  input.value = Math.min(Math.max(wanted, input.dataset.least), input.dataset.most);
  input.dispatchEvent(new Event("input", { bubbles: true }));
  input.dispatchEvent(new Event("change", { bubbles: true }));
});
