// Turning what the reader does to the inputs into changes of setting.
import { all, onActions, one } from "../dom";
import type { Control, GridControl } from "../types";
import { cellsIn } from "./reflect";
import { notchesOf } from "./slider";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function withCell(grid: string, element: HTMLElement, change: (cell: string) => string): string {
  const cells = cellsIn(grid);
  const [row, column] = element.dataset.cell!.split(",").map(Number);
  if (cells[row]) cells[row][column] = change(cells[row][column]);
  return cells.map((cells) => cells.join(",")).join(";");
}

function valueOf(control: Control, input: HTMLInputElement, box: HTMLElement, now: string): string {
  if (control.kind === "Switch") return `${input.checked}`;
  if (input.name) return input.value;
  if (control.kind === "Grid") return withCell(now, input, () => input.value);
  if (control.kind === "Picks") {
    return all<HTMLInputElement>(box, ":checked")
      .map((each) => each.value)
      .join(",");
  }
  if (control.kind === "Number" && input.type === "range")
    return `${notchesOf(control)[+input.value]}`;
  return input.value;
}

/** A click moves a tile on. The grid is one tab stop, and the arrow keys move within it. */
function watchTiles(
  box: HTMLElement,
  control: GridControl,
  now: () => string,
  set: (v: string) => void,
) {
  const states = control.tiles!.map(([state]) => state);
  const tiles = all(box, "button[data-cell]");
  const rove = (to: HTMLElement) => tiles.forEach((tile) => (tile.tabIndex = tile === to ? 0 : -1));
  rove(tiles[0]);
  for (const tile of tiles) {
    tile.onfocus = () => rove(tile);
    tile.onclick = () =>
      set(withCell(now(), tile, (cell) => states[(states.indexOf(cell) + 1) % states.length]));
    tile.onkeydown = (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const place = tile.dataset.cell!.split(",").map((n, axis) => +n + ARROWS[event.key][axis]);
      tiles.find((other) => other.dataset.cell === `${place}`)?.focus();
    };
  }
}

export function watchInputs(
  root: HTMLElement,
  controls: Control[],
  get: (name: string) => string,
  set: (name: string, value: string) => void,
): void {
  for (const control of controls) {
    if (control.kind === "DataFile") continue;
    const { name } = control;
    const box = one(root, `[data-control="${name}"]`);
    const read = (input: HTMLInputElement) => set(name, valueOf(control, input, box, get(name)));
    box.addEventListener("change", (event) => read(event.target as HTMLInputElement));
    box.addEventListener("input", (event) => {
      // A half-typed number waits for Enter, and gets its message then.
      const input = event.target as HTMLInputElement;
      const { rangeOverflow, rangeUnderflow } = input.validity;
      if (input.type !== "number" || (input.value && !rangeOverflow && !rangeUnderflow))
        read(input);
    });
    onActions(box, { shuffle: () => set(name, `${Math.floor(Math.random() * 1e4)}`) });
    if (control.kind === "Grid" && control.tiles) {
      watchTiles(
        box,
        control,
        () => get(name),
        (value) => set(name, value),
      );
    }
  }
}

function touched(input: HTMLInputElement): boolean {
  const option = input.querySelector<HTMLOptionElement>("option:checked");
  if (option) return !option.defaultSelected;
  if (input.type === "checkbox") return input.checked !== input.defaultChecked;
  const pristine = input.cloneNode() as HTMLInputElement;
  pristine.value = input.defaultValue; // A slider snaps its default to a step.
  return input.value !== pristine.value;
}

/** The settings that the reader changed before this script arrived. */
export function changedEarly(root: HTMLElement, controls: Control[]): Record<string, string> {
  const changed: Record<string, string> = {};
  for (const control of controls) {
    const box = root.querySelector<HTMLElement>(`[data-control="${control.name}"]`);
    if (!box) continue;
    for (const input of all<HTMLInputElement>(box, "input, select")) {
      const now = changed[control.name] ?? one<HTMLInputElement>(box, "[name]").value;
      if (touched(input)) changed[control.name] = valueOf(control, input, box, now);
    }
  }
  return changed;
}
