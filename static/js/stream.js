// One stream of the room, the story or the talk. It holds an unbroken run of events, and fetches more at either end.

import { cursor } from "./cursor.js";
import { showNote } from "./notes.js";
import { ReadingPlace } from "./reading_place.js";
import { arrange, eventsIn, newPart, seqOf } from "./story_cards.js";

const LOAD_AHEAD_PX = 800;
const LAST_LINE_PX = 16;
// An open decision or the keyboard can squeeze a stream to less than this.
const READABLE_PX = 90;

const room = document.getElementById("room");

function moreButtonIn(list, direction) {
  return list.querySelector(`.region:has(> [data-more=${direction}])`);
}

function contentsOf(list) {
  return { events: eventsIn(list), before: moreButtonIn(list, "before"), after: moreButtonIn(list, "after") };
}

export class Stream {
  #list;
  #firstUnread;
  #newLine = newPart(".new-line");
  #recap;
  #aboveFirstNew;
  #isLoadingMore = false;
  #hasFailed = false;
  // Rises when the whole run is replaced, so that the answer to an older request is dropped.
  #generation = 0;

  constructor(scroller) {
    this.name = scroller.dataset.stream;
    this.scroller = scroller;
    this.#list = scroller.querySelector(":scope > :is(#log, #talk)");
    this.#firstUnread = Number(scroller.dataset.firstUnread);
    // The seq up to which the reader has read.
    this.marker = Number(scroller.dataset.marker);
    // A link has taken the reader past unread posts, which stay unread until the reader goes to them or gives them up.
    this.hasSkippedUnread = false;
    this.#recap = scroller.querySelector("#recap");
    this.#aboveFirstNew = [this.#recap, this.#newLine].filter(Boolean);
    this.place = new ReadingPlace(scroller, () => {
      this.#loadWhatIsNear();
      if (this.#isInView(this.#newLine)) this.hasSkippedUnread = false;
      room.dispatchEvent(new Event("place-moved"));
    });
    scroller.addEventListener("click", ({ target }) => {
      const summary = target.closest("summary");
      if (summary) this.place.holdStill(summary);
      const button = target.closest("[data-more]");
      if (button) this.#loadMore(button);
    });
  }

  get listId() {
    return this.#list.id;
  }

  get holdsEnd() {
    return !moreButtonIn(this.#list, "after");
  }

  get isWatched() {
    return this.scroller.clientHeight >= READABLE_PX && !document.hidden;
  }

  open() {
    this.#arrange(contentsOf(this.#list));
    const linked = document.getElementById(`e${this.scroller.dataset.linked}`);
    if (linked) {
      this.#pointOut(linked);
    } else if (this.#newLine.isConnected) {
      this.#goToStartOfNew();
    } else {
      this.place.goToEnd();
    }
  }

  // Whether the reader can see this event's card, or the line that points up to it.
  shows(event) {
    const pointer = this.#list.querySelector(`.late-answer[data-at="${seqOf(event)}"]`);
    return this.#isInView(event) || (pointer !== null && this.#isInView(pointer));
  }

  // The seq of the last event whose end is on the screen or above it, or 0 while nothing counts as being read.
  lastSeen() {
    if (!this.isWatched || this.hasSkippedUnread) return 0;
    const bottom = this.scroller.getBoundingClientRect().bottom + LAST_LINE_PX;
    const seen = [...this.#list.children].filter((item) => item.getBoundingClientRect().bottom <= bottom);
    return Math.max(0, ...seen.map((item) => Number(item.dataset.lastSeq ?? 0)));
  }

  // For a post that came while the reader was looking elsewhere. The line stays where it is until they have read on.
  startNewAt(seq) {
    if (this.#firstUnread > this.marker) return;
    this.#firstUnread = seq;
    this.#aboveFirstNew = [this.#newLine];
    this.#recap?.toggleAttribute("hidden", true);
    this.rearrange();
  }

  // The reader stays at the end only while that keeps the first unread post on the screen.
  stopAtUnread() {
    if (this.#firstUnread > this.marker && this.#newLine.isConnected) this.#goToStartOfNew();
  }

  async goToFirstUnread() {
    if (!this.#newLine.isConnected && !(await this.#replaceWith({ at: this.#firstUnread }))) return;
    this.hasSkippedUnread = false;
    this.#goToStartOfNew();
  }

  #goToStartOfNew() {
    const start = this.#aboveFirstNew.find((element) => this.#list.contains(element) && element.hasChildNodes());
    if (start) this.place.goTo(start);
  }

  #isInView(element) {
    const box = element.getBoundingClientRect();
    const { top, bottom } = this.scroller.getBoundingClientRect();
    return box.height > 0 && box.bottom > top && box.top < bottom - LAST_LINE_PX;
  }

  // After some of its events were drawn again.
  rearrange() {
    this.#update(contentsOf(this.#list));
  }

  // Returns the events that were not here yet. While later pages are still to be fetched, they come with those.
  append(container) {
    const added = eventsIn(container).filter((event) => !document.getElementById(event.id));
    if (this.holdsEnd) {
      const held = contentsOf(this.#list);
      this.#update({ ...held, events: [...held.events, ...added] });
    }
    return added;
  }

  // The server sends its last page when what this page holds can no longer be trusted. Returns the new events.
  renew(lastPage, knownUpTo) {
    const added = eventsIn(lastPage).filter((event) => seqOf(event) > knownUpTo);
    const { anchor } = this.place;
    const [firstOnPage] = eventsIn(lastPage);
    const leavesGap = moreButtonIn(lastPage, "before") !== null && (!firstOnPage || seqOf(firstOnPage) > knownUpTo);
    const anchorSeq = this.#seqAt(anchor);
    if (!anchor && leavesGap) {
      this.#renewFrom(knownUpTo + 1, lastPage);
    } else if (!anchorSeq || lastPage.querySelector(`#e${anchorSeq}`)) {
      this.#replace(lastPage);
    } else {
      this.#renewAround(anchorSeq, lastPage);
    }
    return added;
  }

  readToEnd() {
    this.hasSkippedUnread = false;
    this.goToEnd();
  }

  async goToEnd() {
    if (this.holdsEnd || (await this.#replaceWith({}))) this.place.goToEnd();
  }

  // Returns whether the event is in this stream.
  async goTo(seq) {
    if (!document.getElementById(`e${seq}`)) {
      const page = await this.#fetch({ at: seq });
      if (!page?.querySelector(`#e${seq}`)) return false;
      this.#replace(page);
    }
    const event = this.#list.querySelector(`#e${seq}`);
    if (event) this.#pointOut(event);
    return event !== null;
  }

  #pointOut(event) {
    event.closest(".bookkeeping")?.setAttribute("open", "");
    room.querySelector("[data-pointed-out]")?.removeAttribute("data-pointed-out");
    event.parentElement.toggleAttribute("data-pointed-out", true);
    this.hasSkippedUnread = this.#firstUnread > this.marker && this.#firstUnread < seqOf(event);
    this.place.goTo(event);
  }

  #seqAt(anchor) {
    if (this.#aboveFirstNew.includes(anchor)) return this.#firstUnread;
    return anchor?.dataset.seq ?? anchor?.closest(".region[id^=e]")?.id.slice(1);
  }

  // The reader was at the end, and more than a page has come since.
  async #renewFrom(seq, lastPage) {
    this.startNewAt(seq);
    await this.#renewAround(this.#firstUnread, lastPage);
    this.stopAtUnread();
  }

  async #renewAround(seq, lastPage) {
    if (!(await this.#replaceWith({ at: seq }))) this.#replace(lastPage);
  }

  async #replaceWith(query) {
    const page = await this.#fetch(query);
    if (page) this.#replace(page);
    return page !== null;
  }

  // An event that is here already keeps its element, and with it the reader's place, focus and open folds.
  #replace(page) {
    this.#generation += 1;
    this.place.noticeScrolling();
    const contents = contentsOf(page);
    contents.events = contents.events.map((event) => {
      const held = document.getElementById(event.id);
      if (held) Idiomorph.morph(held, event);
      return held ?? event;
    });
    this.#update(contents);
  }

  #loadWhatIsNear() {
    if (this.#hasFailed) return;
    const { top, bottom } = this.scroller.getBoundingClientRect();
    const near = [...this.#list.querySelectorAll("[data-more]")].findLast((button) => {
      const box = button.getBoundingClientRect();
      return box.bottom > top - LOAD_AHEAD_PX && box.top < bottom + LOAD_AHEAD_PX;
    });
    if (near) this.#loadMore(near);
  }

  // After a failure only a tap tries again, so that a page with no connection does not ask without end.
  async #loadMore(button) {
    if (this.#isLoadingMore) return;
    this.#isLoadingMore = true;
    const direction = button.dataset.more;
    const generation = this.#generation;
    const page = await this.#fetch({ [direction]: button.value });
    this.#isLoadingMore = false;
    if (page && generation === this.#generation) {
      const held = contentsOf(this.#list);
      const fetched = contentsOf(page);
      this.#update({ ...held, [direction]: fetched[direction], events: [...held.events, ...fetched.events] });
    } else if (page) {
      this.#loadWhatIsNear();
    } else {
      showNote(button, document.body.dataset.textFailed);
    }
  }

  // A page that a frame has overtaken would lack that frame's changes, so it is asked for again.
  async #fetch(query) {
    const address = `${room.dataset.streamPages}&${new URLSearchParams({ stream: this.name, ...query })}`;
    const template = document.createElement("template");
    try {
      const response = await fetch(address);
      if (!response.ok || response.redirected) throw new Error(response.statusText);
      template.innerHTML = await response.text();
    } catch {
      this.#hasFailed = true;
      return null;
    }
    this.#hasFailed = false;
    const page = template.content.firstElementChild;
    return Number(page.dataset.asOf) < cursor() ? this.#fetch(query) : page;
  }

  #update(contents) {
    this.place.noticeScrolling();
    this.#arrange(contents);
    this.place.restore();
  }

  #arrange(contents) {
    const added = contents.events.filter((event) => !this.#list.contains(event));
    arrange(this.#list, { ...contents, firstUnread: this.#firstUnread, aboveFirstNew: this.#aboveFirstNew });
    // The recap is a live region, so it stays on the page even while its place is not loaded.
    if (this.#recap && !this.#recap.isConnected) this.scroller.prepend(this.#recap);
    for (const event of added) htmx.process(event);
    room.dispatchEvent(new CustomEvent("story-changed", { bubbles: true }));
  }
}
