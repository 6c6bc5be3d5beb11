// The forecast's dice: each roll becomes a few outcomes with their chances, and no words.

/** @typedef {{chance: number, name: string, total: number, dice?: Dice}} Way */

/** @implements {Fate} */
class OddsFate {
  /**
   * @param {Rules} rules
   * @param {<T extends {chance: number}>(ways: T[]) => T} pick Decides which way is taken.
   */
  constructor(rules, pick) {
    this.rules = rules;
    this.pick = pick;
    /** @type {Map<Step, Map<string, Way[]>>} */
    this.known = new Map();
    /** @type {Map<Dice, {total: number, chance: number}[]>} */
    this.totals = new Map();
    /** What each of the counters that the forecast reports has gained. */
    this.gains = rules.forecast.expect.map(() => 0);
  }

  /** @param {Question} question */
  ask({ assumed }) {
    return assumed;
  }

  /** @type {NonNullable<Fate["gained"]>} */
  gained(name, amount) {
    const index = this.rules.forecast.expect.findIndex(([counter]) => counter === name);
    if (index >= 0) this.gains[index] += amount;
  }

  /** @param {Dice} dice */
  total(dice) {
    const way = (/** @type {number} */ total) => ({ total, chance: chanceOf(dice, total, total) });
    const ways = this.totals.get(dice) ?? oddsOf(dice).totals.map(way);
    this.totals.set(dice, ways);
    return this.pick(ways).total;
  }

  /** @type {Fate["roll"]} */
  roll(step, request, state) {
    const table = /** @type {TableData} */ (this.rules.table.get(step.detail.table));
    const foretold = state.foretold[table.id];
    const key = `${request.modifier} ${foretold} ${Object.values(request.choices ?? {})}`;
    const known = this.known.get(step) ?? new Map();
    if (!known.has(key))
      this.known.set(step, known.set(key, this.ways(step, table, request, foretold)));
    const way = this.pick(/** @type {Way[]} */ (known.get(key)));
    let { name } = way;
    if (table.streak) {
      const { result, times, becomes } = table.streak;
      const run = findName(name, [result]) ? 0 : (state.streaks[table.id] ?? 0) + 1;
      state.streaks[table.id] = Math.min(run, times - 1);
      if (run >= times) name = cellText(becomes);
    }
    return { name, total: way.total, rolled: () => (way.dice ? this.total(way.dice) : 0) };
  }

  /**
   * Rows that the procedure cannot tell apart are one way.
   * @param {Step} step
   * @param {TableData} table
   * @param {RollRequest} request
   * @param {number | undefined} foretold
   */
  ways(step, table, request, foretold) {
    const isKept =
      step.verb === "foretell" || this.rules.readings.some((each) => each.table === table.id);
    const telling = [...step.branches.map(({ name }) => name), table.streak?.result ?? ""];
    /** @type {Map<string, Way>} */
    const ways = new Map();
    for (const [total, chance] of this.falls(table, request, foretold)) {
      /** @type {RollResult} */
      const result = { request, parts: [] };
      const roller = new Roller(this.rules.table, new Chance(""));
      if (total !== null) roller.read(result, table, { total, faces: [] });
      const name = isKept || findName(result.name, telling) >= 0 ? (result.name ?? "") : "";
      const dice = name ? firstDice(result)?.request.dice : undefined;
      const key = `${name}\n${dice?.text}`;
      ways.set(key, {
        name,
        dice,
        total: total ?? 0,
        chance: chance + (ways.get(key)?.chance ?? 0),
      });
    }
    return [...ways.values()];
  }

  /**
   * A total that leads to each row, with that row's chance; null for no result.
   * @param {TableData} table
   * @param {RollRequest} request
   * @param {number | undefined} foretold
   * @returns {[total: number | null, chance: number][]}
   */
  falls(table, { variant, modifier = usualModifier(table) }, foretold) {
    if (foretold !== undefined || !table.spreads.length) return [[foretold ?? 0, 1]];
    const { dice, spans } = spreadOf(table, variant);
    /** @type {[number | null, number][]} */
    const falls = [];
    let [again, rest] = [0, 1];
    for (const [low, high, row] of spans) {
      const chance = chanceOf(dice, low - modifier, high - modifier);
      rest -= chance;
      if (row === THROW_AGAIN) again += chance;
      else if (chance) falls.push([oddsOf(dice).nth(low - modifier, 0n), chance]);
    }
    if (rest > 1e-12) falls.push([null, rest]);
    return falls.length
      ? falls.map(([total, chance]) => [total, chance / (1 - again)])
      : [[null, 1]];
  }
}

/**
 * @param {Dice} dice
 * @param {number} low
 * @param {number} high
 */
function chanceOf(dice, low, high) {
  const odds = oddsOf(dice);
  const scale = 10n ** 15n;
  return Number((odds.between(low, high) * scale) / odds.between(-Infinity, Infinity)) / 1e15;
}
