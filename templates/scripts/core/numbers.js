// Numbers as they are written.

/** @param {number} number */
export function signed(number) {
  return `${number < 0 ? "−" : "+"}${Math.abs(number)}`;
}
