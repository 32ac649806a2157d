// Settings in the page's address, as `?demo.control=value`.
import { all } from "../dom";
import type { Settings } from "../types";

const address = new URL(location.href);

export function settingsInAddress(demo: string): Settings {
  const own = [...address.searchParams].filter(([key]) => key.startsWith(`${demo}.`));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(demo.length + 1), value]));
}

function put(url: URL, demo: string, settings: Settings): URL {
  for (const key of [...url.searchParams.keys()]) {
    if (key.startsWith(`${demo}.`)) url.searchParams.delete(key);
  }
  for (const [name, value] of Object.entries(settings))
    url.searchParams.set(`${demo}.${name}`, value);
  url.search = url.search.replace(/%3A|%2C/g, decodeURIComponent);
  return url;
}

export function linkTo(demo: string, settings: Settings): string {
  const url = put(new URL(address), demo, settings);
  url.hash = `demo-${demo}`;
  return url.href;
}

/** The language switch keeps the settings. */
export function updateLanguageLinks(): void {
  for (const link of all<HTMLAnchorElement>(document, "a[hreflang]")) link.search = address.search;
}

// Browsers refuse history changes that come too fast, so a drag's are spaced out after a burst.
const [BURST, BURST_MS, PAUSE_MS] = [20, 5000, 250];
let recent: number[] = [];
let timer: number | undefined;

function flush(): void {
  timer = undefined;
  recent.push(Date.now());
  address.hash = location.hash;
  history.replaceState(history.state, "", address);
}

export function putInAddress(demo: string, settings: Settings): void {
  const before = address.search;
  if (put(address, demo, settings).search === before) return;
  updateLanguageLinks();
  recent = recent.filter((time) => time > Date.now() - BURST_MS);
  if (recent.length < BURST) flush();
  else timer ??= window.setTimeout(flush, PAUSE_MS);
}
