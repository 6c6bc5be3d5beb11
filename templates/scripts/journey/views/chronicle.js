// The Chronicle view. A year has thousands of entries, so a journey is drawn when it is unfolded.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { chronicleOf } from "../campaign/chronicle.js";
import { chronicleMarkdown } from "../campaign/markdown.js";
import { playersView } from "../campaign/players-view.js";
import { sayCount } from "../engine/wording.js";
import { pencilButton } from "./campaigns.js";
import { box, foldOut, keyed, part } from "./fields.js";
import { copyAndPrint, linesView } from "./log.js";
import { noteButton, noteView } from "./notes.js";

/** @import { Chapter } from "../campaign/chronicle.js" */
/** @import { KnownEntry } from "../campaign/known-log.js" */
/** @import { Tracker } from "../campaign/tracker.js" */

/** @param {Tracker} tracker */
export function chronicleView(tracker) {
  const { campaign, store } = tracker;
  if (!campaign) return element("p", { class: "journey-about" }, say("journey.no_chronicle"));
  const chapters = chronicleOf(store, campaign, playersView.isOn);
  const { day, party } = campaign.open.state;
  const facts = [
    say("journey.day", { day }),
    sayCount("journey.count", chapters.length),
    party.map(({ name }) => name).join(", "),
  ];
  const folds = chapters.map((chapter, number) => {
    const { name, first, last } = chapter;
    const span = first === last ? say("journey.day", { day: first }) : say("journey.span", chapter);
    const key = `chapter-${campaign.id}-${number}`;
    const fold = foldOut(key, [element("h3", {}, name), element("small", {}, span)]);
    const fill = () => fold.children.length > 1 || fold.append(...daysView(tracker, chapter, key));
    fold.open = keyed(key)?.parentElement?.hasAttribute("open") ?? !chapter.id;
    fold.ontoggle = () => fold.open && fill();
    if (fold.open) fill();
    return { fold, fill };
  });
  window.onbeforeprint = () => {
    for (const { fold, fill } of part("chronicle").hidden ? [] : folds) {
      fill();
      fold.open = true;
    }
  };
  return element(
    "article",
    { class: "chronicle" },
    element("h2", {}, campaign.name),
    element("p", { class: "chronicle-facts" }, facts.join(" · ")),
    box(
      "log-tools",
      ...copyAndPrint("chronicle", () => chronicleMarkdown(campaign.name, chapters)),
      tracker.episode && tracker.rules.travel && pencilButton("chronicle-sheet", campaign),
    ),
    ...folds.map(({ fold }) => fold),
  );
}

/**
 * @param {Tracker} tracker
 * @param {Chapter} chapter
 * @param {string} key
 */
function daysView(tracker, { id, days }, key) {
  const entryView = (/** @type {KnownEntry} */ { index, day, title, lines, note = "" }) => {
    const save = (/** @type {string} */ text) => tracker.annotate(index, text, id);
    const named = say("journey.when", { day, watch: title });
    return element(
      "li",
      { "data-notable": "" },
      element("h5", {}, title),
      index >= 0 && !playersView.isOn && noteButton(`${key}-${index}`, named, note, save),
      lines.length > 0 && linesView(lines),
      noteView(note),
    );
  };
  if (!days.length) return [element("p", { class: "action-note" }, say("journey.uneventful"))];
  return days.map(({ day, entries }) =>
    box(
      "chronicle-day",
      element("h4", {}, say("journey.day", { day })),
      element("ol", {}, ...entries.map(entryView)),
    ),
  );
}
