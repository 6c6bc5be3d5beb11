// Sets up the page of a journey or of a procedure. A reload comes back to the same view.

import { BUILT, STRINGS } from "../core/built.js";
import { playersView } from "./campaign/players-view.js";
import { Tracker } from "./campaign/tracker.js";
import { indexRules } from "./engine/rules.js";
import { followPlayersView, showPlayersView } from "./players-switch.js";
import { journeyRules } from "./route/travel.js";
import { Outlook } from "./turns/outlook.js";
import { chronicleView } from "./views/chronicle.js";
import { startJourney } from "./views/form/drafts.js";
import { part, redraw } from "./views/fields.js";
import { Planner } from "./views/planner.js";
import { drawTracker } from "./views/tracker.js";

const DATA = JSON.parse(part("journey-rules").textContent ?? "");
export const JOURNEY_RULES = DATA.turn ? indexRules(DATA) : journeyRules(DATA);

const VIEWS = ["plan", "track", "chronicle"];

/** On a procedure's page, `procedure.NAME` takes the place of the string `journey.NAME`. */
function useProcedureWords() {
  for (const [key, words] of Object.entries(STRINGS)) {
    if (key.startsWith("procedure.")) STRINGS[key.replace("procedure", "journey")] = words;
  }
}

function startJourneyPage() {
  const rules = JOURNEY_RULES;
  const mapped = BUILT.bundles["journey-map"];
  if (mapped && rules.travel) rules.maps = new mapped.JourneyMaps(rules);
  else if (mapped) rules.rooms = new mapped.Rooms();
  const tracker = new Tracker(rules, draw);
  const planner = rules.travel && new Planner(rules, tracker);
  const forecast = planner ?? new Outlook(tracker);
  /** The planner is drawn again when this changes, since it shows what the party knows. */
  let planned = "";

  function draw() {
    showPlayersView();
    const sight = [playersView.isOn, tracker.campaign?.id, tracker.campaign?.past.length].join();
    if (sight !== planned || !part("plan").hidden) forecast.follow(sight !== planned);
    planned = sight;
    drawTracker(tracker, planNext);
    redraw("chronicle", !part("chronicle").hidden && chronicleView(tracker));
    (rules.maps ?? rules.rooms)?.draw();
    if (!tracker.campaign && !tracker.draft && !part("track").hidden)
      startJourney(tracker, planner);
  }

  /**
   * @param {string} view
   * @param {string} [focus] The id of what takes the focus.
   */
  function show(view, focus) {
    select(view);
    tracker.draw();
    if (focus) part(focus).focus();
  }

  /** @param {string} view */
  function select(view) {
    for (const each of VIEWS) {
      part(each).hidden = each !== view;
      part(`show-${each}`).ariaPressed = `${each === view}`;
    }
    history.replaceState({ ...history.state, view }, "");
    // The form comes back as it was left, for whatever plan the party then sets out with.
    if (tracker.draft?.isNew) tracker.reopen();
  }

  function planNext() {
    if (!planner) return startJourney(tracker);
    planner.planNext(true);
    show("plan", "show-plan");
  }

  if (planner) rules.maps?.follow(planner, tracker);
  rules.rooms?.follow(tracker);
  part("show-plan").onclick = () => {
    planner?.planNext(false);
    show("plan");
  };
  part("show-track").onclick = () => show("track");
  part("show-chronicle").onclick = () => show("chronicle");
  part("set-out").onclick = () => {
    show("track", "show-track");
    if (planner || !tracker.episode) startJourney(tracker, planner);
  };
  addEventListener("hashchange", () => {
    if (planner?.readAddress()) show("plan");
  });

  const { view } = history.state ?? {};
  const hasPlan = planner?.readAddress();
  select(view ?? ((tracker.campaign || !planner) && !hasPlan ? "track" : "plan"));
  followPlayersView(draw);
}

if (JOURNEY_RULES.turn) useProcedureWords();
startJourneyPage();
