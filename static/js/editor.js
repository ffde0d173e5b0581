// The rulebook editor's forms: leaving one with unsaved changes asks first, except by its Cancel.

const form = document.querySelector("form.editor");
let unsaved = "unsaved" in form.dataset;

form.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-only-shows]")) unsaved = true;
});
form.addEventListener("click", ({ target }) => {
  if (target.closest("[data-edits]")) unsaved = true;
  if (target.closest("[data-discards]")) unsaved = false;
});
form.addEventListener("submit", () => {
  unsaved = false;
});
window.addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});
