// Keeps a room up to date: frames come over the socket, or by asking while it is down.
"use strict";

(() => {
  const room = document.getElementById("room");
  const offline = document.getElementById("offline");
  const cursor = () => Number(document.getElementById("cursor").dataset.seq);
  const SILENCE = 40e3; // The server sends a heartbeat every 15 s.
  let socket = null;
  let heardAt = Date.now();

  // Each connection, the first or a later one, asks for what came after the last event shown.
  htmx.createWebSocket = (url) => {
    socket = new WebSocket(`${url}&after=${cursor()}`);
    // The page says that it is offline, so htmx need not log each failed try.
    socket.addEventListener("error", (event) => event.stopImmediatePropagation());
    return socket;
  };
  htmx.config.wsReconnectDelay = (tries) => Math.min(500 * 2 ** tries, 8e3) * (0.5 + Math.random());

  // What the reader is in the middle of is theirs until they send it.
  let pushing = false;
  const morphs = Idiomorph.defaults.callbacks;
  const wouldMorph = morphs.beforeNodeMorphed;
  morphs.beforeNodeMorphed = (old, fresh) =>
    !(old.matches?.("[data-draft][data-dirty], [data-text]:focus-within") || (pushing && old.matches?.("[data-card][data-dirty]"))) &&
    wouldMorph(old, fresh);

  // Newer choices fold an older one into a row, but not while it is being filled in.
  let incoming = null;
  morphs.beforeNodeRemoved = (old) => {
    const stays = pushing && old.matches?.("#awaited > :has([data-dirty])") && incoming.has(old.id.replace("ask-", "wait-"));
    if (stays) old.dataset.overstays = "";
    return !stays;
  };

  function addCards(cards) {
    const fresh = [...cards.children].filter((card) => !document.getElementById(card.id));
    document.getElementById("log").prepend(...fresh);
    fresh.forEach(htmx.process);
    if (fresh.length) room.dispatchEvent(new CustomEvent("new-cards", { detail: fresh }));
  }

  // Frames are htmx's out-of-band swaps. They are applied here because a page holds only some of the log's cards,
  // and because a frame that a newer one has overtaken must be dropped whole.
  function apply(html) {
    const frame = Object.assign(document.createElement("template"), { innerHTML: html }).content;
    const mark = frame.getElementById("cursor")?.dataset;
    if (mark && "reload" in mark) return location.reload();
    if (!mark || mark.seq < cursor()) return;
    const moved = mark.seq > cursor();
    pushing = true;
    const rows = frame.getElementById("waiting") ?? document.getElementById("waiting");
    incoming = new Set([...rows.children].map((row) => row.id));
    for (const part of [...frame.children]) {
      const old = document.getElementById(part.id);
      if (part.getAttribute("hx-swap-oob") !== "morph") addCards(part);
      part.removeAttribute("hx-swap-oob");
      if (old) {
        Idiomorph.morph(old, part);
        htmx.process(old);
      }
    }
    pushing = false;
    htmx.trigger(document.body, "htmx:wsAfterMessage");
    if (moved) htmx.trigger(document.body, "room-moved");
  }

  async function catchUp() {
    const answer = await fetch(`${room.dataset.catchUp}&after=${cursor()}`).catch(() => null);
    if (answer && (answer.redirected || answer.status === 404)) location.reload();
    else if (answer?.ok) apply(await answer.text());
  }

  const connected = () => socket?.readyState === WebSocket.OPEN;

  document.addEventListener("htmx:wsBeforeMessage", (event) => {
    event.preventDefault();
    heardAt = Date.now();
    apply(event.detail.message);
  });
  document.addEventListener("htmx:wsOpen", () => {
    heardAt = Date.now();
    offline.hidden = true;
  });
  document.addEventListener("htmx:wsClose", ({ detail }) => {
    offline.hidden = false;
    if (detail.event.code === 4403) location.reload();
  });
  document.addEventListener("htmx:afterRequest", ({ detail }) => detail.xhr?.status === 204 && !connected() && catchUp());

  // A phone that slept can hold a socket that looks open and is dead. The extension reconnects on this code.
  function checkPulse() {
    if (connected() && Date.now() - heardAt > SILENCE) {
      const { onclose } = socket;
      socket.onclose = null;
      socket.close();
      onclose(new CloseEvent("close", { code: 1006 }));
    }
    if (!connected() && !document.hidden) catchUp();
  }
  setInterval(checkPulse, 10e3);
  document.addEventListener("visibilitychange", checkPulse);
})();
