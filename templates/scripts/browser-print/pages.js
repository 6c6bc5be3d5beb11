// Breaks content into pages of a fixed size, by adding it until a page overflows.

import { element } from "../core/dom.js";

/** @typedef {{width: number, height: number}} Size In millimetres. */

const DIVISIBLE = "section.page, section.page > div:not([class]), table, .apart, .results-list";
const REPEATED = "col, colgroup, thead";
const HEADING = "header, h1, h2";
const SMALLEST_ZOOM = 0.05;

/**
 * A page's edges, as in a PDF.
 * @param {Size} size
 */
export function edgeOf({ width, height }) {
  return Math.min(width, height) < 160 ? 7 : 10;
}

/**
 * A page that is a little short of its paper, since rounding up would add an empty one.
 * @param {Size} size
 * @param {...(Node | string)} children
 */
export function leaf({ width, height }, ...children) {
  const style = `width: ${width - 0.2}mm; height: ${height - 0.5}mm`;
  return element("div", { class: "leaf", style }, ...children);
}

export class Pages {
  /**
   * @param {HTMLElement} body
   * @param {Size} size
   * @param {string} credit HTML
   */
  constructor(body, size, credit) {
    this.body = body;
    this.size = size;
    this.credit = credit;
    /** For the top of each page that carries on from another. */
    this.head = "";
    this.room = this.content = element("div");
    /** @type {Element[]} The elements that are being divided, outermost first. */
    this.open = [];
    this.isEmpty = true;
  }

  /**
   * Starts a page, and as many more as the blocks need.
   * @param {...Element} blocks
   */
  add(...blocks) {
    this.startPage("");
    for (const block of blocks) this.place(block);
  }

  /**
   * Adds a block within the last page, unless there is no room.
   * @param {Element} parent
   * @param {Element} block
   */
  addIfRoom(parent, block) {
    parent.append(block);
    if (this.fits()) return true;
    block.remove();
    return false;
  }

  fits() {
    return this.room.scrollHeight <= this.room.clientHeight;
  }

  /** For a block that cannot be divided, and is taller than a page. */
  shrinkToFit() {
    for (let zoom = 0.97; !this.fits() && zoom > SMALLEST_ZOOM; zoom *= 0.97) {
      this.content.style.zoom = `${zoom}`;
      if (zoom < 0.9) this.content.dataset.shrunk = "";
    }
  }

  /** @param {string} head */
  startPage(head) {
    this.content = element("div", { class: "leaf-content" });
    this.room = element("div", { class: "leaf-room" }, this.content);
    const foot = element("footer", { class: "credit" });
    foot.innerHTML = this.credit;
    const top = head && element("p", { class: "leaf-head" }, head);
    const page = leaf(this.size, top, this.room, foot);
    page.style.padding = `${edgeOf(this.size)}mm ${edgeOf(this.size)}mm 6.6mm`;
    this.body.append(page);
    this.isEmpty = true;
  }

  get parent() {
    return this.open.at(-1) ?? this.content;
  }

  /** @param {Element} block */
  place(block) {
    if (!this.addIfRoom(this.parent, block)) {
      if (block.matches(DIVISIBLE)) return this.divide(block);
      if (!this.isEmpty) this.turnPage();
      this.parent.append(block);
      this.shrinkToFit();
    }
    this.isEmpty &&= block.matches(HEADING);
  }

  /** @param {Element} block */
  divide(block) {
    this.reopen(block);
    for (const child of [...block.children]) if (!child.matches(REPEATED)) this.place(child);
    this.open.pop();
  }

  /**
   * Opens an empty copy of a block, with a table's headings.
   * @param {Element} block
   */
  reopen(block) {
    const copy = /** @type {Element} */ (block.cloneNode());
    const repeated = [...block.children].filter((child) => child.matches(REPEATED));
    copy.append(...repeated.map((child) => child.cloneNode(true)));
    this.parent.append(copy);
    this.open.push(copy);
  }

  /** Leaves behind neither an empty table nor a heading with nothing under it. */
  turnPage() {
    const { open } = this;
    /** @type {(Element | undefined)[]} By depth. */
    const headings = [];
    for (let depth = open.length; depth >= 0; depth--) {
      const holder = open[depth - 1] ?? this.content;
      const last = holder.lastElementChild;
      if (last?.matches(HEADING)) (headings[depth] = last).remove();
      if (!depth || [...holder.children].some((child) => !child.matches(REPEATED))) break;
      holder.remove();
    }
    this.startPage(this.head);
    this.open = [];
    for (let depth = 0; depth <= open.length; depth++) {
      this.parent.append(headings[depth] ?? "");
      if (open[depth]) this.reopen(open[depth]);
    }
  }
}
