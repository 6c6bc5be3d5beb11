// On a map's own page, the players' view follows a journey that is tracked in this browser.

import { say } from "../core/strings.js";
import { JourneyStore } from "../journey/storage/store.js";
import { picker } from "../site/rollers/fields.js";

/** @import { Region } from "./region.js" */

const WHOLE_MAP = "none";

export class MapJourneys {
  /**
   * @param {string} id Of the rules that are played on the map.
   * @param {Region} region
   * @param {() => void} changed
   */
  constructor(id, region, changed) {
    this.store = new JourneyStore({ id });
    this.region = region;
    this.store.stored.watch(() => {
      this.store.refresh();
      changed();
    });
  }

  get all() {
    return this.store.all.filter(({ state }) => state.route[0]["@map"] === this.region.id);
  }

  /** @param {string | null} id If it names none, the one that was played last. */
  followed(id) {
    if (id === WHOLE_MAP) return undefined;
    return this.all.find((each) => each.id === id) ?? this.all.at(-1);
  }

  /**
   * @param {string | undefined} id
   * @param {(id: string) => void} chosen
   */
  field(id, chosen) {
    /** @type {[string, string][]} */
    const options = this.all.map((each) => [each.id, each.name]);
    options.push([WHOLE_MAP, say("map.zoom_whole")]);
    const { select, field } = picker(say("map.seen_in"), options, chosen);
    select.value = id ?? WHOLE_MAP;
    return field;
  }
}
