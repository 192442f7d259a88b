// The source of the lab's shader, beside the picture. Each edit is kept and run, and the lab's fault
// is marked in the text.

import { onClick, part, stage } from "./dom.js";
import { download } from "./module.js";
import { fromCode, isShaderCode, toCode } from "./shader-link.js";
import * as shelf from "./shader-shelf.js";
import { Trial } from "./shader-trial.js";
import { PAGE, copy } from "./sharing.js";

/** How long the typing must rest before the text is compiled, in milliseconds. */
const REST = 40;
const BREAKDOWN = { line: null, column: null, message: "the compiler broke down on this shader" };
const FIRST_WGSL = `// mainImage is told where a pixel is, and answers with a colour.
const RINGS = 12.0; // knob 1 to 40

fn mainImage(fragCoord: vec2f) -> vec4f {
    let p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    let wave = sin(RINGS * length(p) - 2.0 * iTime);
    let hue = 0.5 + 0.5 * cos(iTime + p.xyx + vec3(0.0, 2.0, 4.0));
    return vec4(hue * 0.3 / (abs(wave) + 0.2), 1.0);
}
`;

const languageOf = (/** @type {Shader} */ { name }) => name.slice(-4).toLowerCase();

export class SourcePane {
  #send;
  #ask;
  #trial;
  #pane = part("source", HTMLElement);
  #opener = part("show-source", HTMLButtonElement);
  #list = part("shaders", HTMLSelectElement);
  #status = part("source-status", HTMLElement);
  #faultButton = part("fault", HTMLButtonElement);
  /** @type {import("./code-editor.js").CodeEditor | undefined} */
  #editor;
  /** @type {Shader} The one in the editor. */
  #shown = { name: "", text: "" };
  /** @type {Shader | undefined} The one that the lab has as the user's own. */
  #given;
  /** @type {LabReport | null} */
  #lab = null;
  /** @type {Fault | null} */
  #fault = null;
  #hasBrokenDown = false;
  #timer = 0;
  /** Runs take turns, so that the lab ends with the newest text. */
  #runs = Promise.resolve();
  hasUnsavedWork = false;

  /**
   * @param {WebAssembly.Module} module
   * @param {Send} send
   * @param {(request: Query, attachment?: Uint8Array) => unknown} ask
   */
  constructor(module, send, ask) {
    this.#send = send;
    this.#ask = ask;
    this.#trial = new Trial(module);
    onClick("show-source", () => this.#openOnShow());
    onClick("hide-source", () => this.#close());
    onClick("share-shader", () => this.#share());
    onClick("download-shader", () => download(this.#shown.name, this.#shown.text));
    onClick("remove-shader", () => this.#remove());
    onClick("fault", () => this.#fault && this.#editor?.goTo(this.#fault));
    this.#list.addEventListener("change", () => this.#open(shelf.take(this.#list.value) ?? this.#fresh(this.#list.value)));
  }

  /** @param {LabReport | null} lab */
  follow(lab) {
    const before = this.#lab;
    this.#lab = lab;
    if (before && !lab && !this.#pane.hidden) this.#close();
    const offersSource = lab !== null && this.#pane.hidden;
    if (this.#opener.hidden === offersSource) this.#opener.hidden = !offersSource;
    if (!lab || this.#pane.hidden) return;
    if (before && lab.name !== before.name) {
      const shader = this.#onShow();
      if (!shader) this.#status.textContent = `The effect ${lab.name} is written in Rust. Type here to go back to this shader.`;
      else if (shader !== this.#shown) this.#show(shader);
    }
    const fault = this.#hasBrokenDown ? BREAKDOWN : lab.fault;
    if (JSON.stringify(fault) !== JSON.stringify(this.#fault)) this.#mark(fault);
  }

  async followLink() {
    const code = location.hash.slice(1);
    if (!isShaderCode(code)) return;
    await fromCode(code).then(
      ({ language, text }) => this.#open({ name: `shared.${language}`, text }),
      (error) => this.#send({ type: "notice", text: `The shader's link does not open: ${error.message}.` }),
    );
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  openFile(name, bytes) {
    const read = /** @type {{ Ok: string } | { Err: string }} */ (this.#ask({ type: "text", name }, bytes));
    if ("Ok" in read) this.#open({ name, text: read.Ok });
    else this.#send({ type: "notice", text: `${name}: ${read.Err}` });
  }

  /** The shader that the lab shows, if it shows one. */
  #onShow() {
    if (!this.#lab?.shader) return undefined;
    return this.#lab.name.includes(".") ? this.#given : this.#lesson(this.#lab.name);
  }

  /** @param {string} name */
  #lesson(name) {
    return { name: `${name}.glsl`, text: String(this.#ask({ type: "lesson", name })) };
  }

  /** @param {string} language */
  #fresh(language) {
    return { name: `mine.${language}`, text: language === "wgsl" ? FIRST_WGSL : this.#lesson("hello").text };
  }

  #openOnShow() {
    const shader = this.#onShow();
    return this.#open(shader ?? this.#given ?? shelf.take() ?? this.#fresh("glsl"), shader !== undefined);
  }

  /** @param {Shader} shader */
  async #open(shader, isRunning = false) {
    try {
      const { CodeEditor } = await import("./code-editor.js");
      this.#editor ??= new CodeEditor(part("code", HTMLElement), (text) => this.#edit(text), () => stage.focus());
    } catch {
      return this.#send({ type: "notice", text: "The code editor did not load. Check the connection, and reload the page." });
    }
    this.#pane.hidden = false;
    this.#show(shader);
    this.#editor.focus();
    if (!isRunning) this.#run();
  }

  #close() {
    clearTimeout(this.#timer);
    this.#pane.hidden = true;
    stage.focus();
  }

  /** @param {Shader} shader */
  #show(shader) {
    clearTimeout(this.#timer);
    [this.#shown, this.#hasBrokenDown] = [shader, false];
    this.#editor?.show(shader.text);
    this.#mark(null);
    this.#describe(shader.kept === undefined ? "Type, and the picture changes. Esc gives the keys to the lab." : "It is kept in this browser.");
  }

  /** @param {string} status */
  #describe(status) {
    const { name, kept } = this.#shown;
    const others = shelf.names().filter((other) => other !== name || kept === undefined);
    const fresh = ["glsl", "wgsl"].map((language) => new Option(`A new shader in ${language.toUpperCase()}`, language));
    const shown = new Option(kept === undefined ? `${name} (not edited)` : name, "", true, true);
    this.#list.replaceChildren(shown, ...others.map((other) => new Option(other, other)), ...fresh);
    part("remove-shader", HTMLButtonElement).disabled = kept === undefined;
    this.#status.textContent = status;
  }

  /** @param {string} text */
  #edit(text) {
    // If the first edit of a lesson breaks it, the lesson is the last good shader.
    if (this.#given !== this.#shown) this.#run();
    this.#shown.text = text;
    const failure = shelf.keep(this.#shown);
    this.hasUnsavedWork = failure !== null;
    this.#describe(failure ? `It is not kept, since ${failure}. Download it before you leave.` : "It is kept in this browser.");
    // A reload must not bring back the text as the link had it.
    if (isShaderCode(location.hash.slice(1))) history.replaceState(null, "", location.pathname + location.search);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(), REST);
  }

  #run() {
    const shader = (this.#given = this.#shown);
    const source = new TextEncoder().encode(shader.text);
    this.#runs = this.#runs.then(async () => {
      this.#hasBrokenDown = !(await this.#trial.survives(source, languageOf(shader) === "wgsl"));
      // A link may come on any screen, and an empty text still leads to the lab.
      if (!this.#hasBrokenDown || !this.#lab) this.#send({ type: "source", name: shader.name }, this.#hasBrokenDown ? undefined : source);
      // The same fault may now be in another place.
      this.#mark(this.#hasBrokenDown ? BREAKDOWN : (this.#lab?.fault ?? null));
    });
  }

  /** @param {Fault | null} fault */
  #mark(fault) {
    this.#fault = fault;
    this.#editor?.mark(fault);
    const place = fault?.line ? `Line ${fault.line}${fault.column ? `, column ${fault.column}` : ""}: ` : "";
    const text = fault ? place + fault.message : "";
    if (this.#faultButton.textContent !== text) this.#faultButton.textContent = text;
  }

  async #share() {
    try {
      const link = `${PAGE}#${await toCode(languageOf(this.#shown), this.#shown.text)}`;
      if (await copy(link, this.#send)) this.#status.textContent = `The link is copied. It has ${link.length} characters.`;
    } catch (error) {
      this.#status.textContent = `There is no link: ${/** @type {Error} */ (error).message}.`;
    }
  }

  #remove() {
    shelf.remove(this.#shown);
    this.#describe("It is removed from this browser. An edit keeps it again.");
  }
}
