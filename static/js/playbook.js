// A playbook's page: typing goes straight to a new move's name.

const moves = document.getElementById("moves");

const added = document.getElementById(`move-${moves.dataset.added}`);
if (added) {
  added.scrollIntoView();
  added.querySelector("input:not([type=hidden])").focus({ preventScroll: true });
}
