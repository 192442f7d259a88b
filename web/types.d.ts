/** What the page sends to the module, and what it gets back. `src/web/message.rs` has the same types. */
type Message =
  | { type: "frame"; seconds: number; mayDraw: boolean }
  | { type: "key"; code: string; key: string; down: boolean }
  | { type: "button"; pad: number; index: number; standard: boolean; down: boolean }
  | { type: "axis"; pad: number; index: number; standard: boolean; value: number }
  | { type: "unplugged"; pad: number }
  | { type: "gesture"; gesture: Gesture }
  | { type: "focus"; held: boolean }
  | { type: "fullscreen"; on: boolean }
  | { type: "notice"; text: string }
  | { type: "open"; name: string }
  | { type: "address"; url: string }
  | { type: "link"; code: string }
  | { type: "hidden" | "export" | "screenshot" | "gif" };

/** As in `src/app/input/gesture.rs`. */
type Gesture =
  | { point: [x: number, y: number] }
  | "pointer-gone"
  | { mouse: [button: "left" | "middle" | "right", down: boolean] }
  | { wheel: [across: number, down: number] }
  | { modifiers: { shift: boolean; command: boolean } }
  | { typed: string }
  | { shortcut: string }
  | { paste: string };

type Send = (message: Message, attachment?: Uint8Array) => void;

interface GameReport {
  title: string;
  screen: string;
  words: string | null;
  notice: string | null;
  display: DisplayOptions;
  xray: boolean;
  editing: boolean;
  typing: boolean;
  unsaved: boolean;
  copied: string | null;
  pick: boolean;
  music: Music;
  cues: Cue[];
  rumble: Rumble | null;
}

interface DisplayOptions {
  fullscreen: boolean;
  scaling: "whole" | "fit";
  shader: string;
  frame_cap: number | null;
}

type Music = [piece: number, danger: number, musicVolume: number, effectsVolume: number, demoSeconds: number];
type Cue = [effect: number, speed: number, gain: number, pan: number];
type Sounds = Pick<GameReport, "music" | "cues">;
type Rumble = { pad: number; strong: number; weak: number; milliseconds: number };
type Pixels = Uint8ClampedArray<ArrayBuffer>;

/** What the module asks of the page, and the functions that it exports, as in `src/web/bridge.rs`. */
type Question =
  | { type: "read" | "write" | "remove" | "changed"; key: string }
  | { type: "keys" }
  | { type: "download"; name: string }
  | { type: "panic"; text: string }
  | { type: "reply"; value: unknown };

type Exports = {
  memory: WebAssembly.Memory & { buffer: ArrayBuffer };
  shell_start(): void;
  shell_inbox(length: number): number;
  shell_receive(jsonLength: number): void;
  mixer_follow(...music: Music): void;
  mixer_cue(...cue: Cue): void;
  mixer_mix(count: number): number;
};

/** TypeScript's own library lacks these. */
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new (options: never) => AudioWorkletProcessor): void;
interface Navigator {
  keyboard?: { lock(codes: string[]): Promise<void> };
}
