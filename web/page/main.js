// Starts the game, and runs it at sixty frames a second.

const SIDE = 240;
const FRAME_MS = 1000 / 60;
/** After a longer stall the game goes on, rather than races to catch up. */
const MOST_AT_ONCE = 6;
/** As on the desktop, the dimmest backlight still leaves the settings readable: this many percent. */
const DIMMEST = 25;

const byId = (id) => document.getElementById(id);

function warn(message) {
  byId("warning").firstChild.textContent = message;
  byId("warning").hidden = false;
}

/** Gives the module's exports, the running game and the pixels and words that it draws into. */
async function load(saves, speaker) {
  const picture = new ImageData(SIDE, SIDE);
  const words = [];
  const bytes = (at, length) => new Uint8Array(exports.memory.buffer, at, length);
  const text = (at, length) => new TextDecoder().decode(bytes(at, length));
  const hand = (source, into, room) => {
    if (source.length > room) return Failure.other;
    bytes(into, room).set(source);
    return source.length;
  };
  // `page.rs` describes these.
  const page = {
    choice(at, length, into, room) {
      const name = text(at, length);
      const value = new URLSearchParams(location.search).get(name);
      if (!value) return Failure.empty;
      const handed = hand(new TextEncoder().encode(value), into, room);
      if (handed < 0) warn(`The link's ${name} is longer than ${room} bytes, so it is ignored.`);
      return handed;
    },
    paint: (top, at, length) => picture.data.set(bytes(at, length), top * SIDE * 4),
    describe: (at, length) => words.push(text(at, length)),
    play: (at, length) => speaker.play(new Int16Array(exports.memory.buffer, at, length)),
    warn: (at, length) => warn(text(at, length)),
    read(record, previous, into, room) {
      const copy = saves.read(record, previous);
      return copy instanceof Uint8Array ? hand(copy, into, room) : copy;
    },
    write: (record, at, length, shift) => saves.write(record, bytes(at, length), shift),
  };

  const packed = new Blob([fromBase64(byId("module").textContent)]).stream();
  const module = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const { exports } = (await WebAssembly.instantiate(module, { page })).instance;
  const host = exports.start(crypto.getRandomValues(new BigUint64Array(1))[0]);
  return { exports, host, picture, words };
}

function run({ exports, host, picture, words }, controls) {
  const screen = byId("screen");
  const context = screen.getContext("2d", { alpha: false });
  const show = () => {
    words.length = 0;
    const brightness = DIMMEST + ((100 - DIMMEST) * exports.draw(host)) / 100;
    context.putImageData(picture, 0, 0);
    screen.style.filter = brightness < 100 ? `brightness(${brightness}%)` : "";
    const label = words.join("\n");
    if (screen.ariaLabel !== label) screen.ariaLabel = label;
  };

  let due = -Infinity;
  const wake = (now) => {
    const paused = document.querySelector("dialog[open]");
    // Half a frame out of step, so that a 60 Hz display's jitter never gives none and then two.
    if (paused || now - due > MOST_AT_ONCE * FRAME_MS) due = now - FRAME_MS / 2;
    if (!paused && due <= now) {
      for (; due <= now; due += FRAME_MS) exports.tick(host, controls.nextFrame());
      show();
    }
    // A panic has said its piece and thrown by now, which ends the loop.
    requestAnimationFrame(wake);
  };
  requestAnimationFrame(wake);
}

/** So that a reload offers to continue, and does not start the link's skirmish again. */
function forgetStart() {
  const address = new URL(location);
  if (!address.searchParams.has("start")) return;
  address.searchParams.delete("start");
  try {
    history.replaceState(null, "", address);
  } catch {
    // Some browsers do not let a local file change its address.
  }
}

function dressPage(speaker) {
  byId("warning").lastChild.onclick = () => (byId("warning").hidden = true);
  byId("sound").onclick = () => {
    speaker.muted = !speaker.muted;
    byId("sound").ariaPressed = !speaker.muted;
  };
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  byId("fullscreen").onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  byId("open-about").onclick = () => byId("about").showModal();

  // A button that kept the focus would take Enter and Space from the game.
  const unfocus = () => document.activeElement.matches("nav button") && document.activeElement.blur();
  addEventListener("click", unfocus);
  addEventListener("close", unfocus, true);

  const measure = () => document.documentElement.style.setProperty("--scale-step", `${SIDE / devicePixelRatio}px`);
  addEventListener("resize", measure);
  measure();
}

const speaker = new Speaker();
const saves = new Saves(warn);
dressPage(speaker);
try {
  const game = await load(saves, speaker);
  const dialog = new SavesDialog(saves, game.exports.offer_is_intact);
  byId("open-saves").onclick = () => dialog.open();
  forgetStart();
  run(game, new Controls());
} catch (error) {
  warn(`The game cannot start in this browser: ${error.message}`);
}
