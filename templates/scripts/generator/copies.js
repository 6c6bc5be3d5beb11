// A generator's results, as text to paste elsewhere.

/** @import { RollResult } from "../core/roll/result.js" */

/** @param {RollResult} result */
export function asPlainText({ title, fields = [] }) {
  return [title, ...fields.map(({ label, text }) => (label ? `${label}: ${text}` : text))].join(
    "\n",
  );
}

/** @param {RollResult} result */
export function asMarkdown({ title = "", fields = [] }) {
  const lines = fields.map(({ label, text }) =>
    label
      ? `- **${escaped(label)}:** ${escaped(text).replaceAll("\n", "\n  ")}`
      : `\n${escaped(text)}`,
  );
  return `### ${escaped(title)}\n${fields[0]?.label ? "\n" : ""}${lines.join("\n")}`;
}

/** @param {string} text */
function escaped(text) {
  return text
    .replace(/[\\`*_[\]<>#|~&]/g, "\\$&")
    .replace(/^([-+])(?= )/gm, "\\$1")
    .replace(/^(\d+)([.)])(?= )/gm, "$1\\$2");
}
