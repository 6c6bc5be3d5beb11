// Shares a screen's blocks among its panels, in the largest type that fits. Sizes are planned from
// measurements, and then each page is laid out and checked, so that nothing is ever clipped.

import { say } from "../../core/strings.js";
import { FREEDOMS, largestSize, Packer } from "./packing.js";
import { PanelPage } from "./page.js";
import { creditsOf, lookOf } from "./paper.js";
import { halvesOf, piecesOf, referenceWriter } from "./pieces.js";
import { PINNABLE } from "../pinnable.js";
import { splitBlockName } from "../saved.js";

/** @import { Block } from "../blocks.js" */
/** @import { Measure, Measures } from "./measure.js" */
/** @import { Piece } from "./pieces.js" */
/**
 * @typedef {{title: string, players: boolean, insert?: boolean, pieces: Piece[],
 *   measures: Measure[]}} Group
 */

const SMALLEST = PINNABLE.smallestType;
const [COMFORTABLE, LARGEST, LARGEST_FOR_PLAYERS] = [9, 15, 32];
/** How far the type may differ between panels, and how much of it a tidier panel is worth. */
const LEEWAY = 1.08;
/** Of a panel's height, what sharing out plans to fill. References to other panels come later. */
const PLANNED_SHARES = [0.99, 0.95, 0.88, 0.75];
const TIGHTEST = FREEDOMS[FREEDOMS.length - 1];

export class ScreenFitter {
  /**
   * @param {Measures} measures
   * @param {Block[]} blocks
   * @param {{title: string, panels: number, isSmall: boolean}} screen
   */
  constructor(measures, blocks, screen) {
    this.measures = measures;
    this.groups = grouped(blocks, screen.panels);
    this.screen = { ...screen, panels: this.groups[0].insert ? 0 : screen.panels };
    const paths = blocks.flatMap(({ place }) => place?.name ?? []);
    const looks = paths.map(lookOf);
    this.credits = creditsOf(paths);
    this.game = new Set(looks).size === 1 ? looks[0].title : lookOf("").title;
  }

  /** There are more pages than the screen has panels if its blocks need them. */
  async fit() {
    /** @type {{pages: PanelPage[], overfull: Block[], inserts: number}} */
    let fitted = { pages: [], overfull: [], inserts: 0 };
    // The headings' font must have come before any room is measured.
    this.page(this.groups[0], 1);
    await document.fonts.ready;
    const rooms = this.groups.map((group) => this.page(group, 1));
    for (const share of PLANNED_SHARES) {
      const planned = rooms.map(({ width, height }) => ({ width, height: height * share }));
      fitted = this.layOut(await this.shareOut(planned));
      if (!fitted.overfull.length) break;
    }
    for (const page of fitted.pages) if (page.size) page.level();
    return fitted;
  }

  /**
   * A group for each panel. A piece is cut only if no panel can hold it, or to save small type.
   * @param {{width: number, height: number}[]} rooms One for each group.
   */
  async shareOut(rooms) {
    const panels = this.screen.panels + this.groups.filter(({ insert }) => insert).length;
    const packer = (
      /** @type {Group} */ group,
      /** @type {number} */ n,
      /** @type {number} */ size,
    ) => new Packer(group.measures, rooms[n].width / size, rooms[n].height / size, TIGHTEST);
    /** Halves each piece that is over a share of the room, until none is. */
    const cut = async (/** @type {number} */ share) => {
      const groups = this.groups.map((group) => ({ ...group }));
      for (const [n, group] of groups.entries()) {
        for (let before = -1; group.pieces.length > before;) {
          before = group.pieces.length;
          group.measures = await this.measures.of(group.pieces, rooms[n].width / SMALLEST);
          const trial = packer(group, n, SMALLEST);
          trial.height *= share;
          group.pieces = group.pieces.flatMap((piece, at) =>
            trial.fitsAlone(at) ? piece : halvesOf(piece),
          );
        }
      }
      const needed = (/** @type {number} */ size) =>
        groups.reduce((sum, group, n) => {
          const trial = packer(group, n, isOnePage(group) ? SMALLEST : size);
          const isWhole = size === SMALLEST || group.pieces.every((_, at) => trial.fitsAlone(at));
          return sum + (isWhole ? trial.panelEnds().length || 1 : Infinity);
        }, 0);
      const count = Math.max(panels, needed(SMALLEST));
      // Past the largest type, this only spreads the blocks evenly.
      const size = largestSize(SMALLEST, LARGEST_FOR_PLAYERS, (each) => needed(each) <= count);
      return { groups, count, size };
    };
    let best = await cut(1);
    for (const share of [0.4, 0.15]) {
      if (best.count === 1 || (best.count === panels && best.size >= COMFORTABLE)) break;
      const other = await cut(share);
      if (
        other.count < best.count ||
        (other.count === best.count && other.size > best.size * LEEWAY)
      )
        best = other;
    }
    return best.groups.flatMap((group, n) => {
      const ends = packer(group, n, isOnePage(group) ? SMALLEST : best.size).panelEnds();
      return (ends.length ? ends : [0]).map((end, at) => ({
        ...group,
        pieces: group.pieces.slice(ends[at - 1] ?? 0, end),
        measures: group.measures.slice(ends[at - 1] ?? 0, end),
      }));
    });
  }

  /** @param {Group[]} groups */
  layOut(groups) {
    const own = groups.filter(({ insert }) => !insert);
    while (own.length < this.screen.panels) own.push(emptyGroup());
    const panels = [...own, ...groups.filter(({ insert }) => insert)];
    const pages = panels.map((panel, n) =>
      this.page(panel, own.length > 1 && !isOnePage(panel) ? n + 1 : 0),
    );
    const held = panels.map(({ pieces }) => pieces);
    const writeReferences = referenceWriter(held, panels.map(whereIs));
    const sizes = panels.map((panel, n) =>
      panel.players ? LARGEST : bestPacking(panel, pages[n], LARGEST).size,
    );
    const largest = (/** @type {Group} */ { insert }) =>
      Math.min(LARGEST, Math.min(...sizes.filter((_, n) => panels[n].insert === insert)) * LEEWAY);
    const overfull = panels.flatMap((panel, n) => {
      const page = pages[n];
      if (!panel.pieces.length) return page.rule() ?? [];
      for (let most = panel.players ? LARGEST_FOR_PLAYERS : largest(panel); ;) {
        const { size, bands } = bestPacking(panel, page, most);
        const share = page.fill(bands, panel.pieces, size, (html) => writeReferences(html, n));
        if (share <= 1) return [];
        if (size <= SMALLEST) return panel.pieces[0].block;
        most = Math.max(SMALLEST, size / Math.max(share ** 0.5, 1.012));
      }
    });
    return { pages, overfull, inserts: panels.length - own.length };
  }

  /**
   * @param {Group} group
   * @param {number} number
   */
  page({ title, players, insert }, number) {
    const { screen, credits } = this;
    const heading = title || screen.title || say("print.screen");
    const names = new Set([this.game, this.game.includes(screen.title) ? "" : screen.title]);
    if (insert) names.add(say("print.insert"));
    const game = [...names].filter((name) => name && name !== heading).join(" · ");
    const look = `${players ? "players" : ""} ${screen.isSmall ? "small" : ""}`.trim();
    return new PanelPage(this.measures.bench, { number, title: heading, game, look, credits });
  }
}

/**
 * The tidiest packing whose type is nearly as large as any.
 * @param {Group} panel
 * @param {PanelPage} page
 * @param {number} most
 */
function bestPacking({ measures }, { width, height }, most) {
  const pack = (/** @type {number} */ size, freedom = TIGHTEST) =>
    new Packer(measures, width / size, height / size, freedom).pack();
  const best = largestSize(SMALLEST, most, pack);
  const enough = Math.max(SMALLEST, best / LEEWAY, Math.min(best / 1.02, COMFORTABLE));
  const tidiest = FREEDOMS.find((freedom) => pack(enough, freedom)) ?? TIGHTEST;
  const size =
    tidiest === TIGHTEST ? best : largestSize(enough, best, (each) => pack(each, tidiest));
  const pieces = measures.map((_, index) => ({ index, folds: 1 }));
  return { size, bands: pack(size, tidiest) ?? [[{ width: width / size, pieces }]] };
}

/**
 * Whether it is kept on one page if that is possible at all, and has no number.
 * @param {Group} group
 */
function isOnePage({ players, insert }) {
  return players || insert;
}

/**
 * What a reference to that page says.
 * @param {Group} group
 * @param {number} index
 */
function whereIs({ players, insert }, index) {
  if (insert) return say("print.on_insert");
  return players ? say("print.on_players_side") : say("print.on_panel", { number: index + 1 });
}

/** @returns {Group} */
function emptyGroup() {
  return { title: "", players: false, pieces: [], measures: [] };
}

/**
 * The pieces between one panel break and the next. With too few panels, the breaks are passed over.
 * @param {Block[]} blocks
 * @param {number} panels
 */
function grouped(blocks, panels) {
  /** @type {Group[]} */
  const groups = [];
  for (const block of blocks) {
    const { kind, rest, startsPanel } = splitBlockName(block.name);
    if (startsPanel) groups.push({ ...emptyGroup(), title: rest, players: kind === "players" });
    else if (!groups.length) groups.push(emptyGroup());
    if (kind === "inserts") groups[groups.length - 1].insert = true;
    groups[groups.length - 1].pieces.push(...piecesOf(block));
  }
  const own = groups.filter(({ insert }) => !insert);
  if (groups.length && own.length <= panels) return groups;
  const merged = { ...emptyGroup(), pieces: own.flatMap(({ pieces }) => pieces) };
  return [merged, ...groups.slice(own.length)];
}
