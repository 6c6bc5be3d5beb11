// Which entries of a collection are shown, and in what order. The page's address holds this.

/** @import { TableData } from "../core/table.js" */

/**
 * A field, as web/data/entries.py hands it over. It has a number for each entry, or a set of
 * options for each, or neither, and is then searched as text.
 * @typedef {{label: string, numbers?: (number | null)[], options?: string[], sets?: number[][]}} Facet
 */

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @param {string} text */
function forFinding(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** As in `?bestiary=claws&bestiary.Terrain=Swamp&bestiary.HP=3..6&bestiary-sort=-HP`. */
export class CollectionQuery {
  /**
   * @param {TableData} table
   * @param {(row: number, column?: number) => string} textOf A field, or else all of an entry.
   */
  constructor(table, textOf) {
    this.table = table;
    this.textOf = textOf;
    this.facets = table.facets ?? [];
    this.address = new URLSearchParams(location.search);
    /** @type {Map<string, number[]>} */
    this.orders = new Map();
    /** @type {Map<number | undefined, string[]>} */
    this.texts = new Map();
  }

  /** @param {string} part Empty for the words to find, or `-sort`, or a dot and a label. */
  values(part) {
    return this.address.getAll(this.table.id + part).filter(Boolean);
  }

  /**
   * Other collections on the page keep their parts of the address.
   * @param {Record<string, string[]>} parts
   */
  write(parts) {
    this.address = new URLSearchParams(location.search);
    for (const [part, values] of Object.entries(parts)) {
      this.address.delete(this.table.id + part);
      for (const each of values.filter(Boolean)) this.address.append(this.table.id + part, each);
    }
    history.replaceState(
      history.state,
      "",
      Object.assign(new URL(location.href), { search: `${this.address}` }),
    );
  }

  /** The parts that hide entries. */
  get filters() {
    return ["", ...this.facets.map(({ label }) => `.${label}`)];
  }

  /** @param {Facet} facet */
  range({ label }) {
    const [least = "", most = least] = (this.values(`.${label}`)[0] ?? "").split("..");
    return [least, most].map((end) => (Number.isFinite(parseFloat(end)) ? end : ""));
  }

  /** The rows to show. */
  rows() {
    const tests = [this.hasWords(this.values("")), ...this.facets.map(this.meets, this)];
    const active = tests.filter((test) => !!test);
    return this.order(this.values("-sort")[0] ?? "").filter((row) => active.every((t) => t(row)));
  }

  /**
   * @param {Facet} facet
   * @param {number} index
   * @returns {((row: number) => boolean) | undefined}
   */
  meets(facet, index) {
    const { label, numbers, options, sets } = facet;
    const wanted = this.values(`.${label}`);
    if (!wanted.length) return undefined;
    if (numbers) {
      const [least, most] = this.range(facet);
      const [low, high] = [parseFloat(least || "-Infinity"), parseFloat(most || "Infinity")];
      return (row) => low <= (numbers[row] ?? NaN) && (numbers[row] ?? NaN) <= high;
    }
    if (!(options && sets)) return this.hasWords(wanted, index + 1);
    // An old address may name an option that has gone, and then no box shows it.
    const ticked = options.map((each) => wanted.includes(each));
    return ticked.includes(true) ? (row) => sets[row].some((at) => ticked[at]) : undefined;
  }

  /**
   * @param {string[]} typed
   * @param {number} [column]
   */
  hasWords(typed, column) {
    const words = forFinding(typed.join(" ")).split(/\s+/).filter(Boolean);
    if (!words.length) return undefined;
    const texts = this.textsOf(column);
    return (/** @type {number} */ row) => words.every((word) => texts[row].includes(word));
  }

  /** @param {number} [column] */
  textsOf(column) {
    const texts =
      this.texts.get(column) ?? this.table.rows.map((_, n) => forFinding(this.textOf(n, column)));
    this.texts.set(column, texts);
    return texts;
  }

  /**
   * Entries that lack the field come last, in either direction.
   * @param {string} key A column's name, after a minus sign for the reverse order.
   */
  order(key) {
    const known = this.orders.get(key);
    if (known) return known;
    const way = key.startsWith("-") ? -1 : 1;
    const column = this.table.columns.indexOf(key.replace(/^-/, ""));
    const rows = [...this.table.rows.keys()];
    const values =
      this.facets[column - 1]?.numbers ??
      rows.map((row) => (column < 0 ? row : this.textOf(row, column) || null));
    rows.sort((first, second) => {
      const [a, b] = [values[first], values[second]];
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return way * (typeof a === "number" ? a - Number(b) : collator.compare(a, `${b}`));
    });
    this.orders.set(key, rows);
    return rows;
  }
}
