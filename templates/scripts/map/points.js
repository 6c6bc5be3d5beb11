// The layout of a map of points: where they stand, and which paths join them.

/** @import { Leg } from "../journey/route/legs.js" */
/** @import { Layout, Point } from "./grid.js" */

/**
 * @typedef {object} PathData Its lists have the way from the first end, and then the way back.
 * @property {string[]} ends
 * @property {Point} bend The control point of its curve.
 * @property {boolean} hidden
 * @property {string[]} words
 * @property {Leg[] | null} legs On a journey's page, the route's options that the path decides.
 */
/**
 * @typedef {object} Exit A path, as it leaves one of its ends.
 * @property {string} path Its id, which is the same from both ends and is stored with a journey.
 * @property {number} index Its `data-path` in the drawing.
 * @property {string} from
 * @property {string} to
 * @property {Point} bend
 * @property {boolean} hidden Whether the path itself is, whatever its ends are.
 * @property {string} words
 * @property {Leg} leg
 */
/**
 * @typedef {object} PointsData
 * @property {{id: string, centre: Point, radius: number}[]} points
 * @property {PathData[]} paths
 * @property {number[]} openFrame The edges of the drawing without what is hidden.
 */

/** In the drawing's units. A tap this near to a point picks it. */
const REACH = 80;
const CURVE_STEPS = 32;

/** @implements {Layout} */
export class PointLayout {
  /** @param {PointsData} data */
  constructor({ points, paths, openFrame }) {
    this.points = new Map(points.map((each) => [each.id, each]));
    this.openFrame = openFrame;
    /** @type {Map<string, Exit[]>} */
    this.exitsFrom = new Map(points.map(({ id }) => [id, []]));
    /** @type {Exit[]} Each path from its first end, by its index. */
    this.paths = paths.map(({ ends, bend, hidden, words, legs }, index) => {
      const twins = this.exits(ends[0]).filter(({ to }) => to === ends[1]).length;
      const path = [...ends.toSorted(), ...(twins ? [twins + 1] : [])].join("-");
      const [there] = ends.map((from, end) => {
        const [to, leg] = [ends[1 - end], legs?.[end] ?? {}];
        const exit = { path, index, from, to, bend, hidden, words: words[end], leg };
        this.exits(from).push(exit);
        return exit;
      });
      return there;
    });
  }

  /** @param {string} id */
  exits(id) {
    return this.exitsFrom.get(id) ?? [];
  }

  /** @param {string} id */
  around(id) {
    return this.exits(id).map(({ to }) => to);
  }

  /** @type {Layout["centre"]} */
  centre(id) {
    return this.points.get(id)?.centre ?? [0, 0];
  }

  /** @param {string} id */
  outline(id) {
    const [[x, y], radius] = [this.centre(id), (this.points.get(id)?.radius ?? 0) + 5];
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .1z`;
  }

  /** @type {Layout["at"]} */
  at([x, y], among) {
    return this.nearest(among, ([px, py]) => {
      const away = Math.hypot(px - x, py - y);
      return away < REACH ? away : Infinity;
    });
  }

  /**
   * Of the points that lie that way, it favours those that are most nearly straight ahead.
   * @type {Layout["beside"]}
   */
  beside(id, [across, down], among) {
    const [x, y] = this.centre(id);
    return this.nearest(among, ([px, py]) => {
      const ahead = (px - x) * across + (py - y) * down;
      return ahead > 0 ? ahead + 2 * Math.abs((px - x) * down - (py - y) * across) : Infinity;
    });
  }

  /**
   * @param {string[]} among
   * @param {(centre: Point) => number} distance
   */
  nearest(among, distance) {
    const distances = among.map((id) => distance(this.centre(id)));
    const least = Math.min(...distances);
    return least < Infinity ? among[distances.indexOf(least)] : undefined;
  }

  /** @type {Layout["line"]} */
  line(from, to, path) {
    const exits = this.exits(from).filter((each) => each.to === to);
    const exit = exits.find((each) => each.path === path) ?? exits[0];
    if (!exit) return [];
    const [a, b, c] = [this.centre(from), exit.bend, this.centre(to)];
    const curve = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
      const t = step / CURVE_STEPS;
      const along = (/** @type {number} */ axis) =>
        Math.round((1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * b[axis] + t ** 2 * c[axis]);
      return /** @type {Point} */ ([along(0), along(1)]);
    });
    return curve.filter((point) => [from, to].every((id) => !this.covers(id, point)));
  }

  /** @type {(id: string, point: Point) => boolean} */
  covers(id, [x, y]) {
    const [centreX, centreY] = this.centre(id);
    return Math.hypot(x - centreX, y - centreY) < (this.points.get(id)?.radius ?? 0);
  }
}
