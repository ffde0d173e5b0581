// After an @ in the composer, offers the names of those who will read the post.

import { insertText } from "./prose_tools.js";

// No lookbehind: Safari before 16.4 would refuse the whole file.
const TYPED_NAME = /(?:^|[^\p{L}\p{N}])@([^@\n]{0,80})$/u;

const form = document.getElementById("composer-form");
const text = document.getElementById("composer-text");
const list = document.getElementById("names-to-call");

function folded(name) {
  return name.toLowerCase().replaceAll("ё", "е");
}

// Undefined unless the caret is in a name.
function typedName() {
  return text.value.slice(0, text.selectionStart).match(TYPED_NAME)?.[1];
}

function willRead(seat) {
  if (!seat || !form.elements.secret.checked) return true;
  return form.querySelector(`[name=to][value="${seat}"]:checked`) !== null;
}

function offered() {
  return list.hidden ? [] : [...list.children].filter((chip) => !chip.hidden);
}

function offerNames() {
  const typed = typedName();
  for (const chip of list.children) {
    const fits = typed !== undefined && folded(chip.value).startsWith(folded(typed));
    chip.hidden = !fits || !willRead(chip.dataset.seat);
  }
  list.hidden = [...list.children].every((chip) => chip.hidden);
}

function complete(chip) {
  text.selectionStart -= typedName().length;
  insertText(text, `${chip.value} `);
  list.hidden = true;
}

for (const name of ["input", "change", "click", "keyup"]) form.addEventListener(name, offerNames);
for (const name of ["write-accepted", "stream-shown"]) {
  document.addEventListener(name, () => {
    list.hidden = true;
  });
}

list.addEventListener("click", ({ target }) => {
  const chip = target.closest("button");
  if (chip) complete(chip);
});

// The text keeps the focus, and so a phone keeps its keyboard.
list.addEventListener("mousedown", (event) => event.preventDefault());

text.addEventListener("keydown", (event) => {
  const [first] = offered();
  const isPlainKey = !event.shiftKey && !event.ctrlKey && !event.metaKey && !event.isComposing;
  const isUnfinished = first && folded(first.value) !== folded(typedName() ?? "");
  const completes = event.key === "Tab" || (event.key === "Enter" && isUnfinished);
  if (!first || !isPlainKey || !completes) return;
  event.preventDefault();
  // In the talk, the composer would take Enter for Send.
  event.stopPropagation();
  complete(first);
});
