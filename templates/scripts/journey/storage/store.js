// The campaigns that this browser keeps. A step rewrites only the open episodes: those that are
// closed are compressed, kept apart, and never changed, so two campaigns may share them.

import { storedCampaigns, storedEpisodes, storedJourneys } from "../../backup/things/campaigns.js";
import { writeTogether } from "../../backup/whole-storage.js";
import { freshId } from "../../common/ids.js";
import { showNotice } from "../../core/dom.js";
import { expectStored } from "../../core/storage.js";
import { say } from "../../core/strings.js";
import { playersView } from "../campaign/players-view.js";
import { compress, expand } from "./compression.js";
import { asCampaign } from "./released.js";
import { isEpisode } from "./shapes.js";

/** @import { Campaign, Episode } from "./format.js" */

/** @typedef {{id: string, name: string, packed: string}} ClosedEpisode */

/** The last campaign is the one that is open. If storage is refused, they last for the visit. */
export class CampaignStore {
  /** @param {string} id That of the rules under which they are kept. */
  constructor(id) {
    this.id = id;
    this.stored = storedCampaigns.of(id);
    this.storedEpisodes = storedEpisodes.of(id);
    /** @type {Campaign[]} */
    this.all = [];
    /** @type {Map<string, Campaign>} Those that storage had no room for. */
    this.unsaved = new Map();
    /** @type {ClosedEpisode[]} */
    this.unsavedEpisodes = [];
    /** @type {HTMLElement | undefined} It says that an episode could not be read. */
    this.notice = undefined;
    this.refresh();
    this.adoptJourneys();
  }

  /** @returns {Campaign | undefined} */
  get current() {
    return this.all.at(-1);
  }

  refresh() {
    const stored = (this.stored.read() ?? []).filter(({ id }) => !this.unsaved.has(id));
    this.all = [...stored, ...this.unsaved.values()];
  }

  /** Each journey that an earlier release stored, or that its backup brought, becomes a campaign. */
  adoptJourneys() {
    const released = storedJourneys.of(this.id);
    const journeys = released.read() ?? [];
    if (!journeys.length) return;
    const adopted = journeys.flatMap((journey) => {
      const namesakes = this.all.filter(({ id }) => id.split("+")[0] === journey.id);
      if (namesakes.some(({ stamp }) => stamp === journey.stamp)) return [];
      const copy = { id: `${journey.id}+${freshId()}`, name: say("journey.copy_name", journey) };
      return { ...asCampaign(this.id, journey), ...(namesakes.length > 0 && copy) };
    });
    this.all = [...adopted, ...this.all];
    this.followHidden();
    try {
      // The journeys go first, since they may fill the storage.
      writeTogether([
        [released, []],
        [this.stored, this.all],
      ]);
    } catch {
      for (const campaign of adopted) this.unsaved.set(campaign.id, campaign);
    }
  }

  followHidden() {
    if (this.current?.hidden) playersView.set(true);
    delete this.current?.hidden;
  }

  /** @param {unknown} id */
  find(id) {
    return this.all.find((each) => each.id === id);
  }

  /** @param {string} id */
  open(id) {
    this.refresh();
    const campaign = this.find(id);
    if (campaign) this.put(campaign);
  }

  /**
   * Opens it too. False, and nothing is saved, if another tab has saved it since it was read.
   * @param {Campaign} campaign
   */
  save(campaign) {
    this.refresh();
    const old = this.find(campaign.id) ?? campaign;
    if (old.stamp !== campaign.stamp) return false;
    if (this.put({ ...campaign, stamp: freshId() })) this.dropUnused(old.past);
    return true;
  }

  /** @param {string} id */
  remove(id) {
    this.refresh();
    const past = this.find(id)?.past ?? [];
    this.unsaved.delete(id);
    this.all = this.all.filter((each) => each.id !== id);
    // Episodes that wait for room belong to the unsaved, which must not be written without them.
    if (this.stored.write(this.all.filter((each) => !this.unsaved.has(each.id))))
      this.dropUnused(past);
    if (this.current) this.put(this.current);
  }

  /** @param {Campaign} campaign */
  put(campaign) {
    this.all = [...this.all.filter(({ id }) => id !== campaign.id), campaign];
    this.followHidden();
    this.unsaved.delete(campaign.id);
    this.unsaved.set(campaign.id, campaign);
    if (this.unsavedEpisodes.length && !this.storedEpisodes.write(this.closedEpisodes()))
      return false;
    this.unsavedEpisodes = [];
    if (!this.stored.write(this.all)) return false;
    this.unsaved.clear();
    return true;
  }

  /** @param {string[]} ids Of closed episodes. */
  dropUnused(ids) {
    const unused = new Set(ids);
    for (const { past } of this.all) for (const id of past) unused.delete(id);
    if (!unused.size) return;
    this.storedEpisodes.write(this.closedEpisodes().filter(({ id }) => !unused.has(id)));
  }

  /** @returns {ClosedEpisode[]} */
  closedEpisodes() {
    return [...(this.storedEpisodes.read() ?? []), ...this.unsavedEpisodes];
  }

  /**
   * Gives the id for a campaign's `past`. It is stored when that campaign is saved.
   * @param {Episode} episode
   */
  close(episode) {
    const closed = { ...episode, attempt: null, undone: [], again: undefined };
    const [id, name] = [freshId(), episode.state.name ?? ""];
    this.unsavedEpisodes.push({ id, name, packed: compress(JSON.stringify(closed)) });
    return id;
  }

  /**
   * By id, in order. One that is missing or damaged is left out, and the Warden is told.
   * @param {string[]} ids
   * @returns {Map<string, Episode>}
   */
  episodes(ids) {
    const closed = new Map(ids.length ? this.closedEpisodes().map((each) => [each.id, each]) : []);
    const read = new Map();
    for (const id of ids) {
      try {
        const episode = JSON.parse(expand(closed.get(id)?.packed ?? ""));
        expectStored(isEpisode(episode));
        read.set(id, episode);
      } catch {
        this.notice ??= showNotice(say("journey.past_damaged"));
      }
    }
    return read;
  }
}
