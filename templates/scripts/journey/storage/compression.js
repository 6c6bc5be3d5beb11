// LZW, with one character for each code. A log repeats itself, and so shrinks to about a fifth.
// The browser's own CompressionStream is asynchronous, which a step that saves at once cannot be.

/** Codes stay above the characters that JSON escapes, and below the surrogates. */
const [FIRST_CHARACTER, MOST_CODES, BYTES] = [0x100, 0xd000, 256];

/** @param {string} text */
export function compress(text) {
  const bytes = new TextEncoder().encode(text);
  /** @type {Map<number, number>} The code of a phrase with one more byte. */
  const longer = new Map();
  let [packed, code] = ["", bytes[0]];
  for (const byte of bytes.subarray(1)) {
    const known = longer.get(code * BYTES + byte);
    if (known === undefined) {
      packed += String.fromCharCode(FIRST_CHARACTER + code);
      if (BYTES + longer.size < MOST_CODES) longer.set(code * BYTES + byte, BYTES + longer.size);
    }
    code = known ?? byte;
  }
  return text && packed + String.fromCharCode(FIRST_CHARACTER + code);
}

/** @param {string} packed */
export function expand(packed) {
  const phrases = Array.from({ length: BYTES }, (_, byte) => String.fromCharCode(byte));
  let [bytes, last] = ["", ""];
  for (const character of packed) {
    const phrase = phrases[character.charCodeAt(0) - FIRST_CHARACTER] ?? last + last[0];
    if (last && phrases.length < MOST_CODES) phrases.push(last + phrase[0]);
    bytes += last = phrase;
  }
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}
