// Seeded, unbiased rolls. dice/seeded_random.py draws the very same numbers.

import { highestFace, totalOf } from "./dice.js";

/** @import { Dice, Term } from "./dice.js" */

/** @typedef {{total: number, faces: number[]}} Throw */
/** @typedef {Pick<SeededRandom, "throw" | "below">} DiceSource */

/** The sfc32 generator, started from four FNV-1a hashes of the seed's UTF-8 bytes. */
export class SeededRandom {
  /** @param {string} [seed] */
  constructor(seed) {
    const bytes =
      seed === undefined
        ? crypto.getRandomValues(new Uint8Array(16))
        : new TextEncoder().encode(seed);
    /** Four words. Save and restore them to go on with a sequence. */
    this.state = [0, 1, 2, 3].map((lane) =>
      [lane, ...bytes].reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5),
    );
    for (let round = 0; round < 12; round++) this.word();
  }

  word() {
    const state = this.state;
    const [a, b, c, counter] = state;
    const word = (a + b + counter) >>> 0;
    state[0] = b ^ (b >>> 9);
    state[1] = (c + (c << 3)) | 0;
    state[2] = (((c << 21) | (c >>> 11)) + word) | 0;
    state[3] = (counter + 1) | 0;
    return word;
  }

  /**
   * A number from 0 to `limit` - 1. Draws that miss are discarded, so none is favoured.
   * @param {bigint} limit
   */
  below(limit) {
    const bits = limit > 1n ? (limit - 1n).toString(2).length : 0;
    for (;;) {
      let value = 0n;
      for (let bit = 0; bit < bits; bit += 32) value = (value << 32n) | BigInt(this.word());
      value = BigInt.asUintN(bits, value);
      if (value < limit) return value;
    }
  }

  /**
   * `below` for one die, without the cost of big numbers.
   * @param {number} sides
   */
  face(sides) {
    if (sides === 1) return 0;
    const mask = -1 >>> Math.clz32(sides - 1);
    for (;;) {
      const value = this.word() & mask;
      if (value < sides) return value;
    }
  }

  /**
   * @param {Dice} dice
   * @returns {Throw}
   */
  throw(dice) {
    const faces = [];
    for (const term of dice.terms) {
      for (let die = 0; die < term[0]; die++) faces.push(this.die(term));
    }
    return { total: totalOf(dice, faces), faces };
  }

  /**
   * After any reroll, and with its explosions added.
   * @param {Term} term
   */
  die(term) {
    const [, sides, , , first, explodes, reroll] = term;
    let face = this.face(sides) + first;
    if (face === reroll) face = this.face(sides) + first;
    while (explodes && face % sides === 0 && face < highestFace(term)) face += this.face(sides) + 1;
    return face;
  }
}
