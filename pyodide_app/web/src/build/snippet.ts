// Runnable fences and exercises as the build writes them, and the pieces that demos share.
import { listingElement } from "../code/listing";
import { button, h, jsonScript } from "../dom";
import type { Listing, Snippet } from "../types";
import { say } from "../words";

export function statusLine(words = ""): HTMLElement {
  return h(
    "div",
    { class: "ml-status" },
    h("span", { role: "status" }, words),
    h("progress", { max: 1, value: 0, "aria-hidden": "true" }),
    h("noscript", {}, say("noScript")),
  );
}

/** Where notices, errors and printed text appear. */
export function feedback(printed = ""): HTMLElement {
  const scrolls = { tabindex: 0, role: "group" };
  return h(
    "div",
    { class: "ml-feedback" },
    h("div", { class: "ml-alerts", role: "alert" }),
    button("retry", say("retry"), { hidden: true }),
    h(
      "pre",
      { class: "ml-output", ...scrolls, "aria-label": say("output"), hidden: !printed },
      printed,
    ),
  );
}

export function codePanel(shown?: Listing): HTMLElement {
  return h(
    "div",
    { class: "ml-code", hidden: !shown },
    h("div", { class: "ml-tabs" }),
    h("div", { class: "ml-source" }, shown && listingElement(shown)),
    h("p", { class: "ml-code-notice", hidden: true }),
    h(
      "div",
      { class: "ml-toolbar ml-editing", hidden: true },
      button("restore", say("restore")),
      h("small", {}, say("editorKeys")),
    ),
  );
}

/** Plain text in which `backticks` mark code. */
const prose = (text: string) =>
  h("p", {}, ...text.split("`").map((part, i) => (i % 2 ? h("code", {}, part) : part)));

export function snippetElement(snippet: Snippet): HTMLElement {
  const { exercise, listing, key, files } = snippet;
  const fold = (summary: string, inside: HTMLElement) =>
    h("details", {}, h("summary", {}, summary), inside);
  return h(
    exercise ? "ml-exercise" : "ml-fence",
    { name: exercise?.name, "data-state": "static" },
    exercise && h("div", { class: "ml-head" }, h("strong", {}, exercise.title)),
    exercise && prose(exercise.task),
    codePanel(listing),
    h(
      "div",
      { class: "ml-toolbar" },
      button("run", say(exercise ? "check" : "run"), { class: "ml-primary" }),
      button("stop", say("stop"), { disabled: true }),
      button("edit", say("edit")),
      h("span", { class: "ml-badge", hidden: true }, say("edited")),
      statusLine(),
    ),
    feedback(snippet.output),
    exercise && fold(say("hint"), prose(exercise.hint)),
    exercise && fold(say("solution"), listingElement(exercise.solution)),
    jsonScript({ key, listing, files }),
  );
}

export function offlineElement(): HTMLElement {
  return h(
    "ml-offline",
    {},
    h(
      "div",
      { class: "ml-toolbar" },
      button("save-offline", say("saveOfflinePlain"), { class: "ml-primary", disabled: true }),
      button("forget", say("forget"), { hidden: true }),
    ),
    statusLine(),
  );
}
