// A chart as an SVG file that stands alone, and a view's numbers as CSV.
import { csvFormatRows } from "d3-dsv";
import { draw } from "../charts/figure";
import { KEY_WIDTH, keysOf } from "../charts/legend";
import { tableOf } from "../charts/numbers";
import { FONT_SIZE, INK, PAPER, textWidth } from "../charts/style";
import { all, h, s } from "../dom";
import type { Cell, Figure, Settings, View } from "../types";

function save(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveSvg(figure: Figure, name: string): void {
  if (figure.kind === "Listing") return;
  const [inner, margin, line] = [figure.wide ? 860 : 520, 14, 20];
  let [x, y] = [0, 2 * line];
  const keys = keysOf(figure).map(({ words, sample }) => {
    const width = KEY_WIDTH + textWidth(words) + 20;
    if (x + width > inner) [x, y] = [0, y + line];
    const transform = `translate(${x} ${y - line + 4})`;
    x += width;
    return s("g", { transform }, sample, s("text", { x: KEY_WIDTH + 5, y: 10.5 }, words));
  });
  const drawing = draw(figure, inner, "frame");
  drawing.setAttribute("y", `${y}`);
  for (const hidden of all(drawing, "[data-shown-by]")) hidden.remove();
  const [width, height] = [inner + 2 * margin, y + figure.height + 2 * margin];
  const title = s("text", { y: 13, "font-size": 15, "font-weight": "bold" }, figure.title);
  const whole = s(
    "svg",
    { width, height, fill: INK, "font-family": "sans-serif", "font-size": FONT_SIZE },
    s("title", {}, figure.title),
    s("rect", { width, height, fill: PAPER }),
    s("g", { transform: `translate(${margin} ${margin})` }, title, ...keys, drawing),
  );
  const theme = getComputedStyle(document.body);
  const text = new XMLSerializer()
    .serializeToString(whole)
    .replace(/var\((--ml-[\w-]+)\)/g, (_, variable) => theme.getPropertyValue(variable).trim());
  save(`${name}.svg`, "image/svg+xml", text);
}

/** A spreadsheet would run text that starts like a formula, so such text gets an apostrophe. */
function inert(cell: Cell | boolean): string {
  const text = `${cell ?? ""}`;
  const risky = typeof cell === "string" && !/^-?[\d.]+(e-?\d+)?$/.test(cell);
  // Some spreadsheets split cells at semicolons or tabs, so text after those counts too.
  return risky ? text.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@])/g, "$1'") : text;
}

export function saveCsv(name: string, settings: Settings, view: View): void {
  const rows: (Cell | boolean)[][] = [
    ["readout", "value"],
    ...Object.entries(view.readouts),
    [],
    ["setting", "value"],
    ...Object.entries(settings),
  ];
  for (const figure of view.charts) {
    const table = tableOf(figure);
    rows.push([], [figure.title], table.header, ...table.rows);
  }
  // The byte-order mark tells Excel that this is UTF-8.
  save(`${name}.csv`, "text/csv", `\ufeff${csvFormatRows(rows.map((row) => row.map(inert)))}\n`);
}
