// The Warden's notes on the hexes of a map, which belong to the open campaign.

import { noteButton, noteView } from "../journey/views/notes.js";
import { hexSummary } from "./hex-details.js";
import { sayOn } from "./wording.js";

/** @import { Campaign } from "../journey/storage/format.js" */
/** @import { MapViewer } from "./viewer.js" */

/**
 * The button for a hex's card, and the note itself. The players get neither.
 * @param {Campaign | undefined} campaign
 * @param {MapViewer} viewer
 * @param {string} hex
 * @param {(changes: Partial<Campaign>) => void} save
 */
export function placeNote(campaign, { region, knowledge }, hex, save) {
  if (!campaign || knowledge.players) return {};
  const key = `${region.id} ${hex}`;
  const { [key]: note, ...others } = campaign.places;
  const title = `${sayOn(region, "map.hex", { number: hex })}: ${hexSummary(region, hex, knowledge)}`;
  const day = note?.day ?? campaign.open.state.day;
  const button = noteButton("map-note", hex, note?.text ?? "", (text) =>
    save({ places: text ? { ...others, [key]: { day, title, text } } : others }),
  );
  return { button, note: noteView(note?.text) };
}
