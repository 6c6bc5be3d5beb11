// What the tracker offers without holding up play: optional questions, and steps to play again.

import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { applies, stepsOffered } from "../campaign/replay.js";
import { namesOf } from "../engine/wording.js";
import { box, pushButton, showLatest } from "./fields.js";

/** @import { Tracker } from "../campaign/tracker.js" */

/** @param {Tracker} tracker */
export function offerViews(tracker) {
  const { rules, current } = tracker;
  return (current.state.offers ?? []).map((key, number) => {
    const step = rules.offers.get(key);
    if (!step) return undefined;
    const text = step.subject.replaceAll("{who}", () =>
      namesOf(current.state, current.state.party),
    );
    const buttons = step.branches.map(({ title }, answer) =>
      pushButton(`offer-${number}-${answer}`, title, () =>
        tracker.play({ offer: { key, answer }, title: say("journey.answered") }),
      ),
    );
    const group = element(
      "div",
      { class: "answers", role: "group", "aria-label": text },
      ...buttons,
    );
    return box("offer", element("p", { class: "question" }, text), group);
  });
}

/** @param {Tracker} tracker */
export function againView(tracker) {
  const { rules, current } = tracker;
  const steps = stepsOffered(rules, current);
  if (!steps.length) return undefined;
  const [step] = steps;
  const isDue = applies(rules, current.state, step);
  const words = { title: step.title, count: steps.length };
  const play = (/** @type {boolean} */ all) => () => {
    tracker.playAgain(all);
    showLatest();
  };
  return box(
    "offer",
    element("p", { class: "question" }, say(isDue ? "journey.again" : "journey.again_not", words)),
    box(
      "answers",
      // It comes before the large button and shares its key, so that Enter keeps the step's dice.
      isDue && pushButton("go", say("journey.again_one"), play(false), { class: "primary" }),
      isDue &&
        steps.length > 1 &&
        pushButton("again-all", say("journey.again_all", words), play(true)),
      pushButton("again-none", say("journey.again_none"), () =>
        tracker.change({ again: undefined }),
      ),
    ),
  );
}
