// The archive is written while it is sent, so the browser cannot know its size. The events' numbers show how far it is.

import { showNote } from "./notes.js";

const KEEP_BLOB_MS = 60_000;

const link = document.getElementById("export");
const progress = document.getElementById("exporting");

function progressWatcher() {
  const decoder = new TextDecoder();
  return new TransformStream({
    transform(chunk, controller) {
      const event = decoder.decode(chunk).match(/"seq":(?<seq>\d+),"sheets"/);
      if (event) progress.control.value = event.groups.seq;
      controller.enqueue(chunk);
    },
  });
}

function fileName(response) {
  const disposition = response.headers.get("Content-Disposition");
  const { name } = disposition.match(/filename\*?=(?:utf-8'')?"?(?<name>[^"]+)/).groups;
  return decodeURIComponent(name);
}

function saveFile(content, name) {
  const download = document.createElement("a");
  download.href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  download.download = name;
  download.click();
  setTimeout(() => URL.revokeObjectURL(download.href), KEEP_BLOB_MS);
}

async function downloadArchive() {
  const response = await fetch(link.href);
  if (!response.ok || response.redirected) {
    // The page that the server answers with says why.
    location.assign(link.href);
    return;
  }
  const content = await new Response(response.body.pipeThrough(progressWatcher())).blob();
  saveFile(content, fileName(response));
}

link?.addEventListener("click", async (event) => {
  event.preventDefault();
  const isUnderWay = !progress.hidden;
  if (isUnderWay) return;
  progress.hidden = false;
  progress.control.value = 0;
  try {
    await downloadArchive();
  } catch {
    showNote(link, document.body.dataset.textFailed);
  } finally {
    progress.hidden = true;
  }
});
