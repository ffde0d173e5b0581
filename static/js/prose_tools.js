// The toolbar of a form's textarea[data-prose], and its preview, which the server draws.

const SHORTCUTS = { KeyB: "bold", KeyI: "italic" };

// Replaces the selection. Unlike setRangeText, this command leaves a step for the browser's undo.
export function insertText(field, text) {
  field.focus();
  document.execCommand("insertText", false, text);
}

function selectedText(field) {
  return field.value.slice(field.selectionStart, field.selectionEnd);
}

// Markdown ignores a mark that has a space on its inner side, and a double click selects the space after a word.
function trimSelection(field) {
  const text = selectedText(field);
  const start = field.selectionStart + text.length - text.trimStart().length;
  field.setSelectionRange(start, start + text.trim().length);
}

// One star is italic, two are bold, and three are both.
function isMarked(field, mark) {
  const before = field.value.slice(0, field.selectionStart).match(/\**$/)[0].length;
  const after = field.value.slice(field.selectionEnd).match(/^\**/)[0].length;
  const stars = Math.min(before, after);
  return stars === mark.length || stars === 3;
}

function toggleMark(field, mark) {
  trimSelection(field);
  const { selectionStart: start, selectionEnd: end } = field;
  const text = selectedText(field);
  if (isMarked(field, mark)) {
    field.setSelectionRange(start - mark.length, end + mark.length);
    insertText(field, text);
    field.setSelectionRange(start - mark.length, end - mark.length);
    return;
  }
  // A mark does not reach across paragraphs, so each line gets its own.
  const inner = text.replace(/\s*\n\s*/g, (gap) => mark + gap + mark);
  insertText(field, mark + inner + mark);
  field.setSelectionRange(start + mark.length, start + mark.length + inner.length);
}

function selectWholeLines(field) {
  trimSelection(field);
  const start = field.value.slice(0, field.selectionStart).lastIndexOf("\n") + 1;
  const end = `${field.value}\n`.indexOf("\n", field.selectionEnd);
  field.setSelectionRange(start, end);
}

function toggleQuote(field) {
  selectWholeLines(field);
  const lines = selectedText(field).split("\n");
  if (lines.every((line) => line.startsWith(">"))) {
    insertText(field, lines.map((line) => line.replace(/^> ?/, "")).join("\n"));
    return;
  }
  // With no empty line after it, a quote would take in the next line too.
  const isFollowedByText = /^\n./.test(field.value.slice(field.selectionEnd));
  insertText(field, lines.map((line) => `> ${line}`).join("\n") + (isFollowedByText ? "\n" : ""));
}

function addBreak(field) {
  field.selectionStart = field.selectionEnd;
  const isAtLineStart = /(^|\n)$/.test(field.value.slice(0, field.selectionStart));
  insertText(field, isAtLineStart ? "---\n" : "\n---\n");
}

const FORMATS = {
  bold: (field) => toggleMark(field, "**"),
  italic: (field) => toggleMark(field, "*"),
  quote: toggleQuote,
  break: addBreak,
};

function showPreview(form, isShown) {
  form.querySelector("[data-prose-preview]").hidden = !isShown;
  form.querySelector("[data-toggles-preview]").setAttribute("aria-pressed", isShown);
  form.toggleAttribute("data-previewing", isShown);
}

export function closePreview(form) {
  showPreview(form, false);
}

function togglePreview(button) {
  if ("previewing" in button.form.dataset) {
    closePreview(button.form);
    button.form.querySelector("[data-prose]").focus();
  } else {
    htmx.trigger(button, "preview-prose");
  }
}

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.matches("[data-prose-preview]")) showPreview(target.closest("form"), true);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".prose-tools button");
  if (button?.dataset.format) {
    closePreview(button.form);
    FORMATS[button.dataset.format](button.form.querySelector("[data-prose]"));
  } else if (button?.matches("[data-toggles-preview]")) {
    togglePreview(button);
  }
});

// The text keeps the focus, and so a phone keeps its keyboard.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-format]")) event.preventDefault();
});

// By the key's place, so that it works in a Russian layout too.
document.addEventListener("keydown", (event) => {
  const format = SHORTCUTS[event.code];
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
  if (!format || !isShortcut || !event.target.matches("[data-prose]")) return;
  event.preventDefault();
  FORMATS[format](event.target);
});
