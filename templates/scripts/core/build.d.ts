// What the build writes at the top of site.js.

/** The numbers in limits.py that apply to rolling. */
declare const LIMITS: Record<
  "DICE" | "SIDES" | "DIGITS" | "ODDS_STEPS" | "NESTED_ROLLS" | "RESULT_LENGTH",
  number
>;

/** In order of folder, so that one within another comes after it. */
declare const RULE_SETS: [folder: string, title: string][];

/** Interface strings by name. Each bundle adds the areas that it uses. */
declare const STRINGS: Record<string, string>;
