// The figures that a screen reader announces when they change.

import { findAll } from "../../core/dom.js";

/**
 * @param {string} name
 * @param {unknown} value
 */
export function showOutput(name, value) {
  const [output] = findAll(`output[name=${name}]`);
  if (output.textContent !== `${value}`) output.textContent = `${value}`;
}
