// Hexes by their numbers, such as "0302". The measures are those of render/maps/geometry.py.

/** @typedef {[x: number, y: number]} Point */
/**
 * What the viewer asks of a map's geometry. A hex is known by its number, and a point by its id.
 * @typedef {object} Layout
 * @property {(id: string) => Point} centre
 * @property {(id: string) => string} outline SVG path data.
 * @property {(id: string) => string[]} around Those that a party can step to.
 * @property {(point: Point, among: string[]) => string | undefined} at The one that a tap picks.
 * @property {(id: string, way: Point, among: string[]) => string | undefined} beside The one that
 *   an arrow key moves to.
 * @property {(from: string, to: string, path?: string) => Point[]} line One step of a route.
 */

const [HEX_WIDTH, HEX_HEIGHT, COLUMN_STEP] = [100, 86, 75];

/** @param {string} hex */
function columnAndRow(hex) {
  return [Number(hex.slice(0, 2)), Number(hex.slice(2))];
}

/**
 * @param {number} column
 * @param {number} row
 */
function hexNumber(column, row) {
  return `${column}`.padStart(2, "0") + `${row}`.padStart(2, "0");
}

/**
 * @param {string} hex
 * @param {number} across
 * @param {number} down
 */
function hexBeside(hex, across, down) {
  const [column, row] = columnAndRow(hex);
  return hexNumber(column + across, row + down);
}

/**
 * The six that touch it, on the map or not. Even columns sit half a hex lower.
 * @param {string} hex
 */
export function hexesAround(hex) {
  const [column, row] = columnAndRow(hex);
  const upper = row - (column % 2);
  const sides = [column - 1, column + 1].flatMap((side) => [
    hexNumber(side, upper),
    hexNumber(side, upper + 1),
  ]);
  return [hexNumber(column, row - 1), hexNumber(column, row + 1), ...sides];
}

/**
 * @param {string} hex
 * @returns {Point}
 */
export function hexCentre(hex) {
  const [column, row] = columnAndRow(hex);
  return [HEX_WIDTH / 2 + COLUMN_STEP * (column - 1), HEX_HEIGHT * (row - (column % 2) / 2)];
}

/** @param {Point} point */
export function hexAt([x, y]) {
  const left = Math.floor((x - HEX_WIDTH / 2) / COLUMN_STEP) + 1;
  const [first, second] = [left, left + 1].map((column) => {
    const lower = Math.abs(column % 2) / 2;
    const row = Math.round(y / HEX_HEIGHT + lower);
    const across = x - HEX_WIDTH / 2 - COLUMN_STEP * (column - 1);
    return { column, row, away: Math.hypot(across, y - HEX_HEIGHT * (row - lower)) };
  });
  const { column, row } = first.away <= second.away ? first : second;
  return hexNumber(column, row);
}

/**
 * SVG path data.
 * @param {string} hex
 */
export function hexOutline(hex) {
  const [x, y] = hexCentre(hex);
  return `M${x - 50} ${y}l25-43h50l25 43-25 43h-50z`;
}

/** @type {Layout} */
export const HEX_LAYOUT = {
  centre: hexCentre,
  outline: hexOutline,
  around: hexesAround,
  at: (point, among) => (among.includes(hexAt(point)) ? hexAt(point) : undefined),
  // It jumps over gaps in the grid.
  beside: (hex, [across, down], among) =>
    Array.from({ length: 99 }, (_, n) => hexBeside(hex, across * (n + 1), down * (n + 1))).find(
      (each) => among.includes(each),
    ),
  line: (from, to) => [from, to].map(hexCentre),
};
