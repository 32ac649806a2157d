// Running one demo in Python. The latest request wins; an older one ends at its next step.
import { type Failure, PythonFailure, Stopped } from "../python/protocol";
import { Python, pagePython } from "../python/python";
import type { Demo, Settings, View } from "../types";
import { causeOf } from "../words";
import type { OpenFile } from "./files";

export interface Job {
  settings: Settings;
  previous: Settings;
  edits: Record<string, string>;
  file?: OpenFile;
  /** The view is on show already, so Python need only get ready for the next. */
  stored: boolean;
}

export interface Listener {
  running(): void;
  checked(settings: Settings, problems: string[]): void;
  show(view: View): Promise<void>;
  print(text: string): void;
  finished(): void;
  failed(failure: Failure): void;
}

export class Runner {
  /** Whether Python has loaded this demo. */
  warm = false;
  private latest?: Job;
  private waiting?: Job;
  private busy = false;
  /** Edited code has a Python to itself: it can harm no other demo, and can be ended by force. */
  private own = new Python({ complete: true, print: (text) => this.listener.print(text) });

  constructor(
    private demo: Demo,
    private listener: Listener,
  ) {}

  request(job: Job): void {
    // New code must not wait behind old code that may never end.
    if (JSON.stringify(job.edits) !== JSON.stringify(this.latest?.edits ?? {})) this.stop();
    if (!isEdited(job)) this.own.end();
    this.latest = this.waiting = job;
    if (!this.busy) void this.work();
  }

  /** Starts Python ahead of a request. If that fails, the request tries again and reports it. */
  prepare(): void {
    pagePython.provide(this.demo.files).catch(() => {});
  }

  stop(): void {
    this.latest = this.waiting = undefined;
    this.own.interrupt();
  }

  ready(edited: boolean): boolean {
    return edited ? this.own.ready : pagePython.ready && this.warm;
  }

  private async work(): Promise<void> {
    this.busy = true;
    for (let job; (job = this.waiting);) {
      this.waiting = undefined;
      try {
        await this.attempt(job);
        if (job === this.latest) this.listener.finished();
      } catch (error) {
        if (job !== this.latest) continue;
        if (error instanceof Stopped)
          this.waiting = job; // Another demo's crash ended it.
        else if (error instanceof PythonFailure) this.listener.failed(error.failure);
        else this.listener.failed({ kind: "setup", message: causeOf(error) });
      }
    }
    this.busy = false;
  }

  private async attempt(job: Job): Promise<void> {
    const { name, files, streams } = this.demo;
    const { settings, previous, edits, file, stored } = job;
    if (stored && this.ready(false)) return;
    const python = isEdited(job) ? this.own : pagePython;
    await python.provide(files);
    if (job !== this.latest) return;
    if (!stored) this.listener.running();
    const begin = { action: "begin", name, settings, previous, edits, file: file?.id } as const;
    const step = () => {
      const reply = python.ask({ action: "step", name });
      reply.catch(() => {}); // It may never be awaited.
      return reply;
    };
    // Asked together, so that Python need not wait for the page. Behind a stored view the step is
    // never shown: the browser compiles code on first use, so it makes the reader's first quicker.
    const [beginning, first] = [python.ask(begin, file?.content), step()];
    const begun = await beginning;
    this.warm ||= python === pagePython;
    if (job === this.latest) this.listener.checked(begun.settings, begun.problems);
    if (stored) return;

    for (let reply = await first; ;) {
      // During a drag a newer request is always waiting, yet the figure should keep up with it.
      const wanted = job === this.latest || (!streams && this.latest && !this.latest.stored);
      const next = job === this.latest && !reply.done ? step() : undefined; // Computed while we draw.
      if (reply.view && wanted) await this.listener.show(reply.view);
      if (!next) return;
      reply = await next;
    }
  }
}

const isEdited = (job: Job) => Object.keys(job.edits).length > 0;
