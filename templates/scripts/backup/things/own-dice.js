// Whether the Warden last typed their own dice. The next page then has that field in view.

import { declareStored } from "../../core/storage.js";

export const storedOwnDice = declareStored({
  name: "own-dice",
  check: Boolean,
  restore: { as: "nothing" },
});
