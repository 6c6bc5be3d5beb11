// The list in which blocks are ordered, rolled, written and removed.

import { byId } from "../../common/elements.js";
import { element, findAll } from "../../core/dom.js";
import { TABLES } from "../../core/loaded-tables.js";
import { say } from "../../core/strings.js";
import { rollButton } from "../../site/rollers/fields.js";
import { tell } from "./message.js";
import { lookOf } from "../layout/paper.js";
import { splitBlockName } from "../saved.js";

/** @import { Block } from "../blocks.js" */
/** @import { CurrentScreen } from "../current.js" */

/** Within this many pixels of the window's edge, dragging scrolls. */
const SCROLLING_EDGE = 90;

/** The list's items are the truth while it is edited: each holds its block's name. */
export class BlockList {
  /** @param {CurrentScreen} current */
  constructor(current) {
    this.current = current;
    this.list = byId("mine-blocks");
    /** @type {Block[]} */
    this.shown = [];
    /** The place of a block that was just added, to be written in. */
    this.toFocus = -1;
    /** The screen as the list last had it. */
    this.known = current.screen;
  }

  items() {
    return findAll(":scope > li", this.list);
  }

  names() {
    return this.items().map(({ dataset }) => dataset.name ?? "");
  }

  /** @param {Block[]} blocks */
  show(blocks) {
    const names = this.names();
    // Left alone where it is already right, so that focus, the caret and a drag all survive.
    const isSame = (/** @type {Block} */ block, /** @type {number} */ n) =>
      block.name === names[n] &&
      (isWritten(block.name) ||
        this.shown.some((each) => each.name === block.name && each.title === block.title));
    if (blocks.length !== names.length || !blocks.every(isSame))
      this.list.replaceChildren(...blocks.map((block) => this.item(block)));
    for (const [n, item] of this.items().entries()) setTitle(item, blocks[n].title);
    this.shown = blocks;
    this.known = this.current.screen;
    this.items()[this.toFocus]?.querySelector("input")?.focus();
    this.toFocus = -1;
  }

  /** @param {Block} block */
  item(block) {
    const { name, title, table, problem, place } = block;
    const item = element("li", {
      "data-name": name,
      class: splitBlockName(name).startsPanel && "starts-panel",
    });
    const button = (
      /** @type {string} */ key,
      /** @type {string} */ sign,
      /** @type {() => void} */ onclick,
    ) => element("button", { class: `quiet ${key}`, "data-does": key, onclick }, sign);
    const about = problem ?? (place ? lookOf(place.name).title : say("house.place"));
    const data = TABLES.get(table ?? "");
    const labels = isWritten(name)
      ? this.fields(item, name)
      : [
          element(
            "span",
            {},
            element("b", {}, title),
            element("small", { class: Boolean(problem) && "missing" }, about),
          ),
        ];
    item.append(
      element("span", {
        class: "grip",
        "aria-hidden": "true",
        onpointerdown: (event) => this.drag(event, item),
      }),
      // Tab must lead from a note's title to its text, or what is typed next presses a button.
      ...labels,
      data && (data.spreads.length || data.choice || data.fields)
        ? rollButton(say("roller.roll"), title, () => ({ table, home: data.home }))
        : "",
      button("up", "↑", () => this.step(item, -1)),
      button("down", "↓", () => this.step(item, 1)),
      button("remove", "×", () => this.remove(item)),
    );
    return item;
  }

  /**
   * The title and the text of a note, or the title of a panel and whom it faces.
   * @param {HTMLElement} item
   * @param {string} name
   */
  fields(item, name) {
    const { kind, rest, startsPanel } = splitBlockName(name);
    const [first, ...lines] = rest.split("\n");
    const oninput = () => {
      const start = kind === "inserts" ? kind : players.checked ? "players" : "panel";
      item.dataset.name = startsPanel
        ? `${start}:${title.value}`
        : `note:${title.value}\n${text.value}`;
      this.save();
    };
    const usual = startsPanel ? "mine.panel_title" : "mine.note_title";
    const label = say(kind === "inserts" ? "mine.inserts_choice" : usual);
    const title = element("input", {
      "aria-label": label,
      placeholder: label,
      value: first,
      oninput,
    });
    if (kind === "inserts")
      return [title, element("small", { class: "tick" }, say("mine.inserts_about"))];
    const text = element(
      "textarea",
      { "aria-label": say("mine.note_text"), rows: 4, oninput },
      lines.join("\n"),
    );
    const players = element("input", { type: "checkbox", checked: kind === "players", oninput });
    return [
      title,
      startsPanel ? element("label", { class: "tick" }, players, say("mine.players")) : text,
    ];
  }

  save() {
    // The list is behind the screen while the page of a new block is being read.
    const { id, blocks } = this.current.screen;
    if (id !== this.known.id) return;
    const names = this.names();
    const unlisted = blocks.filter((name) => !this.known.blocks.includes(name));
    this.known = { ...this.known, blocks: names };
    this.current.change({ blocks: [...names, ...unlisted] });
  }

  /**
   * The neighbour is what moves, since moving an element takes its focus away.
   * @param {HTMLElement} item
   * @param {number} way
   */
  swap(item, way) {
    const neighbour = way < 0 ? item.previousElementSibling : item.nextElementSibling;
    if (neighbour) item[way < 0 ? "after" : "before"](neighbour);
  }

  /**
   * @param {HTMLElement} item
   * @param {number} way
   */
  step(item, way) {
    this.swap(item, way);
    this.save();
    item.scrollIntoView({ block: "nearest" });
    const items = this.items();
    byId("mine-moved").textContent = say("mine.moved", {
      name: item.dataset.title,
      place: items.indexOf(item) + 1,
      count: items.length,
    });
  }

  /** @param {HTMLElement} item */
  remove(item) {
    const { current } = this;
    const [at, { id }] = [this.items().indexOf(item), current.screen];
    const near = item.nextElementSibling ?? item.previousElementSibling;
    (near ? findAll(".remove", near)[0] : byId("mine-find")).focus();
    item.remove();
    this.save();
    const undo = () => {
      const blocks = [...current.screen.blocks];
      blocks.splice(at, 0, item.dataset.name ?? "");
      if (current.screen.id === id) current.change({ blocks });
    };
    tell(say("mine.removed", { name: item.dataset.title }), [say("mine.undo"), undo]);
  }

  /**
   * By mouse, pen or finger; HTML's own dragging has no touch.
   * @param {PointerEvent} start
   * @param {HTMLElement} item
   */
  drag(start, item) {
    start.preventDefault();
    const dragging = new AbortController();
    let y = start.clientY;
    const follow = () => {
      for (const way of [-1, 1]) {
        for (;;) {
          const box = (
            way < 0 ? item.previousElementSibling : item.nextElementSibling
          )?.getBoundingClientRect();
          if (!box || (y - (box.top + box.bottom) / 2) * way <= 0) break;
          this.swap(item, way);
        }
      }
    };
    const scrolling = setInterval(() => {
      scrollBy({
        top: y < SCROLLING_EDGE ? -12 : y > innerHeight - SCROLLING_EDGE / 2 ? 12 : 0,
        behavior: "instant",
      });
      follow();
    }, 20);
    const drop = () => {
      follow();
      dragging.abort();
      clearInterval(scrolling);
      item.classList.remove("dragged");
      this.save();
    };
    item.classList.add("dragged");
    addEventListener("pointermove", ({ clientY }) => (y = clientY), dragging);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, drop, dragging);
  }
}

/**
 * A note's title changes as it is typed, and its buttons are named after it.
 * @param {HTMLElement} item
 * @param {string} name
 */
function setTitle(item, name) {
  item.dataset.title = name;
  for (const button of findAll("[data-does]", item)) {
    button.ariaLabel = say(`mine.${button.dataset.does}`, { name });
  }
}

/** @param {string} name */
function isWritten(name) {
  const { kind, startsPanel } = splitBlockName(name);
  return startsPanel || kind === "note";
}
