// Paper in the browser: a part of the page that has the PDFs' styles, and none of the site's.

import { BUILT } from "../../core/built.js";
import { element, loadScript, siteAddress } from "../../core/dom.js";
import { say } from "../../core/strings.js";

/** @typedef {{name: string, title: string, width: number, height: number}} Paper In mm, upright. */
/**
 * A rule set on paper, as web/data/paper.py hands it over. Numbers are places in `sheets`.
 * @typedef {object} PrintLook
 * @property {string} folder
 * @property {string} title
 * @property {string} credit HTML
 * @property {string} markOnce
 * @property {number} fonts
 * @property {Record<string, number[]>} styles By kind: screen, sheet, cards or results.
 */
/** @typedef {{papers: Paper[], looks: PrintLook[], sheets: string[]}} PrintData */

/** @returns {PrintData} Once `loadPrintStyles` has succeeded. The project's papers come first. */
export function printData() {
  return Reflect.get(BUILT, "print");
}

/** False if they could not be loaded. */
export function loadPrintStyles() {
  return loadScript("wardenpress/print-styles.js");
}

/**
 * That of the rule set which holds a page or a table.
 * @param {string} path
 */
export function lookOf(path) {
  const [root, ...others] = printData().looks;
  const holders = others.filter(({ folder }) => `${path}/`.startsWith(`${folder}/`));
  return holders.sort((a, b) => b.folder.length - a.folder.length)[0] ?? root;
}

/**
 * The credits of the rule sets that hold some pages or tables, with their links.
 * @param {string[]} paths
 */
export function creditsOf(paths) {
  const credits = new Set((paths.length ? paths : [""]).map((path) => lookOf(path).credit));
  const footer = element("footer", { class: "credit" });
  footer.innerHTML = [...credits].join(" ");
  return footer;
}

/**
 * A paper by its name, or a size such as `200x250mm`.
 * @param {string} text
 * @returns {Paper | undefined}
 */
export function paperNamed(text) {
  const name = text.toLowerCase();
  const known = printData().papers.find((each) => each.name === name);
  const [, across, down, unit] = /^([\d.]+)x([\d.]+)(mm|cm|in)$/.exec(name) ?? [];
  const sides = [across, down].map((side) => Number(side) * ({ cm: 10, in: 25.4 }[unit] ?? 1));
  const [width, height] = sides.sort((a, b) => a - b);
  return (
    known ?? (width >= 50 && height <= 1200 ? { name, title: name, width, height } : undefined)
  );
}

export class PaperView {
  /**
   * @param {HTMLElement} host
   * @param {string} kind
   * @param {string} ownStyles They follow the PDF's.
   */
  constructor(host, kind, ownStyles) {
    this.kind = kind;
    this.ownStyles = ownStyles;
    /** What to choose in the print dialog, since not every browser lets a page set its paper. */
    this.advice = "";
    /** @type {PrintLook | undefined} */
    this.look = undefined;
    // The print styles name `html` and `body`, so the shadow tree has one of each.
    this.body = element("body", { class: kind });
    this.styles = element("style");
    const { lang, dir } = document.documentElement;
    this.root = host.attachShadow({ mode: "open" });
    this.root.append(this.styles, element("html", { lang, dir }, this.body));
    // Fonts and pages can only be declared for the whole document.
    this.fonts = document.head.appendChild(element("style"));
    this.page = document.head.appendChild(element("style"));
  }

  /**
   * @param {PrintLook} look
   * @param {string} kind
   */
  setLook(look, kind = this.kind) {
    if (look === this.look && kind === this.kind) return;
    [this.look, this.kind] = [look, kind];
    this.body.className = kind;
    const { sheets } = printData();
    const css = withAddresses(look.styles[this.kind].map((n) => sheets[n]).join("\n"), "");
    const addedFonts = css.match(/@font-face\s*\{[^}]*\}/g) ?? [];
    this.fonts.textContent =
      withAddresses(sheets[look.fonts], "wardenpress/") + addedFonts.join("");
    const reset = "html { all: initial; display: block; color-scheme: light }";
    this.styles.textContent = [reset, css.replaceAll(":root", "html"), this.ownStyles].join("\n");
  }

  /**
   * The size of the printed page, in mm. It has no margin, so the browser adds no header to it.
   * @param {Paper} paper
   * @param {number} width
   * @param {number} height
   */
  setPage({ title }, width, height) {
    this.advice = say(width > height ? "dialog.landscape" : "dialog.portrait", { paper: title });
    this.page.textContent = `@page { size: ${width}mm ${height}mm; margin: 0 }`;
  }
}

/**
 * @param {string} css
 * @param {string} folder The one in the site that its addresses start from.
 */
function withAddresses(css, folder) {
  return css.replace(
    /url\(\s*(["']?)(?!["']|data:)(.*?)\1\s*\)/g,
    (_all, _quote, address) => `url("${new URL(address, siteAddress(folder))}")`,
  );
}
