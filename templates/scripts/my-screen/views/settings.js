// A screen's title, panels and paper, and the buttons that keep, share and replace it.

import { byId } from "../../common/elements.js";
import { copyToClipboard } from "../../common/hand-over.js";
import { element, findAll } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { blankScreen } from "../current.js";
import { tell } from "./message.js";
import { paperNamed, printData } from "../layout/paper.js";
import { PINNABLE } from "../pinnable.js";
import { savedScreens, splitBlockName } from "../saved.js";

/** @import { CurrentScreen } from "../current.js" */

const PANELS_OFFERED = 12;

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (findAll(`[name=${name}]`, byId("mine-arrange"))[0]);
}

/** @param {CurrentScreen} current */
export function startSettings(current) {
  field("title").oninput = () => current.change({ title: field("title").value });
  field("panels").onchange = () => current.change({ panels: Number(field("panels").value) });
  field("paper").onchange = () => current.change({ paper: field("paper").value });
  field("orientation").onchange = () =>
    current.change({ portrait: field("orientation").value === "portrait" });

  byId("mine-share").onclick = async () => {
    tell(say((await copyToClipboard(location.href)) ? "mine.shared" : "mine.not_shared"));
  };
  byId("mine-new").onclick = () => {
    if (current.screen.blocks.length)
      current.change({ ...blankScreen(), paper: current.screen.paper });
    field("title").focus();
  };
  byId("mine-delete").onclick = () => {
    const name = current.screen.title || say("print.screen");
    tell(say("mine.removed", { name }), [say("mine.undo"), current.delete()]);
  };

  const starts = PINNABLE.screens.map(({ game, screen }) => {
    const onclick = () => {
      current.change(screen);
      field("title").focus({ preventScroll: true });
    };
    const name = element("b", {}, say("mine.start_from", { title: screen.title }));
    return element("li", {}, element("button", { onclick }, name, " ", element("small", {}, game)));
  });
  findAll(".mine-shipped")[0].append(...starts);
}

/** @param {CurrentScreen} current */
export function showSettings(current) {
  const { id, title, panels, paper, portrait, blocks } = current.screen;
  if (field("title").value !== title) field("title").value = title;
  const { papers } = printData();
  const chosen = paperNamed(paper) ?? papers[0];
  const numbers = Array.from({ length: Math.max(PANELS_OFFERED, panels) }, (_, n) => `${n + 1}`);
  showOptions(
    "panels",
    numbers.map((n) => [n, n]),
    `${panels}`,
  );
  showOptions(
    "paper",
    [...new Set([...papers, chosen])].map((each) => [each.name, each.title]),
    chosen.name,
  );
  showOptions(
    "orientation",
    ["landscape", "portrait"].map((way) => [way, say(`mine.${way}`)]),
    portrait ? "portrait" : "landscape",
  );
  byId("mine-start").hidden = blocks.length > 0;
  byId("mine-save").toggleAttribute("disabled", !blocks.length);

  const hadFocus = byId("mine-screens").contains(document.activeElement);
  const items = savedScreens.all().map((screen) => {
    const count = screen.blocks.filter((name) => !splitBlockName(name).startsPanel).length;
    const attributes = {
      class: "quiet choice",
      "aria-current": screen.id === id,
      onclick: () => current.change(screen),
    };
    const about = element("small", {}, say("mine.count", { count }));
    return element(
      "li",
      {},
      element("button", attributes, screen.title || say("print.screen"), " ", about),
    );
  });
  byId("mine-screens").replaceChildren(...items);
  if (hadFocus) findAll("[aria-current]", byId("mine-screens"))[0]?.focus();
}

/**
 * @param {string} name
 * @param {string[][]} options Each is a value and its text.
 * @param {string} chosen
 */
function showOptions(name, options, chosen) {
  const select = field(name);
  if (select.children.length !== options.length || select.value !== chosen)
    select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  select.value = chosen;
}
