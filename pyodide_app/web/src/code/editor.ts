// CodeMirror, which is loaded only when a reader asks to edit.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";

/**
 * After Escape, Tab leaves the editor. CodeMirror allows only two seconds for that, and none if the
 * press closed a list of completions, so this acts on the key's release.
 */
const freeTab = EditorView.domEventObservers({
  keyup(event, view) {
    if (event.key === "Escape") view.setTabFocusMode(60_000);
  },
});

export class Editor {
  private view: EditorView;

  constructor(text: string, label: string, changed: (text: string) => void, run: () => void) {
    this.view = new EditorView({
      doc: text,
      extensions: [
        basicSetup,
        python(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }])),
        keymap.of([indentWithTab]),
        freeTab,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(
          (update) => update.docChanged && changed(`${update.state.doc}`),
        ),
      ],
    });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  focus(): void {
    this.view.focus();
  }

  /** As an ordinary change, so that it can be undone. */
  replace(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  /** Makes a line the active one, which the editor marks. */
  goTo(number: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(number, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }
}
