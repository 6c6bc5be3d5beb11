// The frame of a page that prints from the browser: settings, a preview and the Print button.

import { Refusal } from "../core/dice.js";
import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { loadPrintStyles, paperNamed, printData } from "../my-screen/layout/paper.js";
import { Settings } from "./settings.js";

/** @import { Paper, PaperView } from "../my-screen/layout/paper.js" */

/** @param {string} name */
export function printPart(name) {
  return findAll(`#print-${name}`)[0];
}

/** What Python put in the page. */
export function pageData() {
  return JSON.parse(printPart("data").textContent ?? "");
}

/**
 * HTML that the build wrote, as elements.
 * @param {string} html
 */
export function parsed(html) {
  const holder = element("div");
  holder.innerHTML = html;
  return holder;
}

/**
 * @param {Settings} settings
 * @returns {Paper}
 */
export function chosenPaper(settings) {
  const own = paperNamed(settings.address.get("paper") ?? "");
  const papers = [...new Set([...printData().papers, own ?? []].flat())];
  const options = papers.map(({ name, title }) => [name, title]);
  const name = settings.pick("paper", say("printing.paper"), options);
  return papers.find((each) => each.name === name) ?? papers[0];
}

export class PrintPage {
  /**
   * @param {PaperView} view
   * @param {(settings: Settings) => Promise<ParentNode> | ParentNode} draw Gives the view's pages.
   */
  constructor(view, draw) {
    this.view = view;
    this.draw = draw;
    this.settings = new Settings(printPart("settings"), () => this.redraw());
    /** Drawings take turns, since each may wait for tables and fonts. */
    this.drawn = Promise.resolve();
    addEventListener("hashchange", () => this.redraw());
    findAll("#print")[0].onclick = () => this.drawn.then(() => print());
    new ResizeObserver(() => requestAnimationFrame(scalePreview)).observe(printPart("preview"));
    this.redraw();
  }

  /**
   * A button that changes one setting.
   * @param {string} text
   * @param {string} name
   * @param {() => string | null} value
   */
  addButton(text, name, value) {
    const onclick = () => {
      this.settings.write(name, value());
      this.redraw();
    };
    printPart("buttons").append(element("button", { onclick }, text));
  }

  redraw() {
    printPart("preview").ariaBusy = "true";
    const drawn = (this.drawn = this.drawn
      .then(() => this.drawNow())
      .catch(reportError)
      .then(() => {
        if (drawn === this.drawn) printPart("preview").ariaBusy = "false";
      }));
  }

  async drawNow() {
    const { settings } = this;
    let summary = "";
    printPart("preview").hidden = false;
    try {
      if (!(await loadPrintStyles())) throw new Refusal(say("printing.no_styles"));
      let pages;
      // Fonts load only once some text needs them, and then the pages must be measured again.
      for (let fonts = -1; fonts !== loadedFonts(); await document.fonts.ready) {
        [fonts, settings.faults] = [loadedFonts(), []];
        pages = await this.draw(settings);
        scalePreview();
      }
      const count = pages?.children.length;
      summary = say(count === 1 ? "printing.pages_one" : "printing.pages", { count });
      summary += ` ${this.view.advice}`;
      if (pages?.querySelector("[data-shrunk]")) settings.faults.push(say("printing.shrunk"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      settings.faults.push(error.message);
    }
    printPart("preview").hidden = !summary;
    findAll("#print")[0].toggleAttribute("disabled", !summary);
    const faults = settings.faults.map((fault) => element("strong", {}, fault));
    printPart("status").replaceChildren(...faults, summary);
  }
}

function loadedFonts() {
  return [...document.fonts].filter(({ status }) => status === "loaded").length;
}

function scalePreview() {
  const [preview, paper] = [printPart("preview"), printPart("paper")];
  const scale = Math.min(1, preview.clientWidth / (paper.offsetWidth || 1));
  preview.style.cssText = `--scale: ${scale}; --height: ${paper.offsetHeight * scale}px`;
}
