// What the Warden has set on each table's controls. Every roll on that table follows it.

import { Roller } from "../../core/roll/roller.js";
import { findName, usualModifier } from "../../core/table.js";

/** @import { Context } from "../../core/roll/value.js" */
/** @import { RollRequest } from "../../core/roll/result.js" */
/** @import { TableData } from "../../core/table.js" */

/** @typedef {import("../../core/roll/kept.js").Picks} Picks */

/**
 * A table's picks, without any that it has stopped offering since they were stored.
 * @param {TableData} table
 * @param {Record<string, Picks>} all By table id.
 * @returns {Picks}
 */
export function picksOn(table, all) {
  const { column, variant, modifier, steps } = { ...all[table.id] };
  const [low, high] = table.modifier ?? [0, 0];
  const columns = pickableColumns(table);
  const variants = table.spreads.map(({ name }) => name);
  const isOffered =
    Number.isInteger(modifier) && low <= Number(modifier) && Number(modifier) <= high;
  return {
    column: columns[findName(column, columns)] || undefined,
    variant: variants[findName(variant, variants)] || undefined,
    modifier: isOffered && modifier !== usualModifier(table) ? modifier : undefined,
    steps: table.ladder?.[steps ?? -1] ? steps : undefined,
  };
}

/**
 * The columns that can be read alone. "" stands for all of them together.
 * @param {TableData} table
 */
export function pickableColumns({ columns, spreads, choice, read }) {
  // With dice, a choice already picks the column. With neither, nothing is rolled.
  if (columns.length < 2 || Boolean(spreads.length) === Boolean(choice)) return [];
  return spreads.length && read === "pick" ? columns : ["", ...columns];
}

/** What a reference spells out, such as ((reaction + 2)), takes the place of that one pick. */
export class PickedRoller extends Roller {
  /** @type {Record<string, Picks>} */
  picks = {};

  /**
   * @param {RollRequest} request
   * @param {Context} context
   * @returns {ReturnType<Roller["rollTable"]>}
   */
  *rollTable(request, context) {
    if (!this.tables.has(request.table ?? "")) yield request;
    const table = this.tables.get(request.table ?? "");
    const picks = this.tally.kept?.settings?.picks ?? this.picks;
    const { column, variant, modifier } = table && !context.key ? picksOn(table, picks) : {};
    const picked = {
      ...request,
      column: request.column || column,
      variant: request.variant || variant,
      modifier: request.modifier ?? modifier,
    };
    return yield* super.rollTable(picked, context);
  }
}
