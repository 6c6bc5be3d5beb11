// Cards that the Warden drew by hand.

import { Refusal } from "../core/dice.js";
import { pileOf } from "../core/roll/memory.js";
import { cardName, say } from "../core/strings.js";
import { rowAt } from "../core/table.js";

/** @import { RollMemory } from "../core/roll/memory.js" */
/** @import { TableData } from "../core/table.js" */

const MOST_SUGGESTED = 4;

/**
 * Commas part the cards of a table that draws for each column.
 * @param {string} text
 * @param {TableData} table
 * @param {number} most
 * @param {RollMemory} memory
 */
export function typedCards(text, table, most, memory) {
  const { cards = [] } = table.spreads[0].dice;
  const drawn = new Set(memory.drawn.get(pileOf(table)));
  return (most > 1 ? text.split(/[,;]/, most) : [text]).map((typed) => {
    const total = eitherCard(typed, table, drawn) ?? cardNumber(typed, cards);
    if (drawn.has(total)) throw new Refusal(say("deck.drawn", { card: cardName(cards[total - 1]) }));
    drawn.add(total);
    return { total, faces: [] };
  });
}

/**
 * Many packs do not tell their jokers apart, so `joker` is one that is left, if they share a row.
 * @param {string} text
 * @param {TableData} table
 * @param {Set<number>} drawn
 */
function eitherCard(text, { spreads: [spread] }, drawn) {
  const typed = cardWords(text).join(" ");
  const endsAsTyped = (/** @type {string} */ name) => cardWords(name).at(-1) === typed;
  const alike = (spread.dice.cards ?? []).flatMap((card, index) =>
    !card.includes(" of ") && [card, cardName(card)].some(endsAsTyped) ? [index + 1] : [],
  );
  if (new Set(alike.map((card) => rowAt(spread, card))).size !== 1) return undefined;
  return alike.find((card) => !drawn.has(card)) ?? alike[0];
}

/**
 * Reads `queen of hearts`, `ten of clubs`, `Q♥`, `qh` or `tower`. Cards are numbered from 1.
 * @param {string} text
 * @param {string[]} cards
 */
function cardNumber(text, cards) {
  const typed = cardWords(text);
  const joined = typed.join("");
  const matching = (/** @type {(words: string[]) => boolean} */ isMeant) =>
    cards.filter((card) => typed.length && [cardName(card), card].map(cardWords).some(isMeant));
  const [found = []] = [
    matching((words) => words.join("") === joined),
    // K is the king, so a knight is Kn.
    matching(([rank, suit = ""]) => shortRank(rank) + suit[0] === joined),
    matching((words) => typed.every((word) => words.some((each) => each.startsWith(word)))),
  ].filter((each) => each.length);
  if (found.length === 1) return cards.indexOf(found[0]) + 1;
  const examples = found.length ? found.slice(0, MOST_SUGGESTED) : [cards[11]];
  const values = { typed: text.trim().slice(0, 40), cards: examples.map(cardName).join(", ") };
  throw new Refusal(say(found.length ? "deck.several" : "deck.unknown", values));
}

/** @param {string} rank */
function shortRank(rank) {
  return /^(\d+|kn|.)/.exec(rank)?.[0] ?? "";
}

/** @param {string} text */
function cardWords(text) {
  const suits = ["spades", "hearts", "diamonds", "clubs", "spades", "hearts", "diamonds", "clubs"];
  const numbers = say("deck.numbers").toLowerCase().split(/,\s*/);
  const spelt = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[♠-♧]/g, (symbol) => ` ${suits["♠♡♢♣♤♥♦♧".indexOf(symbol)]} `)
    .replace(/^\s*\p{L}+(?=\s+\S)/u, (word) => `${numbers.indexOf(word.trim()) + 1 || word}`)
    .replace(/^\s*1(?!\d)/, "a ");
  return (spelt.match(/\d+|\p{L}+/gu) ?? []).filter((word) => word !== "of" && word !== "the");
}
