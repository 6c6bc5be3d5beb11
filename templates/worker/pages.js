// Answers requests. Each page is tied to one build, and is given only that build's files.

import { ALTERED, hostBuild, hostFile, Withheld } from "./host.js";
import {
  copyOf,
  ifPossible,
  keepCopy,
  knownBuild,
  knownBuilds,
  NO_BUILD,
  recall,
  ROOT,
  tie,
} from "./store.js";

const PATIENCE_MS = { usual: 2_500, afterSlow: 300 };
const SLOW_FOR_MS = 20_000;

let slowUntil = 0;

async function fetchAndKeep(build, path) {
  const response = await hostFile(build, path);
  await ifPossible(keepCopy(build, path, response.clone()));
  return response;
}

const fileOf = async (build, path) => (await copyOf(build, path)) ?? fetchAndKeep(build, path);

/** The build's file at an address, however a link spells it. */
function pathAt(build, url) {
  const path = decodeURIComponent(new URL(url).pathname.slice(new URL(ROOT).pathname.length));
  const spellings = [path, `${path}/index.html`.replace(/(^|\/)\//, "$1"), `${path}.html`];
  return spellings.find((each) => Object.hasOwn(build.files, each));
}

/** A page, once the scripts and styles that it starts with are at hand too. */
async function wholePage(build, address, get) {
  const url = new URL(address);
  const path = pathAt(build, url);
  if (path?.endsWith("/index.html") && !/(\/|\/index|\.html)$/.test(url.pathname)) {
    url.pathname += "/";
    return { build, response: Response.redirect(url) };
  }
  let response = path && (await get(build, path));
  if (!response || !path.endsWith(".html")) return response && { build, response };
  // Its digest cannot show which build it is of, so the host's scripts must.
  if (response.headers.has(ALTERED) && get === fileOf) {
    response = await fetchAndKeep(build, path);
    get = fetchAndKeep;
  }
  const links = (await response.clone().text()).matchAll(/ (?:src|href)="([^":]+\.(?:js|css))"/g);
  const paths = Array.from(links, ([, link]) => pathAt(build, new URL(link, url))).filter(Boolean);
  const parts = await Promise.all(paths.map((each) => get(build, each)));
  return parts.every(Boolean) ? { build, response } : undefined;
}

const passOn = (request) => fetch(request, { cache: "no-cache" });

async function pageFromHost(request) {
  const build = await hostBuild().catch((error) => {
    if (error instanceof Withheld) return NO_BUILD;
    throw error;
  });
  const page = await wholePage(build, request.url, fileOf);
  return page ?? { build: NO_BUILD, response: await passOn(request) };
}

async function pageFromCopies(request) {
  for (const build of await knownBuilds()) {
    const page = await wholePage(build, request.url, copyOf);
    if (page) return page;
  }
}

/** The host comes first, so that a redeploy shows at once. */
export async function openPage(event) {
  const { request } = event;
  const patience = Date.now() < slowUntil ? PATIENCE_MS.afterSlow : PATIENCE_MS.usual;
  const late = new Promise((resolve) => setTimeout(resolve, patience, "late"));
  const fresh = ifPossible(pageFromHost(request));
  event.waitUntil(fresh);
  const first = await Promise.race([fresh, late]);
  slowUntil = first === "late" ? Date.now() + SLOW_FOR_MS : 0;
  const page = first?.response ? first : ((await pageFromCopies(request)) ?? (await fresh));
  await tie(event.resultingClientId, page?.build ?? NO_BUILD);
  return page?.response ?? passOn(request);
}

/** A page that was loaded without the worker is tied to what the host has now. */
export async function buildOfPage(id) {
  const tied = await recall(`page/${id}`);
  if (tied) return (await knownBuild(tied.version)) ?? NO_BUILD;
  const build = (await ifPossible(hostBuild())) ?? (await knownBuilds())[0] ?? NO_BUILD;
  await tie(id, build);
  return build;
}

export async function openPart({ request, clientId }) {
  const build = await buildOfPage(clientId);
  const path = pathAt(build, request.url);
  if (!path) return passOn(request);
  // A sound or a film is played as it arrives.
  if (request.headers.has("range")) return (await copyOf(build, path)) ?? fetch(request);
  return fileOf(build, path).catch(() => Response.error());
}
