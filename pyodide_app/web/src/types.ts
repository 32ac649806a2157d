// What `pyodide_app/bridge/wire.py` sends. The classes in `examples/demos/kit` explain each field.

/** Settings are held as a link spells them. Only Python reads and checks them. */
export type Settings = Record<string, string>;

/** A file in the site's assets. */
export interface Asset {
  file: string;
  size: number;
}

interface Common {
  name: string;
  label: string;
  help: string | null;
  only_if: Record<string, (string | boolean)[]>;
}
export interface NumberControl extends Common {
  kind: "Number" | "Seed";
  low: number;
  high: number;
  step: number;
  log_from: number | null;
}
export interface GridControl extends Common {
  kind: "Grid";
  default: unknown[][];
  tiles: [string, { label: string; symbol: string; colour: string | null }][] | null;
  low: number;
  high: number;
  step: number;
  rows: string[];
  columns: string[];
}
export interface DraggableControl extends Common {
  kind: "Draggable";
  x: [number, number];
  y: [number, number];
  cleared_by: string[];
}
export interface DataFileControl extends Common {
  kind: "DataFile";
  sample: string;
  most_bytes: number;
  most_rows: number;
}
export type Control =
  | NumberControl
  | GridControl
  | DraggableControl
  | DataFileControl
  | (Common & { kind: "Choice"; default: string; options: [string, string][]; from_data: boolean })
  | (Common & { kind: "Picks"; options: [string, string][]; most: number })
  | (Common & { kind: "Switch" })
  | (Common & { kind: "Words"; longest: number; placeholder: string | null });

export interface Preset {
  name: string;
  label: string;
  settings: Settings;
  hidden: boolean;
}

/** A demo as a page embeds it. */
export interface Demo {
  name: string;
  title: string;
  hint: string | null;
  streams: boolean;
  controls: Control[];
  readouts: { name: string; colour: string | null; hidden: boolean }[];
  presets: Preset[];
  opening: string;
  views: Asset;
  code: Asset;
  files: Record<string, Asset>;
  samples: Record<string, Asset>;
}

export interface Listing {
  path: string;
  source: string;
  html: string;
}

/** A runnable fence, or an exercise. */
export interface Snippet {
  key: string;
  listing: Listing;
  files: Record<string, Asset>;
  output?: string;
  exercise?: { name: string; title: string; task: string; hint: string; solution: Listing };
}

export interface View {
  readouts: Record<string, number | string | boolean | null>;
  shown: Record<string, { text: string; label: string; unit: string | null }>;
  charts: Figure[];
  notes: string[];
  progress: number;
  offers: Record<string, { options: string[]; chosen: string }>;
}

/** Null stands for NaN, and leaves a gap. */
export type Numbers = (number | null)[];
export type Dash = "solid" | "dashed" | "dotted";
export type Symbol = "dot" | "ring" | "square" | "diamond" | "triangle" | "cross";

export interface Axis {
  label: string;
  low: number;
  high: number;
  log: boolean;
  format: string | null;
  ticks: number[] | null;
  names: string[] | null;
  hidden: boolean;
}

/** How values become shades, in a heat map or a picture. */
export interface Shading {
  colour: string;
  negative: string | null;
  low: number;
  high: number;
}

type Places = { x: Numbers; y: Numbers };
export type Layer = {
  label: string | null;
  colour: string;
  faint: boolean;
  shown_by: string | null;
} & (
  | { kind: "Line"; x: Numbers; y: Numbers | Numbers[]; dash: Dash }
  | ({ kind: "Points"; symbol: Symbol; size: number } & Places)
  | ({ kind: "Handles"; control: string; along: "x" | "y" | "xy" } & Places)
  | {
      kind: "Bars";
      at: Numbers;
      value: Numbers;
      base: Numbers | null;
      width: number;
      horizontal: boolean;
      format: string | null;
    }
  | { kind: "Band"; x: Numbers; low: Numbers; high: Numbers }
  | { kind: "Rule"; x: number | null; y: number | null; dash: Dash }
  | ({ kind: "Arrows"; to_x: Numbers; to_y: Numbers; heads: boolean } & Places)
  | ({
      kind: "Captions";
      words: string[];
      anchor: "start" | "middle" | "end";
      dx: number;
      dy: number;
    } & Places)
  | ({ kind: "Heat"; values: Numbers[]; format: string | null } & Shading)
  | ({ kind: "Boxes"; dash: Dash } & Places)
  | { kind: "Contours"; x: number[]; y: number[]; values: Numbers[]; levels: number[]; dash: Dash }
);
export type LayerOf<Kind> = Extract<Layer, { kind: Kind }>;

export interface Chart {
  kind: "Chart";
  title: string;
  x: Axis;
  y: Axis;
  layers: Layer[];
  wide: boolean;
  square: boolean;
  height: number;
}
export interface Pictures extends Shading {
  kind: "Pictures";
  title: string;
  images: Numbers[][];
  columns: number;
  captions: string[];
  row_names: string[];
  wide: boolean;
  height: number;
}
export type Cell = string | number | null;
export interface Table {
  kind: "Listing";
  title: string;
  header: string[];
  rows: Cell[][];
  formats: (string | null)[];
  wide: boolean;
}
export type Figure = Chart | Pictures | Table;
