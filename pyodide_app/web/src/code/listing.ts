import { h } from "../dom";
import type { Listing } from "../types";

/** Source to read. Its HTML is the build's own highlighting of the project's own code. */
export function listingElement({ path, html }: Listing): HTMLElement {
  const element = h("pre", { class: "ml-listing", tabindex: 0, role: "group", "aria-label": path });
  element.innerHTML = html;
  return element;
}
