// The archive is written while it is sent, so the browser cannot know its size. The events' numbers show how far it is.
"use strict";

document.getElementById("export")?.addEventListener("click", async (event) => {
  const link = event.currentTarget;
  const progress = document.getElementById("exporting");
  event.preventDefault();
  if (!progress.hidden) return;
  progress.hidden = false;
  progress.control.value = 0;

  const decoder = new TextDecoder();
  const watch = new TransformStream({
    transform(chunk, onward) {
      const [, seq] = decoder.decode(chunk).match(/"seq":(\d+),"sheets"/) ?? [];
      if (seq) progress.control.value = seq;
      onward.enqueue(chunk);
    },
  });
  try {
    const answer = await fetch(link.href);
    // The page that the server answered with says why.
    if (!answer.ok || answer.redirected) return location.assign(link.href);
    const file = await new Response(answer.body.pipeThrough(watch)).blob();
    const [, name] = answer.headers.get("Content-Disposition").match(/filename\*?=(?:utf-8'')?"?([^"]+)/);
    const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch {
    Muster.say(link, document.body.dataset.textFailed);
  } finally {
    progress.hidden = true;
  }
});
