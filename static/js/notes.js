// One floating note at a time, beside the control that it is about. It stays outside the markup that updates replace.

const GAP = 6;
const SCREEN_MARGIN = 8;
const SUCCESS_MS = 2000;

let shown = null;

export function showNote(control, text, tone = "error") {
  dismissNote();
  const note = document.createElement("p");
  note.className = `note notice ${tone}`;
  note.textContent = text;
  note.setAttribute("role", tone === "error" ? "alert" : "status");
  const parent = control.closest("dialog[open]") ?? document.body;
  parent.append(note);
  shown = { note, control };
  placeNote();
  if (tone === "success") {
    setTimeout(() => {
      if (shown?.note === note) dismissNote();
    }, SUCCESS_MS);
  }
}

export function dismissNoteWithin(element) {
  if (shown && element.contains(shown.control)) dismissNote();
}

function dismissNote() {
  shown?.note.remove();
  shown = null;
}

function placeNote() {
  if (!shown?.control.isConnected) return;
  const { note, control } = shown;
  const box = control.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const below = box.bottom + GAP;
  const above = Math.min(box.top, clientHeight) - note.offsetHeight - GAP;
  const top = below + note.offsetHeight + GAP < clientHeight ? below : above;
  const left = Math.min(box.left, clientWidth - note.offsetWidth - SCREEN_MARGIN);
  note.style.top = `${Math.max(SCREEN_MARGIN, top)}px`;
  note.style.left = `${Math.max(SCREEN_MARGIN, left)}px`;
}

addEventListener("scroll", placeNote, { capture: true });
addEventListener("resize", placeNote);
addEventListener("pointerdown", dismissNote);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") dismissNote();
});
