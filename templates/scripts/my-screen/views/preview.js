// The screen on paper: what is shown here, scaled to the window, is what is printed.

import { byId } from "../../common/elements.js";
import { element, findAll } from "../../core/dom.js";
import { rollsIn } from "../../core/roll/result.js";
import { say } from "../../core/strings.js";
import { rowElements } from "../../site/rollers/rows.js";
import { ScreenFitter } from "../layout/fitting.js";
import { Measures } from "../layout/measure.js";
import { lookOf, paperNamed, PaperView, printData } from "../layout/paper.js";
import { PINNABLE } from "../pinnable.js";

/** @import { RollResult } from "../../core/roll/result.js" */
/** @import { Block } from "../blocks.js" */
/** @import { MyScreen } from "../../backup/things/screens.js" */

const MOST_BLOCKS = 200;
const PIXELS_IN_MM = 96 / 25.4;

export class Preview {
  /** @param {(panels: number) => void} choosePanels */
  constructor(choosePanels) {
    this.choosePanels = choosePanels;
    this.host = byId("mine-paper");
    this.view = new PaperView(this.host, "screen", PINNABLE.styles);
    this.bench = element("div", { class: "bench" });
    this.pages = element("div", { class: "pages" });
    this.view.body.append(this.bench, this.pages);
    this.measures = new Measures(this.bench);
    this.width = 1;
    /** How many panels the blocks took. */
    this.panels = 1;
    new ResizeObserver(() => requestAnimationFrame(() => this.scale())).observe(this.host);
  }

  /**
   * @param {MyScreen} screen
   * @param {Block[]} blocks
   * @param {string[]} lacking The choices of inserts whose tables do not have them.
   */
  async show(screen, blocks, lacking) {
    const paper = paperNamed(screen.paper) ?? printData().papers[0];
    const look = lookOf(blocks.find(({ place }) => place)?.place?.name ?? "");
    if (look !== this.view.look) this.measures = new Measures(this.bench);
    this.view.setLook(look);
    const [width, height] = screen.portrait
      ? [paper.width, paper.height]
      : [paper.height, paper.width];
    const isSmall = paper.width < 160;
    const sizes = `--width: ${width}mm; --height: ${height}mm; --margin: ${isSmall ? 7 : 10}mm`;
    this.bench.style.cssText = sizes;
    const fitter = new ScreenFitter(this.measures, blocks.slice(0, MOST_BLOCKS), {
      ...screen,
      isSmall,
    });
    const { pages, overfull, inserts } = await fitter.fit();

    // The bench becomes the preview, since moving the pages would have them laid out again.
    const leaves = pages.map(({ leaf }) => leaf);
    for (const trial of findAll(":scope > *", this.bench))
      if (!leaves.some((leaf) => leaf === trial)) trial.remove();
    for (const leaf of leaves) leaf.className = "leaf";
    [this.pages, this.bench] = [this.bench, this.pages];
    [this.pages.className, this.bench.className] = ["pages", "bench"];
    this.bench.replaceChildren();
    this.measures.bench = this.bench;
    const count = pages.length - inserts;
    this.view.setPage(paper, width, height);
    [this.width, this.panels] = [width, count || 1];
    this.scale();

    const size = Math.min(...pages.map((page) => page.size || Infinity));
    const more = element(
      "button",
      { onclick: () => this.choosePanels(count) },
      say("mine.more_panels", { count }),
    );
    const warnings = [
      count > screen.panels && [say("mine.no_room", { count, size: PINNABLE.smallestType }), more],
      ...lacking.map((choice) => [say("mine.no_choice", { choice })]),
      ...overfull.map(({ title }) => [say("mine.too_long", { name: title })]),
      blocks.length > MOST_BLOCKS && [say("mine.too_many", { count: MOST_BLOCKS })],
      !paperNamed(screen.paper) && [
        say("mine.unknown_paper", { name: screen.paper, paper: paper.title }),
      ],
    ].flatMap((words) => (words ? element("p", { class: "mine-warning" }, ...words) : []));
    const fits =
      size < Infinity ? say("mine.fits", { paper: paper.title, size: size.toFixed(1) }) : "";
    const advice = fits && this.view.advice;
    const summary = warnings.length ? advice : `${fits} ${advice}`.trim();
    byId("mine-fit").replaceChildren(...warnings, element("p", {}, summary));
  }

  scale() {
    const scale = Math.min(this.host.clientWidth / (this.width * PIXELS_IN_MM), 1.25);
    const pages = findAll(".leaf > .page", this.pages);
    const sizes = pages.map((page) => [page.offsetWidth * scale, page.offsetHeight * scale]);
    pages.forEach((page, n) => {
      page.style.scale = `${scale}`;
      page.parentElement?.setAttribute(
        "style",
        `width: ${sizes[n][0]}px; height: ${sizes[n][1]}px`,
      );
    });
  }

  /** @param {RollResult | undefined} result */
  light(result) {
    for (const lit of findAll(".lit", this.pages)) lit.classList.remove("lit");
    for (const { request, row } of result ? rollsIn(result) : []) {
      if (typeof row !== "number") continue;
      for (const part of rowElements(request.table ?? "", row, this.pages))
        part.classList.add("lit");
    }
  }
}
