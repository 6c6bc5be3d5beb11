// Sets My screen going, and shows it afresh after every change.

import { HOUSE, storedHouseTables } from "../backup/things/house-tables.js";
import { storedScreens } from "../backup/things/screens.js";
import { byId } from "../common/elements.js";
import { downloadFile } from "../common/hand-over.js";
import { findAll, showNotice } from "../core/dom.js";
import { say } from "../core/strings.js";
import { tray } from "../site/rollers/tray.js";
import { sessionChanged } from "../site/session/events.js";
import { session } from "../site/session/stored-session.js";
import { openBlock, withRolledTables } from "./blocks.js";
import { CurrentScreen } from "./current.js";
import { choicesIn, withInserts } from "./inserts.js";
import { loadPrintStyles } from "./layout/paper.js";
import { splitBlockName } from "./saved.js";
import { BlockList } from "./views/block-list.js";
import { blockNameAt, startFinder } from "./views/finder.js";
import { tell } from "./views/message.js";
import { showPlay, showWithRollers } from "./views/play-view.js";
import { Preview } from "./views/preview.js";
import { showSettings, startSettings } from "./views/settings.js";
import { TablesView } from "./views/tables-view.js";
import { fileName, screenYaml } from "./yaml.js";

const VIEWS = ["arrange", "play", "tables"];
/** Changes that come faster than this, as typing does, share one fitting. */
const REFIT_AFTER_MS = 60;

class MyScreenPage {
  constructor() {
    this.root = findAll(".mine")[0];
    this.view = VIEWS[0];
    this.current = new CurrentScreen(() => this.show());
    this.list = new BlockList(this.current);
    this.preview = new Preview((panels) => this.current.change({ panels }));
    this.tables = new TablesView(
      () => this.show(),
      (name) => this.pin(name),
    );
    /** Settles when the paper shows the screen as it now is. */
    this.fitted = Promise.resolve();
    this.changes = 0;
    startSettings(this.current);
    startFinder(this.current);
    this.listen();
    this.arrive();
  }

  listen() {
    const { current } = this;
    for (const button of findAll("button[data-view]")) {
      button.onclick = () => {
        this.view = button.dataset.view ?? "";
        this.show();
      };
    }
    byId("mine-print").onclick = () => this.fitted.then(print);
    byId("mine-add-note").onclick = () => this.addWritten("note:\n");
    byId("mine-add-panel").onclick = () => this.addWritten("panel:");
    byId("mine-add-inserts").onclick = async () => {
      const [choice = ""] = choicesIn(await this.blocks());
      this.addWritten(`inserts:${choice}`);
    };
    byId("mine-save").onclick = async () => {
      await this.fitted;
      const { text, isWhole } = screenYaml(
        { ...current.screen, panels: this.preview.panels },
        await this.blocks(),
      );
      downloadFile(`${fileName(current.screen.title || say("site.my_screen"))}.screen.yaml`, text);
      tell(say(isWhole ? "mine.saved" : "mine.saved_in_part"));
    };
    addEventListener("hashchange", () => this.arrive());
    for (const stored of [storedScreens, storedHouseTables]) stored.watch(() => current.reread());
    // The log's last roll may be from long ago, unless the tray is showing it.
    sessionChanged.listen(() =>
      this.preview.light(tray.querySelector(".text") ? session.log.at(-1) : undefined),
    );
  }

  /** `#tables` and `#house:ID` open My tables; address.js reads the rest. */
  arrive() {
    // The link that skips to the text is no new screen.
    if (this.changes && location.hash === "#wp-main") return this.show();
    const anchor = location.hash.slice(1).replace(/%3A/i, ":").split("&")[0];
    const isTable = anchor.startsWith(HOUSE);
    this.tables.id = isTable
      ? anchor.slice(HOUSE.length)
      : (history.state?.table ?? this.tables.id);
    this.view = isTable || anchor === "tables" ? "tables" : (history.state?.view ?? VIEWS[0]);
    const added = this.current.openAddress();
    if (added) this.pin(blockNameAt(added), !this.changes && history.length > 1);
    else this.show();
  }

  /**
   * @param {string} name
   * @param {boolean} cameFromPage
   */
  async pin(name, cameFromPage = false) {
    const { current } = this;
    const isNew = !current.screen.blocks.includes(name);
    if (this.view === "tables") findAll("button[data-view]")[0].focus();
    this.view = VIEWS[0];
    current.change({ blocks: [...current.screen.blocks, ...(isNew ? [name] : [])] });
    const { title } = await openBlock(name, current.houseTables());
    const text = say(isNew ? "mine.pinned" : "mine.already", { name: title });
    tell(text, cameFromPage ? [say("mine.go_back"), () => history.back()] : undefined);
  }

  /** @param {string} name That of an empty note, a panel break or a start of inserts. */
  addWritten(name) {
    const blocks = [...this.current.screen.blocks, name];
    const kinds = blocks.map((each) => splitBlockName(each).kind);
    const groups = kinds.filter((kind, n) => !n || ["panel", "players"].includes(kind)).length;
    const { panels } = this.current.screen;
    this.list.toFocus = blocks.length - 1;
    this.current.change({
      blocks,
      panels: kinds.at(-1) === "panel" ? Math.max(panels, groups) : panels,
    });
  }

  blocks() {
    const houseTables = this.current.houseTables();
    return Promise.all(this.current.screen.blocks.map((name) => openBlock(name, houseTables)));
  }

  show() {
    const { current, view, root } = this;
    const change = ++this.changes;
    root.dataset.showing = view;
    root.ariaBusy = "true";
    for (const each of VIEWS) {
      byId(`mine-${each}`).hidden = each !== view;
      findAll(`button[data-view=${each}]`)[0].ariaPressed = `${each === view}`;
    }
    showSettings(current);
    if (view === "tables") this.tables.show();
    else if (view !== "play") showWithRollers(root, []);

    const isLatest = () => change === this.changes;
    const listed = this.blocks().then(async (pinned) => {
      if (isLatest()) this.list.show(pinned);
      return { pinned, ...(await withInserts(pinned)) };
    });
    const pause = new Promise((resolve) => setTimeout(resolve, change > 1 ? REFIT_AFTER_MS : 0));
    this.fitted = Promise.all([listed, this.fitted, pause])
      .then(async ([{ pinned, blocks, lacking }]) => {
        if (!isLatest()) return;
        if (view === "play") showPlay(current.screen.title, await withRolledTables(pinned, []));
        await this.preview.show(current.screen, blocks, lacking);
        if (isLatest()) root.ariaBusy = "false";
      })
      .catch(reportError);
    // Last, since Safari refuses this after a hundred times in ten seconds of typing.
    history.replaceState(
      { screen: current.screen.id, table: this.tables.id, view },
      "",
      current.address(),
    );
  }
}

const styles = loadPrintStyles();
addEventListener("DOMContentLoaded", async () => {
  if (await styles) new MyScreenPage();
  else showNotice(say("mine.not_loaded"));
});
