// The rollers' state, as the browser keeps it from page to page.

import { storedLog, storedSession, storedSteps } from "../../backup/things/rolls.js";
import { plainMemory } from "../../core/roll/memory.js";
import { SeededRandom } from "../../core/seeded-random.js";
import { sessionChanged } from "./events.js";
import { freshState } from "./state.js";

/** Room for one step that holds a whole cleared log. */
const STEP_CHARACTERS = 1_000_000;

export const session = freshState();

/** Steps can only be taken back from the very log that they led to. */
function logStamp() {
  return `${session.log.length} ${JSON.stringify(session.log.slice(-1)).length}`;
}

export function loadSession() {
  const { state, ...kept } = storedSession.read() ?? {};
  Object.assign(session, kept);
  if (state && session.seed) session.random = Object.assign(new SeededRandom(), { state });
  session.log = storedLog.read() ?? session.log;
  const stored = storedSteps.read();
  if (stored) session.steps = stored.stamp === logStamp() ? stored.steps : [];
  sessionChanged.emit();
}

export function saveSession() {
  const { seed, random, memory, choices, picks, log, steps } = session;
  storedSession.write({ seed, state: random.state, ...plainMemory(memory), choices, picks });
  storedLog.write(log);
  let room = STEP_CHARACTERS;
  const tooOld = steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0);
  storedSteps.write({ stamp: logStamp(), steps: steps.slice(tooOld + 1) });
  sessionChanged.emit();
}
