// Sets up a journey's page. A reload comes back to the same view and journey.

import { BUILT } from "../core/built.js";
import { indexRules } from "./logic/rules.js";
import { Tracker } from "./tracker.js";
import { startJourney } from "./views/drafts.js";
import { part } from "./views/fields.js";
import { PlanHider } from "./views/plan-hider.js";
import { Planner } from "./views/planner.js";
import { drawTracker } from "./views/tracker.js";

export const JOURNEY_RULES = indexRules(JSON.parse(part("journey-rules").textContent ?? ""));

function startJourneyPage() {
  const Maps = BUILT.bundles["journey-map"]?.JourneyMaps;
  JOURNEY_RULES.maps = Maps && new Maps(JOURNEY_RULES);
  const planner = new Planner(JOURNEY_RULES);
  const hider = new PlanHider(planner);
  const tracker = new Tracker(JOURNEY_RULES, () => {
    hider.follow(tracker.journey);
    drawTracker(tracker, () => show("plan", "show-plan"));
    JOURNEY_RULES.maps?.draw();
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

  JOURNEY_RULES.maps?.follow(planner, tracker);
  part("show-plan").onclick = () => show("plan");
  part("show-track").onclick = () => show("track");
  part("set-out").onclick = () => {
    show("track", "show-track");
    startJourney(tracker, planner);
  };
  addEventListener("hashchange", () => hider.readAddress(tracker.journey) && show("plan"));

  const { view, journey } = history.state ?? {};
  const opened = tracker.store.find(journey) ?? tracker.store.all.at(-1);
  const hasPlan = hider.readAddress(opened);
  tracker.open(opened);
  show(view ?? (tracker.journey && !hasPlan ? "track" : "plan"));
}

startJourneyPage();
