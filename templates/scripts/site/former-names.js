// Names from the first release, which projects' own scripts may still use. Ours must not.

import { SeededRandom } from "../core/seeded-random.js";
import { loadSession, saveSession, session, storedSession } from "./session/stored-session.js";

export const Chance = SeededRandom;
export const loadSitting = loadSession;
export const saveSitting = saveSession;
export const storedSitting = storedSession;
export const sitting = Object.defineProperty(session, "chance", {
  get: () => session.random,
  set(random) {
    session.random = random;
  },
});
