// Keeps the reader's place in a scrolling stream, whatever comes, goes or changes size. The place is either the end,
// or one element and its distance from the top of the stream. Browsers' own scroll anchoring is off here: Safari has none.

const NEAR_END_PX = 24;

export class ReadingPlace {
  #scroller;
  #anchor = null;
  #anchorTop = 0;
  #knownScrollTop = 0;

  constructor(scroller, onMove) {
    this.#scroller = scroller;
    this.onMove = onMove;
    scroller.addEventListener("scroll", () => this.noticeScrolling());
    const sizes = new ResizeObserver(() => this.restore());
    for (const element of [scroller, ...scroller.children]) sizes.observe(element);
  }

  get isInSight() {
    return this.#scroller.clientHeight > 0;
  }

  get isAtEnd() {
    return this.#anchor === null;
  }

  get anchor() {
    return this.#anchor;
  }

  goToEnd() {
    this.#anchor = null;
    this.restore();
  }

  goTo(element) {
    this.#anchor = element;
    this.#anchorTop = 0;
    this.restore();
  }

  // For an element that is about to open or close under the reader's finger.
  holdStill(element) {
    this.#anchor = element;
    this.#anchorTop = this.#topOf(element);
  }

  // The scroll event comes late, so this is also called before any change.
  noticeScrolling() {
    if (this.isInSight && this.#scroller.scrollTop !== this.#knownScrollTop) this.#remember();
  }

  restore() {
    if (!this.isInSight) return;
    const scroller = this.#scroller;
    if (this.isAtEnd) {
      scroller.scrollTop = scroller.scrollHeight;
    } else if (this.#anchor.isConnected) {
      const shift = this.#topOf(this.#anchor) - this.#anchorTop;
      // Setting it for nothing would stop a flick.
      if (Math.abs(shift) >= 1) scroller.scrollTop += shift;
    }
    this.#remember();
  }

  #topOf(element) {
    return element.getBoundingClientRect().top - this.#scroller.getBoundingClientRect().top;
  }

  #remember() {
    const scroller = this.#scroller;
    this.#knownScrollTop = scroller.scrollTop;
    const isScrolledDown = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
    if (isScrolledDown && !scroller.querySelector("[data-more=after]")) {
      this.#anchor = null;
    } else {
      const top = scroller.getBoundingClientRect().top;
      const candidates = [...scroller.querySelectorAll(".story-card > .region, .bookkeeping, .late-answer")];
      const firstInSight = candidates.find((element) => element.getBoundingClientRect().bottom > top);
      this.holdStill(firstInSight ?? scroller.firstElementChild);
    }
    this.onMove();
  }
}
