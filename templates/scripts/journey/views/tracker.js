// The Track view as a whole.

import { element, siteAddress } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { lastDeedStart } from "../campaign/history.js";
import { knownLines, knownLog } from "../campaign/known-log.js";
import { playersView } from "../campaign/players-view.js";
import { attemptStep } from "../engine/attempt.js";
import { stepTitle } from "../engine/wording.js";
import { turnsView } from "../turns/now.js";
import { arrivalView, onwardView } from "./between.js";
import { campaignsView } from "./campaigns.js";
import { box, keyed, part, pushButton, redraw } from "./fields.js";
import { formView } from "./form/form.js";
import { linesView, logView } from "./log.js";
import { nowView } from "./now.js";
import { partyView } from "./party.js";
import { turnView } from "./turn.js";

/** @import { Tracker } from "../campaign/tracker.js" */
/** @import { LogLine } from "../engine/story.js" */
/** @import { Campaign } from "../storage/format.js" */
/** @import { Child } from "./fields.js" */

/**
 * @param {Tracker} tracker
 * @param {() => void} planNext
 */
export function drawTracker(tracker, planNext) {
  const { rules, campaign, episode, draft } = tracker;
  const hadFocus = part("track").contains(document.activeElement);
  const wasForm = part("track-form").hasChildNodes();
  const step = episode?.attempt ? attemptStep(rules, episode.state, episode.attempt) : undefined;
  // The rules were edited while it waited, and now it has nothing to ask.
  if (step?.next && !draft) return tracker.answer(null);
  const isPlayed = !!episode && !draft;
  redraw("track-bar", campaignsView(tracker, planNext));
  redraw(
    "track-form",
    draft ? formView(tracker, draft) : campaign && !episode && elsewhereView(campaign, planNext),
  );
  part("tracker").hidden = !isPlayed;
  redraw("track-now", isPlayed && (rules.turn ? turnsView(tracker) : nowView(tracker)));
  redraw(
    "track-turn",
    isPlayed && arrivalView(tracker, planNext),
    isPlayed && turnView(tracker, step?.prompt),
  );
  redraw("track-party", isPlayed && partyView(tracker), isPlayed && rules.turn && onwardView(tracker));
  redraw("track-log", isPlayed && logView(tracker));
  const told = element("div", {}, ...(isPlayed ? latestViews(tracker, step?.lines) : []));
  // Written only when it differs, or a screen reader would read it out again.
  if (told.textContent !== part("track-latest").textContent) {
    redraw("track-latest", told.hasChildNodes() && told);
  }
  if (hadFocus && !part("track").contains(document.activeElement)) {
    keyed(draft ? "name" : "go")?.focus({ preventScroll: true });
  }
  if (wasForm !== !!draft && part("track").getBoundingClientRect().top < 0) scrollTo(0, 0);
}

/**
 * The last thing that the Warden did, or as much of it as has been played.
 * @param {Tracker} tracker
 * @param {LogLine[]} [pending]
 * @returns {Child[]}
 */
function latestViews({ rules, current: { log, state, attempt } }, pending) {
  const players = playersView.isOn;
  const isNew = attempt && !attempt.joined;
  const entries = isNew ? [] : knownLog(log.slice(lastDeedStart(log)), players);
  const lines = knownLines(pending ?? [], players);
  const unfinished =
    attempt && lines.length ? [{ title: stepTitle(rules, state, attempt.move), lines }] : [];
  return [
    ...[...entries, ...unfinished]
      .reverse()
      .flatMap(({ title, lines }) => [element("h2", {}, title), linesView(lines)]),
    lines.some(({ kind }) => kind === "change") &&
      element("p", { class: "action-note" }, say("journey.pending")),
  ];
}

/**
 * The campaign's open episode is played on another procedure's page.
 * @param {Campaign} campaign
 * @param {() => void} planNext
 */
function elsewhereView({ open: { rules, state } }, planNext) {
  const link = element("a", { href: siteAddress(`${rules}.html`) }, say("journey.elsewhere_link"));
  return box(
    "elsewhere",
    element("p", { class: "journey-about" }, `${say("journey.elsewhere", state)} `, link),
    pushButton("next", say("journey.next"), planNext, { class: "primary" }),
  );
}
