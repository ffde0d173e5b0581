// A playbook's page: typing goes straight to a new move's name, and leaving with unsaved moves asks first.

const moves = document.getElementById("moves");
const form = moves.closest("form");
let unsaved = "unsaved" in moves.dataset;

const added = document.getElementById(`move-${moves.dataset.added}`);
if (added) {
  added.scrollIntoView();
  added.querySelector("input:not([type=hidden])").focus({ preventScroll: true });
}

form.addEventListener("input", () => {
  unsaved = true;
});
form.addEventListener("submit", () => {
  unsaved = false;
});
window.addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});
