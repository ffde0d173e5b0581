// One stream of the room, the story or the talk. It holds an unbroken run of events, and fetches more at either end.

import { cursor } from "./cursor.js";
import { showNote } from "./notes.js";
import { ReadingPlace } from "./reading_place.js";
import { arrange, eventsIn, newPart, seqOf } from "./story_cards.js";

const LOAD_AHEAD_PX = 800;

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
  #aboveFirstNew;
  #isLoadingMore = false;
  #hasFailed = false;
  // Rises when the whole run is replaced, so that the answer to an older request is dropped.
  #generation = 0;

  constructor(scroller, onMove) {
    this.name = scroller.dataset.stream;
    this.scroller = scroller;
    this.#list = scroller.querySelector(":scope > :is(#log, #talk)");
    this.#firstUnread = Number(scroller.dataset.firstUnread);
    this.#aboveFirstNew = [scroller.querySelector("#recap"), newPart(".new-line")].filter(Boolean);
    this.place = new ReadingPlace(scroller, () => {
      this.#loadWhatIsNear();
      onMove();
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

  open() {
    this.#arrange(contentsOf(this.#list));
    const linked = document.getElementById(`e${this.scroller.dataset.linked}`);
    const startOfNew = this.#aboveFirstNew.find((element) => this.#list.contains(element) && element.hasChildNodes());
    if (linked) {
      this.#pointOut(linked);
    } else if (startOfNew) {
      this.place.goTo(startOfNew);
    } else {
      this.place.goToEnd();
    }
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
    const anchorSeq = anchor?.dataset.seq ?? anchor?.closest(".region[id^=e]")?.id.slice(1);
    if (!anchorSeq || lastPage.querySelector(`#e${anchorSeq}`)) {
      this.#replace(lastPage);
    } else {
      this.#renewAround(anchorSeq, lastPage);
    }
    return added;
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
    this.place.goTo(event);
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
    const recap = this.#aboveFirstNew.find((element) => element.id === "recap");
    if (recap && !recap.isConnected) this.scroller.prepend(recap);
    for (const event of added) htmx.process(event);
    room.dispatchEvent(new CustomEvent("story-changed", { bubbles: true }));
  }
}
