// Applies the server's frames to the room. A frame is a list of htmx out-of-band swaps. They are applied here, not by
// htmx, because a page holds only some of a stream's events, and because an outdated frame must be dropped whole.

import { cursor } from "./cursor.js";
import { receive, streamHolding, streamWithList } from "./story.js";

const morphCallbacks = Idiomorph.defaults.callbacks;

// Morphs also come from the reader's own requests, which may redraw more than a frame may.
let applyingFrame = false;
let waitingRowIds = new Set();

function isBeingEdited(node) {
  if (!(node instanceof Element)) return false;
  if (node.matches("[data-draft][data-dirty], [data-text]:focus-within, [data-typed]")) return true;
  return applyingFrame && node.matches("[data-card][data-dirty]");
}

// The reason for a refusal stays on a card that is drawn again.
function isCardsError(node) {
  return node instanceof Element && node.matches(":is([data-card], [data-follows]) [data-error][id]");
}

const defaultBeforeMorph = morphCallbacks.beforeNodeMorphed;
morphCallbacks.beforeNodeMorphed = (oldNode, newNode) => {
  if (isBeingEdited(oldNode) || isCardsError(oldNode)) return false;
  return defaultBeforeMorph(oldNode, newNode);
};

// Newer decisions fold an older one's card into a row, but not while the card is being filled in.
morphCallbacks.beforeNodeRemoved = (node) => {
  const isEditedCard = applyingFrame && node instanceof Element && node.matches("#awaited > :has([data-dirty])");
  if (isEditedCard && waitingRowIds.has(node.id.replace("ask-", "wait-"))) {
    node.dataset.overstays = "";
    return false;
  }
  return true;
};

function morphRegion(current, swap) {
  const stream = streamHolding(current);
  stream?.place.noticeScrolling();
  Idiomorph.morph(current, swap);
  htmx.process(current);
  if (!stream) return;
  stream.rearrange();
  current.dispatchEvent(new Event("event-redrawn", { bubbles: true }));
}

// The swap names the members that have gone, and holds the new ones. It may come twice: by the socket and over HTTP.
function changeMembers(group, swap) {
  const memberWith = (id) => group.children.namedItem(id);
  for (const id of swap.dataset.gone.split(" ")) memberWith(id)?.remove();
  for (const newcomer of [...swap.children]) {
    const previous = memberWith(newcomer.dataset.after);
    delete newcomer.dataset.after;
    memberWith(newcomer.id)?.remove();
    group.insertBefore(newcomer, previous ? previous.nextSibling : group.firstChild);
    htmx.process(newcomer);
  }
}

function changeRegion(swap, change) {
  const current = document.getElementById(swap.id);
  if (!current) return;
  current.dispatchEvent(new Event("region-changing", { bubbles: true }));
  change(current, swap);
  current.dispatchEvent(new Event("region-changed", { bubbles: true }));
}

function applySwap(swap, knownUpTo) {
  const manner = swap.getAttribute("hx-swap-oob");
  const [, appendsTo] = manner.split("beforeend:#");
  swap.removeAttribute("hx-swap-oob");
  const stream = streamWithList(appendsTo ?? swap.id);
  if (!stream) {
    changeRegion(swap, manner === "members" ? changeMembers : morphRegion);
  } else if (appendsTo) {
    receive(stream, () => stream.append(swap));
  } else {
    receive(stream, () => stream.renew(swap, knownUpTo));
  }
}

function idsIn(group) {
  return [...(group?.children ?? [])].map((member) => member.id);
}

// The rows of open decisions that the page will have after this frame.
function waitingRowsAfter(frame) {
  const swap = frame.getElementById("waiting");
  const gone = swap?.dataset.gone?.split(" ");
  if (swap && !gone) return idsIn(swap);
  const staying = idsIn(document.getElementById("waiting")).filter((id) => !gone?.includes(id));
  return [...staying, ...idsIn(swap)];
}

export function applyFrame(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const frame = template.content;

  const frameCursor = frame.getElementById("cursor");
  if (!frameCursor) return;
  if ("reload" in frameCursor.dataset) {
    location.reload();
    return;
  }
  const seq = Number(frameCursor.dataset.seq);
  const knownUpTo = cursor();
  if (seq < knownUpTo) return;

  waitingRowIds = new Set(waitingRowsAfter(frame));
  applyingFrame = true;
  for (const swap of [...frame.children]) applySwap(swap, knownUpTo);
  applyingFrame = false;

  htmx.trigger(document.body, "htmx:wsAfterMessage");
  if (seq > knownUpTo) htmx.trigger(document.body, "room-moved");
}
