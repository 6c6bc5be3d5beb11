// What made a result, so that it can be made again, whole or field by field.

import { rollsIn } from "./result.js";

/** @import { RollResult } from "./result.js" */

/** @typedef {{column?: string, variant?: string, modifier?: number, steps?: number}} Picks */
/**
 * How the tables were being read. `picks` are by table id.
 * @typedef {{choices: Record<string, string>, picks: Record<string, Picks>}} Settings
 */
/**
 * All that made one field of a generator. Handed to the roller, it gives the same field again.
 * @typedef {object} Making
 * @property {(number | null)[]} totals Before modifiers. Null where nothing was left to draw.
 * @property {[pile: string, rowOrCard: number][]} [draws]
 * @property {boolean[]} [streaks] For each roll on a table with a streak, whether it made one.
 * @property {Settings} [settings] Left out if they are those of its result.
 * @property {boolean} [copied] It was rolled for an earlier result, so it counts for no streak.
 */
/** @typedef {(Making | undefined)[]} KeptFields A field that has none is rolled. */

/**
 * @param {RollResult} result
 * @returns {Settings}
 */
export function settingsOf(result) {
  return { choices: result.request.choices ?? {}, picks: result.picks ?? picksShownBy(result) };
}

/**
 * Results that were stored without their picks show them in their rolls, where those agree.
 * @param {RollResult} result
 */
function picksShownBy(result) {
  const requests = rollsIn(result).map(({ request }) => request);
  /** @type {Settings["picks"]} */
  const picks = {};
  for (const id of new Set(requests.map(({ table }) => table ?? ""))) {
    const own = requests.filter(({ table }) => table === id);
    for (const key of /** @type {const} */ (["column", "variant", "modifier"])) {
      const [value, ...others] = new Set(own.map((request) => request[key]));
      if (value !== undefined && !others.length) picks[id] = { ...picks[id], [key]: value };
    }
  }
  return picks;
}

/**
 * @param {RollResult | undefined} result
 * @param {(field: number) => boolean} isKept
 * @param {boolean} areCopies Whether they go into a new result, and this one stands as well.
 * @returns {KeptFields}
 */
export function keptFields(result, isKept, areCopies) {
  if (!result?.fields) return [];
  const usual = settingsOf(result);
  return result.fields.map(({ totals, draws, streaks, settings = usual, copied }, index) =>
    isKept(index) ? { totals, draws, streaks, settings, copied: copied || areCopies } : undefined,
  );
}

/** Notes what a roll throws and draws, and hands back what a kept field threw and drew. */
export class Tally {
  /** @param {KeptFields} [fields] */
  constructor(fields = []) {
    /** @type {Required<Pick<Making, "totals" | "draws" | "streaks">>} */
    this.made = { totals: [], draws: [], streaks: [] };
    /** @type {Making | undefined} What is left of the kept field that is being made. */
    this.kept = undefined;
    /** Later fields hold rows too, so these are known before any field is rolled. */
    this.held = fields.flatMap((field) => field?.draws ?? []);
  }

  /** @param {Making} [field] */
  keep(field) {
    this.kept = field && structuredClone(field);
  }

  /** Returns a function that gives all that has been noted since this call. */
  start() {
    const { totals, draws, streaks } = this.made;
    const starts = [totals.length, draws.length, streaks.length];
    return () => ({
      totals: totals.slice(starts[0]),
      ...(draws.length > starts[1] && { draws: draws.slice(starts[1]) }),
      ...(streaks.length > starts[2] && { streaks: streaks.slice(starts[2]) }),
    });
  }

  /**
   * The rows or cards that the next draw cannot give. A kept field may have its own again.
   * @param {string} pile
   * @param {Set<number>} drawn
   */
  outOf(pile, drawn) {
    if (!(this.held.length || this.kept)) return drawn;
    const inPile = (/** @type {[string, number][]} */ draws) =>
      draws.filter(([its]) => its === pile).map(([, number]) => number);
    const out = new Set([...drawn, ...inPile(this.held)]);
    // A field that was stored without its draws may have any.
    const own = this.kept && (this.kept.draws ? inPile(this.kept.draws) : drawn);
    for (const number of own ?? []) out.delete(number);
    return new Set([...out, ...inPile(this.made.draws)]);
  }
}
