// The Track view as a whole, and its list of journeys.

import { downloadFile } from "../../common/hand-over.js";
import { Refusal } from "../../core/dice.js";
import { element, showNotice } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { attemptStep } from "../logic/attempt.js";
import { named } from "../logic/rules.js";
import { journeyFileText, readJourneyFile } from "../storage/format.js";
import { stepTitle } from "../tracker.js";
import { box, foldOut, keyed, part, pushButton, redraw } from "./fields.js";
import { formView } from "./form.js";
import { linesView, logView } from "./log.js";
import { nowView } from "./now.js";
import { partyView } from "./party.js";
import { sheetAddress } from "./sheet-links.js";
import { turnView } from "./turn.js";

/** @import { Rules } from "../logic/rules.js" */
/** @import { SavedJourney } from "../storage/format.js" */
/** @import { Tracker } from "../tracker.js" */

/**
 * @param {Tracker} tracker
 * @param {() => void} showPlan
 */
export function drawTracker(tracker, showPlan) {
  const { rules, journey, draft } = tracker;
  const hadFocus = part("track").contains(document.activeElement);
  const wasForm = part("track-form").hasChildNodes();
  redraw("track-bar", barView(tracker, showPlan));
  redraw("track-form", draft && formView(tracker, draft));
  part("tracker").hidden = !journey || !!draft;
  if (journey && !draft) {
    const { attempt, state, log, hidden } = journey;
    const step = attempt && attemptStep(rules, state, attempt);
    // The rules were edited while it waited, and now it has nothing to ask.
    if (step?.next) return tracker.answer(null);
    const latest = step ? { title: stepTitle(rules, state, attempt.move), ...step } : log.at(-1);
    redraw("track-now", nowView(tracker));
    redraw("track-turn", turnView(tracker, step?.prompt));
    redraw("track-party", partyView(tracker));
    redraw("track-log", logView(tracker));
    const told = element("div", {});
    if (latest && (latest.lines.length || !step)) {
      told.append(element("h2", {}, latest.title), linesView(latest.lines, hidden));
      if (step?.lines.some(({ kind }) => kind === "change")) {
        told.append(element("p", { class: "action-note" }, say("journey.pending")));
      }
    }
    // Written only when it differs, or a screen reader would read it out again.
    if (told.textContent !== part("track-latest").textContent)
      redraw("track-latest", latest && told);
  }
  if (hadFocus && !part("track").contains(document.activeElement)) {
    keyed(draft ? "name" : "go")?.focus({ preventScroll: true });
  }
  if (wasForm !== !!draft && part("track").getBoundingClientRect().top < 0) scrollTo(0, 0);
}

/**
 * @param {Tracker} tracker
 * @param {() => void} showPlan
 */
function barView(tracker, showPlan) {
  const { rules, store, journey, draft } = tracker;
  const open = draft?.isNew ? undefined : journey;
  const journeys = store.all.toReversed().map((each) => {
    const current = { "aria-current": each.id === open?.id && "true" };
    const button = pushButton(`open-${each.id}`, each.name, () => tracker.open(each), current);
    button.append(element("small", {}, ` ${say("journey.day", each.state)}`));
    return element("li", {}, button);
  });
  const file = element("input", { type: "file", accept: ".json,application/json", hidden: true });
  file.onchange = async () => {
    for (const chosen of [...(file.files ?? [])]) await importJourney(tracker, chosen);
    file.value = "";
  };
  const remove = () => confirm(say("journey.confirm_delete", tracker.current)) && tracker.remove();
  return foldOut(
    "journeys",
    [open && element("b", {}, open.name), element("span", {}, say("journey.journeys"))],
    journeys.length > 0 && element("ul", {}, ...journeys),
    box(
      "bar-tools",
      pushButton("new", say("journey.new"), showPlan),
      pushButton("import", say("journey.import"), () => file.click()),
      open && pushButton("export", say("journey.export"), () => exportJourney(rules, open)),
      open &&
        pushButton("sheet", say("journey.print_sheet"), () =>
          location.assign(sheetAddress({ journey: open.id })),
        ),
      open && pushButton("delete", say("journey.delete"), remove),
      file,
    ),
  );
}

/**
 * @param {Tracker} tracker
 * @param {File} file
 */
async function importJourney(tracker, file) {
  try {
    const journey = await readJourneyFile(tracker.rules, file);
    const isTaken = named(tracker.store.all, journey.name);
    tracker.add({ ...journey, name: isTaken ? say("journey.copy_name", journey) : journey.name });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showNotice(error.message);
  }
}

/**
 * @param {Rules} rules
 * @param {SavedJourney} journey
 */
function exportJourney(rules, journey) {
  downloadFile(`${journey.name}.journey.json`, journeyFileText(rules, journey));
}
