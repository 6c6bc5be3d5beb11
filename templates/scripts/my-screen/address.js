// A screen as the part of an address after the #, which no host is sent.

import { checkedHouseTables, HOUSE } from "../backup/things/house-tables.js";
import { PINNABLE } from "./pinnable.js";

/** @import { HouseTable } from "../backup/things/house-tables.js" */
/** @import { MyScreen } from "../backup/things/screens.js" */

const MOST_IN_ADDRESS = 100;

/**
 * @param {MyScreen} screen
 * @param {HouseTable[]} tables Those that it has pinned go with it.
 */
export function screenAddress({ blocks, panels, paper, portrait, title }, tables) {
  const pinned = tables.filter(({ id }) => blocks.includes(HOUSE + id));
  const fields = {
    blocks: blocks.map(encoded).join(","),
    panels,
    paper: encoded(paper),
    orientation: portrait && "portrait",
    title: encoded(title),
    house: pinned.length && encoded(JSON.stringify(pinned)),
  };
  const given = Object.entries(fields).filter(([name, value]) => value || name === "blocks");
  return `#${given.map((field) => field.join("=")).join("&")}`;
}

/**
 * @param {string} hash
 * @returns {{screen?: Partial<MyScreen>, tables: HouseTable[], add: string}}
 */
export function readAddress(hash) {
  const pairs = hash
    .slice(1)
    .split("&")
    .map((pair) => /^([^=]*)=?(.*)$/s.exec(pair) ?? []);
  const fields = new Map(pairs.map(([, name, value]) => [name, value]));
  const field = (/** @type {string} */ name) => decoded(fields.get(name) ?? "");
  const listed = fields.get("blocks");
  // A program that rewrote the link may have encoded the commas between the blocks as well.
  const isRewritten = !/,|(^|%2C)(note|panel|players|inserts)(:|%3A)/i.test(listed ?? "");
  const blocks = isRewritten ? field("blocks").split(",") : listed?.split(",").map(decoded);
  const paper = field("paper") && { paper: field("paper").toLowerCase() };
  const screen = {
    blocks: blocks?.filter(Boolean),
    panels: Math.max(1, Math.min(parseInt(field("panels")) || 1, MOST_IN_ADDRESS)),
    portrait: field("orientation") === "portrait",
    title: field("title"),
    ...paper,
  };
  const shipped = PINNABLE.screens.find(({ id }) => id === field("from"))?.screen;
  return {
    screen: listed === undefined ? shipped && { ...shipped, ...paper } : screen,
    tables: sharedTables(field("house")),
    add: field("add"),
  };
}

/** @param {string} json If a link was cut short, its tables show as missing. */
function sharedTables(json) {
  try {
    return checkedHouseTables(JSON.parse(json));
  } catch {
    return [];
  }
}

/** @param {string} text */
function encoded(text) {
  const query = new URLSearchParams({ "": text }).toString().slice(1);
  return query.replaceAll("+", "%20").replaceAll("%2F", "/").replaceAll("%3A", ":");
}

/** @param {string} text */
function decoded(text) {
  return new URLSearchParams(`text=${text.replaceAll("+", "%2B")}`).get("text") ?? "";
}
