// Each kind of layer as Observable Plot marks.
import * as Plot from "@observablehq/plot";
import { format } from "d3-format";
import { s } from "../dom";
import type { Chart, Layer, LayerOf, Numbers, Symbol } from "../types";
import { darkestFor, shade } from "./shading";
import { DASHES, INK, PAPER, paint } from "./style";

export function curvesOf(line: LayerOf<"Line">): Numbers[] {
  return (Array.isArray(line.y[0]) ? line.y : [line.y]) as Numbers[];
}

export const cellsOf = (values: Numbers[]) =>
  values.flatMap((row, y) => row.flatMap((value, x) => (value === null ? [] : [{ x, y, value }])));

const shifted = (values: Numbers, by: number) => values.map((v) => (v === null ? v : v + by));

function dotStyle(symbol: Symbol, colour: string, r: number): Plot.DotOptions {
  if (symbol === "ring") return { r, stroke: colour, strokeWidth: 1.6 };
  if (symbol === "cross") return { r, symbol: "times", stroke: colour, strokeWidth: 1.8 };
  return { r, symbol: symbol === "dot" ? "circle" : symbol, fill: colour };
}

/** Points beyond the axes are dropped, not clipped, so that one on the edge is drawn whole. */
function within(chart: Chart, { x, y }: { x: Numbers; y: Numbers }) {
  const inside = (value: number | null, { low, high }: Chart["x"]) =>
    value !== null && (value - low) * (value - high) <= 0;
  return (_: unknown, i: number) => inside(x[i], chart.x) && inside(y[i], chart.y);
}

function bars(layer: LayerOf<"Bars">, chart: Chart, style: Plot.MarkOptions): Plot.Markish[] {
  const { at, value, width, horizontal } = layer;
  const axis = horizontal ? chart.x : chart.y;
  const base = layer.base ?? at.map(() => (axis.log ? axis.low : 0));
  const [from, to] = [shifted(at, -width / 2), shifted(at, width / 2)];
  const sides = horizontal
    ? { y1: from, y2: to, x1: base, x2: value }
    : { x1: from, x2: to, y1: base, y2: value };
  const rects = Plot.rect(at, { ...sides, ...style, fill: paint(layer.colour), clip: true });
  if (!layer.format) return [rects];
  const ends = value.map((v) => v && Math.max(axis.low, Math.min(axis.high, v)));
  const text = value.map((v) => (v === null ? "" : format(layer.format!)(v)));
  const labels = [1, -1].map((sign) => {
    const filter = value.map((v) => (v ?? 0) >= 0 === sign > 0);
    const place: Plot.TextOptions = horizontal
      ? { x: ends, y: at, dx: 4 * sign, textAnchor: sign > 0 ? "start" : "end" }
      : { x: at, y: ends, dy: -8 * sign };
    return Plot.text(at, { ...place, filter, text, fontSize: 11.5, ...HALO });
  });
  return [rects, ...labels];
}

const HALO = { fill: INK, stroke: PAPER, strokeWidth: 3 };

function heat(layer: LayerOf<"Heat">): Plot.Markish[] {
  const cells: Plot.RenderFunction = (_, { x, y }) => {
    const [left, top] = [x!(-0.5), y!(-0.5)];
    const transform = `translate(${left} ${top}) scale(${x!(0.5) - left} ${y!(0.5) - top})`;
    return shade(layer.values, layer, transform, darkestFor(layer));
  };
  if (!layer.format) return [cells];
  const text = (cell: { value: number }) => format(layer.format!)(cell.value);
  return [cells, Plot.text(cellsOf(layer.values), { x: "x", y: "y", text, fill: INK })];
}

function contours(layer: LayerOf<"Contours">, style: Plot.MarkOptions): Plot.Markish {
  const { x, y, values, levels } = layer;
  // Plot takes each sample to be the middle of a pixel.
  const [halfX, halfY] = [(x[1] - x[0]) / 2, (y[1] - y[0]) / 2];
  return Plot.contour(values.flat(), {
    ...style,
    ...{ width: x.length, x1: x[0] - halfX, x2: x.at(-1)! + halfX },
    ...{ height: y.length, y1: y[0] - halfY, y2: y.at(-1)! + halfY },
    thresholds: levels,
    strokeWidth: 1.1,
  });
}

export function marksOf(layer: Layer, chart: Chart): Plot.Markish[] {
  const colour = paint(layer.colour);
  const style: Plot.MarkOptions = { opacity: layer.faint ? 0.35 : undefined };
  const stroked: Plot.MarkOptions = {
    ...style,
    stroke: colour,
    strokeDasharray: "dash" in layer ? DASHES[layer.dash] : undefined,
    strokeLinecap: "round",
    clip: true,
  };
  switch (layer.kind) {
    case "Line": {
      const strokeWidth = layer.faint ? 1 : layer.dash === "solid" ? 2.4 : 1.9;
      return curvesOf(layer).map((y) =>
        Plot.line(layer.x, { x: layer.x, y, ...stroked, strokeWidth }),
      );
    }
    case "Points":
    case "Handles": {
      const look =
        layer.kind === "Points"
          ? dotStyle(layer.symbol, colour, layer.size)
          : { r: layer.x.length > 30 ? 3.5 : 6, fill: colour, stroke: PAPER, strokeWidth: 1.2 };
      const filter = within(chart, layer);
      return [Plot.dot(layer.x, { x: layer.x, y: layer.y, filter, ...style, ...look })];
    }
    case "Bars":
      return bars(layer, chart, style);
    case "Band": {
      const fill = { fill: colour, fillOpacity: layer.faint ? 0.1 : 0.22, clip: true };
      return [Plot.areaY(layer.x, { x: layer.x, y1: layer.low, y2: layer.high, ...fill })];
    }
    case "Rule": {
      const rule = { ...stroked, strokeWidth: 1.5 };
      return [Plot.ruleX([layer.x], rule), Plot.ruleY([layer.y], rule)];
    }
    case "Arrows": {
      const ends = { x1: layer.x, y1: layer.y, x2: layer.to_x, y2: layer.to_y };
      const headLength = layer.heads ? 7 : 0;
      return [Plot.arrow(layer.x, { ...ends, ...stroked, strokeWidth: 1.7, headLength })];
    }
    case "Captions": {
      const { x, y, words: text, anchor: textAnchor, dx, dy } = layer;
      const filter = within(chart, layer);
      return [Plot.text(x, { x, y, text, textAnchor, dx, dy, filter, ...style, ...HALO })];
    }
    case "Heat":
      return heat(layer);
    case "Boxes": {
      const [x1, x2] = [shifted(layer.x, -0.5), shifted(layer.x, 0.5)];
      const [y1, y2] = [shifted(layer.y, -0.5), shifted(layer.y, 0.5)];
      return [Plot.rect(layer.x, { x1, x2, y1, y2, ...stroked, strokeWidth: 2.5, inset: 1.5 })];
    }
    case "Contours":
      return [contours(layer, stroked)];
  }
}

/** An empty group that marks where the marks of a `shown_by` layer begin and end. */
export const divider = (readout: string | null) => () => s("g", { "data-divider": readout ?? "" });
