// Firefox keeps each file's storage apart, so from disk its links carry the choices and picks.

import { checkedPicks } from "../backup/things/rolls.js";
import { showNotice, SITE_ROOT } from "../core/dom.js";
import { say } from "../core/strings.js";
import { sessionChanged } from "../site/session/events.js";
import { saveSession, session } from "../site/session/stored-session.js";

const PARAMETER = "picks";

/** Call it in turn, as it changes the session. */
export function carryPicks() {
  const here = new URL(location.href);
  const carried = here.searchParams.get(PARAMETER);
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, addToLink, true);

  let isTold = Boolean(carried) || hasPicks();
  sessionChanged.listen(() => {
    if (isTold || !hasPicks()) return;
    isTold = true;
    showNotice(say("storage.apart"));
  });

  if (!carried) return;
  // Left in the address, they would overrule later picks on a reload.
  here.searchParams.delete(PARAMETER);
  history.replaceState(history.state, "", here);
  Object.assign(session, checkedPicks(JSON.parse(carried)));
  saveSession();
}

function hasPicks() {
  return Object.keys({ ...session.choices, ...session.picks }).length > 0;
}

/** @param {Event} event */
function addToLink({ target }) {
  const link = target instanceof Element && target.closest("a");
  if (!(link && link.href.startsWith(SITE_ROOT) && hasPicks())) return;
  const address = new URL(link.href);
  if (!address.pathname.endsWith(".html") || address.pathname === location.pathname) return;
  const { choices, picks } = session;
  address.searchParams.set(PARAMETER, JSON.stringify({ choices, picks }));
  link.href = address.href;
}
