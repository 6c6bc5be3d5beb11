// The list of campaigns above the tracker, and what can be done with the open one.

import { downloadFile } from "../../common/hand-over.js";
import { Refusal } from "../../core/dice.js";
import { element, showNotice } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { playersView } from "../campaign/players-view.js";
import { named } from "../engine/rules.js";
import { campaignFileText, readCampaignFile } from "../storage/format.js";
import { box, foldOut, pushButton } from "./fields.js";
import { sheetAddress } from "./sheet-links.js";

/** @import { Tracker } from "../campaign/tracker.js" */
/** @import { Campaign } from "../storage/format.js" */

/**
 * @param {Tracker} tracker
 * @param {() => void} planNext
 */
export function campaignsView(tracker, planNext) {
  const { rules, store, campaign, draft } = tracker;
  const open = draft?.campaignName === undefined ? campaign : undefined;
  const campaigns = store.all.toReversed().map((each) => {
    const current = { "aria-current": each.id === open?.id && "true" };
    const button = pushButton(`open-${each.id}`, each.name, () => tracker.open(each.id), current);
    button.append(element("small", {}, ` ${say("journey.day", each.open.state)}`));
    return element("li", {}, button);
  });
  const file = element("input", { type: "file", accept: ".json,application/json", hidden: true });
  file.onchange = async () => {
    for (const chosen of [...(file.files ?? [])]) await importCampaign(tracker, chosen);
    file.value = "";
  };
  const tools = open && [
    pushButton("export", say("journey.export"), () =>
      downloadFile(`${open.name}.campaign.json`, campaignFileText(rules, tracker.whole())),
    ),
    tracker.episode && rules.travel && pencilButton("sheet", open),
    pushButton("rename", say("journey.rename"), () => {
      const name = prompt(say("journey.campaign_name"), open.name)?.trim();
      if (name) tracker.save({ name });
    }),
    pushButton("delete", say("journey.delete"), () => {
      if (confirm(say("journey.confirm_delete", open))) tracker.remove();
    }),
  ];
  const names = new Set([open?.name, !draft?.isNew && open?.open.state.name].filter(Boolean));
  return foldOut(
    "journeys",
    [element("b", {}, [...names].join(" · ")), element("span", {}, say("journey.journeys"))],
    campaigns.length > 0 && element("ul", { "aria-label": say("journey.campaigns") }, ...campaigns),
    box(
      "bar-tools",
      pushButton("new", say("journey.new"), planNext),
      pushButton("import", say("journey.import"), () => file.click()),
      ...(tools ?? []),
      file,
    ),
  );
}

/**
 * @param {string} key
 * @param {Campaign} campaign
 */
export function pencilButton(key, { id }) {
  const players = playersView.isOn && location.search;
  const open = () =>
    location.assign(sheetAddress({ journey: id }).replace("#", `${players || ""}#`));
  return pushButton(key, say("journey.print_sheet"), open);
}

/**
 * @param {Tracker} tracker
 * @param {File} file
 */
async function importCampaign(tracker, file) {
  try {
    const campaign = await readCampaignFile(tracker.rules, file);
    const isTaken = named(tracker.store.all, campaign.name);
    tracker.add({
      ...campaign,
      name: isTaken ? say("journey.copy_name", campaign) : campaign.name,
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showNotice(error.message);
  }
}
