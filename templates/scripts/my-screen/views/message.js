// What has just happened, in one line that is also read out.

import { byId } from "../../common/elements.js";
import { element } from "../../core/dom.js";
import { say } from "../../core/strings.js";

/**
 * @param {string} text
 * @param {[name: string, act: () => void]} [offer] Such as Undo.
 */
export function tell(text, offer) {
  const line = byId("mine-message");
  const button = (/** @type {string} */ name, /** @type {string} */ label, act = () => {}) => {
    const onclick = () => {
      line.replaceChildren();
      act();
    };
    return element("button", { class: "quiet", "aria-label": label, onclick }, name);
  };
  line.replaceChildren(
    element("span", {}, text),
    ...(offer ? [button(offer[0], offer[0], offer[1])] : []),
    button("×", say("roller.dismiss")),
  );
}
