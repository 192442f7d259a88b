// CodeMirror, set up for shaders. This file alone imports packages, so `bundle.js` makes one file of
// it, which the page fetches only when the source is first opened.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { clike } from "@codemirror/legacy-modes/mode/clike";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const words = (/** @type {string} */ text) => Object.fromEntries(text.split(/\s+/).map((word) => [word, true]));
const shapes = (/** @type {string} */ name) =>
  ["2", "3", "4"].flatMap((size) => ["", "f", "i", "u", "x2", "x3", "x4", "x2f", "x3f", "x4f"].map((end) => name + size + end));

/** GLSL and WGSL are enough alike to share their colours. */
const LANGUAGE = clike({
  name: "shader",
  keywords: words(`alias break case const continue continuing default define discard do else fn for highp if in inout let
    loop lowp mediump out precision return struct switch var while`),
  blockKeywords: words("do else for if loop struct switch while"),
  types: words(`array bool f32 float i32 int ptr sampler2D u32 uint void ${["vec", "ivec", "uvec", "bvec", "mat"].flatMap(shapes).join(" ")}`),
  atoms: words(`true false iChannel0 iChannel1 iChannel2 iChannel3 iChannelResolution iChannelTime iDate iFrame iFrameRate
    iMouse iResolution iSampler iTime iTimeDelta`),
  hooks: { "#": (/** @type {import("@codemirror/language").StringStream} */ line) => (line.eatWhile(/\w/), "keyword") },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "#ff9ac1" },
  { tag: tags.typeName, color: "#7fd6e8" },
  { tag: tags.atom, color: "var(--gold)" },
  { tag: tags.number, color: "#b5e48c" },
  { tag: tags.comment, color: "#9a94b8" },
]);

const THEME = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "13px" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
    ".cm-gutters": { border: "none", background: "var(--night)", color: "#857fa3" },
    ".cm-activeLineGutter": { background: "none", color: "var(--snow)" },
    ".cm-cursor": { borderLeft: "2px solid var(--gold)" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "var(--slate)" },
    // CodeMirror's own marks are pictures, which the page's policy forbids.
    ".cm-lint-marker-error": { content: "normal", scale: "0.7", borderRadius: "50%", background: "#ff6b6b" },
    ".cm-lintRange-error": { backgroundImage: "none", textDecoration: "underline wavy #ff6b6b", textDecorationSkipInk: "none" },
    ".cm-line:has(.cm-lintRange-error, .cm-lintPoint)": { background: "#ff4d4d2e" },
  },
  { dark: true },
);

export class CodeEditor {
  #view;
  #extensions;

  /**
   * @param {HTMLElement} host
   * @param {(text: string) => void} onEdit
   * @param {() => void} onEscape
   */
  constructor(host, onEdit, onEscape) {
    this.#extensions = [
      [lintGutter(), lineNumbers(), highlightActiveLineGutter(), drawSelection(), EditorView.lineWrapping, THEME],
      [StreamLanguage.define(LANGUAGE), syntaxHighlighting(COLOURS), bracketMatching(), highlightSelectionMatches()],
      [history(), indentOnInput(), indentUnit.of("    "), EditorState.allowMultipleSelections.of(true)],
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
      // Each edit is kept already, so the habit of saving must not bring up the browser's dialog.
      keymap.of([{ key: "Escape", run: () => (onEscape(), true) }, { key: "Mod-s", run: () => true }]),
      // A dropped file is for the page to open.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.contentAttributes.of({ "aria-label": "The shader's source. Escape leaves it." }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit(update.state.doc.toString())),
    ];
    // In a shadow root its styles need no `<style>`, which the page's policy forbids.
    this.#view = new EditorView({ parent: host.attachShadow({ mode: "open" }) });
  }

  /** @param {string} doc */
  show(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  focus() {
    this.#view.focus();
  }

  /** @param {Fault | null} fault */
  mark(fault) {
    const place = fault && this.#place(fault);
    this.#view.dispatch(setDiagnostics(this.#view.state, place ? [{ ...place, severity: "error", message: fault.message }] : []));
  }

  /** @param {Fault} fault */
  goTo(fault) {
    const place = this.#place(fault);
    if (place) this.#view.dispatch({ selection: { anchor: place.from }, scrollIntoView: true });
    this.focus();
  }

  /** @param {Fault} fault */
  #place({ line, column }) {
    const { state } = this.#view;
    if (line === null) return null;
    const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
    if (column === null) return { from, to };
    // A column counts characters, and the editor counts their halves.
    const at = from + [...text].slice(0, column - 1).join("").length;
    return { from: at, to: Math.max(state.wordAt(at)?.to ?? 0, Math.min(at + 1, to)) };
  }
}
