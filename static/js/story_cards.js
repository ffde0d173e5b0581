// Gathers a stream's events into cards. The result depends only on which events the page holds, and not on the order in
// which they came, so a page that has been open for long equals a fresh one.

const parts = document.getElementById("story-parts")?.content;

export function newPart(selector) {
  return document.importNode(parts.querySelector(selector), true);
}

// An event's region has the id e17.
export function seqOf(event) {
  return Number(event.id.slice(1));
}

export function eventsIn(element) {
  return [...element.querySelectorAll(".region[id^=e]")];
}

// A region is empty once its event has been made secret again.
function factsOf(event) {
  return event.firstElementChild?.dataset ?? { in: "nothing" };
}

// Moves only what is out of place, because a moved element loses focus.
function setChildren(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

// An item is a card, a fold of bookkeeping, or a line that points up to an answer which joined an earlier card.
function itemsOf(events, firstUnread) {
  const items = [];
  const cardsByChain = new Map();
  let lastRead = null;
  for (const event of events) {
    const facts = factsOf(event);
    const seq = seqOf(event);
    const card = cardsByChain.get(facts.chain);
    if (facts.in === "nothing") {
      items.push({ kind: "nothing", events: [event], seq });
    } else if (facts.in === "bookkeeping") {
      if (items.at(-1)?.kind !== "fold") items.push({ kind: "fold", events: [], seq });
      items.at(-1).events.push(event);
      items.at(-1).lastSeq = seq;
    } else if (!card || facts.gist === undefined) {
      lastRead = { kind: "card", events: [event], seq, lastSeq: seq };
      cardsByChain.set(facts.chain, lastRead);
      items.push(lastRead);
    } else if (card === lastRead) {
      card.events.push(event);
      card.lastSeq = seq;
    } else {
      card.events.push(event);
      lastRead = { kind: "pointer", events: [event], seq, lastSeq: seq };
      items.push(lastRead);
    }
  }
  const firstNew = firstUnread && items.find((item) => item.kind !== "fold" && item.lastSeq >= firstUnread);
  if (firstNew) firstNew.isFirstNew = true;
  return items;
}

// The element that held these events before, so that what the reader opened stays open.
function holderOf(item, selector, taken) {
  const holders = item.events.map((event) => event.parentElement);
  return holders.find((holder) => holder?.matches(selector) && !taken.has(holder));
}

function drawCard(item, taken) {
  const card = holderOf(item, ".story-card", taken) ?? newPart(".story-card");
  setChildren(card, item.events);
  return card;
}

function drawFold(item, taken) {
  let fold = holderOf(item, ".bookkeeping", taken);
  if (!fold) {
    fold = newPart(".bookkeeping");
    fold.open = document.getElementById("show-bookkeeping").ariaPressed === "true";
  }
  const summary = fold.querySelector("summary");
  summary.querySelector("b").textContent = item.events.length;
  summary.querySelector("span").textContent = factsOf(item.events.at(-1)).gist;
  setChildren(fold, [summary, ...item.events]);
  return fold;
}

function drawPointer(item, list) {
  const pointer = list.querySelector(`.late-answer[data-at="${item.seq}"]`) ?? newPart(".late-answer");
  const [event] = item.events;
  pointer.dataset.at = item.seq;
  pointer.search = `?at=${item.seq}`;
  pointer.textContent = factsOf(event).gist;
  pointer.classList.toggle("undone", event.firstElementChild.matches(".undone"));
  return pointer;
}

function draw(item, list, taken) {
  if (item.kind === "nothing") return item.events[0];
  if (item.kind === "pointer") return drawPointer(item, list);
  return item.kind === "card" ? drawCard(item, taken) : drawFold(item, taken);
}

// `aboveFirstNew` are the elements that mark where the unread part begins.
export function arrange(list, { events, before, after, firstUnread, aboveFirstNew }) {
  const sorted = [...events].sort((one, other) => seqOf(one) - seqOf(other));
  const beginsAfterFirstUnread = before && Number(before.querySelector("button").value) > firstUnread;
  const taken = new Set();
  const children = [];
  for (const item of itemsOf(sorted, beginsAfterFirstUnread ? 0 : firstUnread)) {
    const element = draw(item, list, taken);
    taken.add(element);
    if (item.lastSeq) {
      element.dataset.seq = item.seq;
      element.dataset.lastSeq = item.lastSeq;
    }
    if (item.isFirstNew) children.push(...aboveFirstNew);
    children.push(element);
  }
  setChildren(list, [before, ...children, after].filter(Boolean));
}
