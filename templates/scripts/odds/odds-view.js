// Each row's exact chance, as a figure and a bar, and a chart for dice that make a curve.

import { element, findAll } from "../core/dom.js";
import { oddsOf, sumOfWays } from "../core/odds.js";
import { say } from "../core/strings.js";
import { spreadOf, THROW_AGAIN, usualModifier } from "../core/table.js";
import { rowElements } from "../site/rollers/rows.js";

/** @import { Dice } from "../core/dice.js" */
/** @import { RollRequest } from "../core/roll/result.js" */
/** @import { TableData } from "../core/table.js" */

const MOST_BARS = 60;
const SEEN_SHARE = 0.995;

export class OddsView {
  /**
   * @param {HTMLElement} place The table's roller.
   * @param {TableData} table
   */
  constructor(place, table) {
    this.place = place;
    this.table = table;
    this.isShown = false;
    this.showing = "";
    /** @type {Element[]} */
    this.added = [];
  }

  /**
   * @param {RollRequest} request
   * @param {Set<number>} drawn These rows or cards cannot come up, so the rest are likelier.
   */
  show({ variant, modifier = usualModifier(this.table) }, drawn) {
    const showing = this.isShown ? `${variant} ${modifier} ${[...drawn]}` : "";
    if (showing === this.showing) return;
    this.showing = showing;
    for (const each of this.added.splice(0)) each.remove();
    if (!this.isShown) return;
    const shares = this.table.flower?.shares.map(BigInt);
    if (shares) return this.showRows(shares, sumOfWays(shares));
    const { dice, spans } = spreadOf(this.table, variant);
    const odds = oddsOf(dice);
    const ways = this.table.rows.map(() => 0n);
    const cards = dice.cards ? [...drawn] : [];
    let whole = odds.ways - BigInt(cards.length);
    for (const [low, high, row] of spans) {
      const gone = cards.filter((card) => low <= card && card <= high).length;
      const more = odds.between(low - modifier, high - modifier) - BigInt(gone);
      if (row === THROW_AGAIN || (!dice.cards && drawn.has(row))) whole -= more;
      else ways[row] += more;
    }
    this.showRows(ways, whole);
    const missing = ways.reduce((left, each) => left - each, whole);
    if (missing)
      this.add(
        this.place,
        element("p", {}, say("roller.no_result", { chance: chanceText(missing, whole).join(" ") })),
      );
    this.add(this.place, oddsChart(dice, modifier));
  }

  /**
   * @param {bigint[]} ways
   * @param {bigint} whole
   */
  showRows(ways, whole) {
    const most = ways.reduce((a, b) => (a > b ? a : b), 0n);
    const block = this.place.parentElement ?? this.place;
    const isFigure = block.matches("figure");
    const heading = this.table.flower ? say("flower.long_run") : say("roller.chance");
    if (isFigure)
      this.add(
        findAll("thead tr", block)[0],
        element("th", { scope: "col", class: "chances" }, heading),
      );
    const parts = isFigure ? findAll("[data-row]", block) : rowElements(this.table.id);
    // In an author's own layout there is no room for a column: it goes in a row's first cell.
    const done = new Set();
    for (const part of parts.filter((each) => isFigure || each.dataset.table)) {
      const row = Number(part.dataset.row);
      if (done.has(row)) continue;
      done.add(row);
      const [percent, fraction] = chanceText(ways[row], whole);
      // A flower's fractions are too long to read.
      const exact = this.table.flower ? "" : fraction;
      const cards = say("roller.of_cards", { count: `${ways[row]}`, cards: `${whole}` });
      const style = `--share:${share(ways[row], most)}`;
      const chance = element(
        "span",
        { class: "chance", style },
        `${percent} `,
        element("small", {}, this.table.spreads[0].dice.cards ? cards : exact),
      );
      this.add(part, isFigure ? element("td", { class: "chances" }, chance) : chance);
    }
  }

  /**
   * @param {Element} parent
   * @param {Element} [child]
   */
  add(parent, child) {
    if (child) this.added.push(parent.appendChild(child));
  }
}

/**
 * @param {bigint} part
 * @param {bigint} whole
 */
function share(part, whole) {
  return whole ? Number((part * 1_000_000n) / whole) / 1_000_000 : 0;
}

/**
 * A percentage, and the fraction in its lowest terms.
 * @param {bigint} ways
 * @param {bigint} whole
 */
function chanceText(ways, whole) {
  if (!ways) return ["0%", ""];
  let [divisor, rest] = [whole, ways];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  const percent = Number((share(ways, whole) * 100).toFixed(1));
  const rounded = !percent ? "<0.1" : percent === 100 && ways < whole ? ">99.9" : percent;
  return [`${rounded}%`, `${ways / divisor}/${whole / divisor}`];
}

/**
 * Nothing if every total is as likely as any other.
 * @param {Dice} dice
 * @param {number} modifier
 */
function oddsChart(dice, modifier) {
  const odds = oddsOf(dice);
  const { below } = odds;
  // Exploding dice have a long tail, too thin to see.
  const hasTail = dice.terms.some(([, , , , , explodes]) => explodes);
  const totals = odds.totals.filter(
    (_, at) => !hasTail || share(below[at], odds.ways) < SEEN_SHARE,
  );
  if (totals.every((_, index) => below[index + 1] - below[index] === below[1])) return undefined;
  const step = Math.ceil(totals.length / MOST_BARS);
  const bars = totals
    .filter((_, index) => index % step === 0)
    .map((total) => ({ total, ways: odds.between(total, total) }));
  const peak = bars.reduce((a, b) => (b.ways > a.ways ? b : a));
  const [low, high] = [totals[0] + modifier, totals[totals.length - 1] + modifier];
  const chart = element("div", { class: "chart", role: "img" });
  chart.ariaLabel = say("roller.chart", { dice: dice.text, low, high });
  const rects = bars.map(({ ways }, index) => {
    const height = Math.max(share(ways, peak.ways), 0.02);
    return `<rect x="${index + 0.08}" y="${1 - height}" width="0.84" height="${height}"/>`;
  });
  chart.innerHTML = `<svg viewBox="0 0 ${bars.length} 1" preserveAspectRatio="none">${rects.join("")}</svg>`;
  const labels = bars.length > 16 ? [low, high] : bars.map(({ total }) => total + modifier);
  chart.append(
    element(
      "p",
      { class: bars.length > 16 && "ends" },
      ...labels.map((each) => element("span", {}, `${each}`)),
    ),
  );
  return chart;
}
