// Links to entries of the dossier: putting one into a text, and opening one without leaving the room.

import { closePreview, insertText } from "./prose_tools.js";

// Selected words become the label, so a name can stand in any form.
function insertLink(field, link) {
  const selected = field.value.slice(field.selectionStart, field.selectionEnd);
  const label = selected.trim();
  const address = link.slice(link.lastIndexOf("]("));
  const markdown = label ? selected.replace(label, () => `[${label}${address}`) : link;
  insertText(field, markdown);
}

document.addEventListener("change", ({ target: picker }) => {
  if (!picker.matches("[data-entry-picker]") || !picker.value) return;
  if ("previewing" in picker.form.dataset) closePreview(picker.form);
  insertLink(picker.form.querySelector("textarea[name=text]"), picker.value);
  picker.value = "";
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-entry]");
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || wantsNewTab || !document.getElementById("panel")) return;
  event.preventDefault();
  htmx.ajax("GET", link.getAttribute("href"), { source: link, target: "#panel", swap: "innerHTML" });
});
