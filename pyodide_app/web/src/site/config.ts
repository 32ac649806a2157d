// What the build tells every page. `theme/main.html` writes it.
import { readJson } from "../dom";
import { ASSETS } from "../offline/caches";
import type { Parts } from "../python/protocol";
import type { Asset } from "../types";

interface Site {
  root: string;
  /** The page's path, the same in every language. */
  page: string;
  worker: string;
  search: Asset;
  runtime: Record<keyof Parts | "rest", Asset>;
}

export const site: Site = {
  ...readJson<Site>(document, "#mlwiki-site"),
  // Every script is in the assets folder, so this holds under any sub-path.
  root: new URL("../../", import.meta.url).href,
};

export const assetUrl = (file: string) => site.root + ASSETS + file;
