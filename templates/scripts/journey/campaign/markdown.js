// A log or a chronicle as Markdown, in which the Warden's words stay text.

import { say } from "../../core/strings.js";

/** @import { Chapter } from "./chronicle.js" */
/** @import { KnownEntry } from "./known-log.js" */

function literal(text = "") {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>&|~#]|^[-+](?= |-)/g, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/**
 * @param {string} marks Those of its heading.
 * @param {Pick<KnownEntry, "title" | "lines" | "note">} entry
 */
function entryMarkdown(marks, { title, lines, note }) {
  const items = lines.map(({ label, dice, result, text, depth = 0 }) => {
    const lead = [literal(label), dice && `(${literal(dice)})`].filter(Boolean).join(" ");
    const words = [lead, result && `**${literal(result)}**`, literal(text)];
    return `${"  ".repeat(depth)}- ${words.filter(Boolean).join(" ")}`;
  });
  const quoted = note?.split(/\n+/).map((paragraph) => `> ${literal(paragraph)}`);
  return [`${marks} ${literal(title)}`, items.join("\n"), quoted?.join("\n>\n")]
    .filter(Boolean)
    .join("\n\n");
}

/**
 * @param {string | undefined} name
 * @param {KnownEntry[]} entries
 */
export function logMarkdown(name, entries) {
  return (
    [`# ${literal(name)}`, ...entries.map((each) => entryMarkdown("##", each))].join("\n\n") + "\n"
  );
}

/**
 * @param {string} name
 * @param {Chapter[]} chapters
 */
export function chronicleMarkdown(name, chapters) {
  const parts = chapters.flatMap((chapter) => [
    `## ${literal(chapter.name)}`,
    ...chapter.days.flatMap(({ day, entries }) => [
      `### ${literal(say("journey.day", { day }))}`,
      ...entries.map((entry) => entryMarkdown("####", entry)),
    ]),
  ]);
  return [`# ${literal(name)}`, ...parts].join("\n\n") + "\n";
}
