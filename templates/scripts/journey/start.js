// Sets up a journey's page. A reload comes back to the same view and journey.

import { indexRules } from "./logic/rules.js";
import { Tracker } from "./tracker.js";
import { part } from "./views/fields.js";
import { startJourney } from "./views/form.js";
import { Planner } from "./views/planner.js";
import { drawTracker } from "./views/tracker.js";

export const JOURNEY_RULES = indexRules(JSON.parse(part("journey-rules").textContent ?? ""));

function startJourneyPage() {
  const planner = new Planner(JOURNEY_RULES);
  const tracker = new Tracker(JOURNEY_RULES, () => {
    drawTracker(tracker, () => show("plan", "show-plan"));
    if (!tracker.journey && !tracker.draft && !part("track").hidden) startJourney(tracker, planner);
  });

  /**
   * @param {string} view
   * @param {string} [focus] The id of what takes the focus.
   */
  function show(view, focus) {
    for (const each of ["plan", "track"]) {
      part(each).hidden = each !== view;
      part(`show-${each}`).ariaPressed = `${each === view}`;
    }
    history.replaceState({ ...history.state, view }, "");
    // A party that has not set out yet must not keep an older plan.
    if (tracker.draft?.isNew) tracker.draft = undefined;
    tracker.draw();
    if (focus) part(focus).focus();
  }

  part("show-plan").onclick = () => show("plan");
  part("show-track").onclick = () => show("track");
  part("set-out").onclick = () => {
    show("track", "show-track");
    startJourney(tracker, planner);
  };
  addEventListener("hashchange", () => planner.readAddress() && show("plan"));

  const { view, journey } = history.state ?? {};
  const hasPlan = planner.readAddress();
  tracker.open(tracker.store.find(journey) ?? tracker.store.all.at(-1));
  show(view ?? (tracker.journey && !hasPlan ? "track" : "plan"));
}

startJourneyPage();
