// The paper that was chosen on a Print page.

import { declareStored } from "../../core/storage.js";

export const storedPaper = declareStored({
  name: "paper",
  check: String,
  // It is about this computer's printer.
  restore: { as: "nothing" },
});
