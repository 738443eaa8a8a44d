// Keeps the game's records in localStorage. Each is one item, so it is written whole or not at all:
// the latest copy in Base64, and then a space and the previous one. Players have these items, so
// another form needs other names.

/** `storage.rs` has the same codes. */
const Failure = { empty: -1, damaged: -2, full: -3, conflict: -4, other: -5 };
const SETTINGS = 0;
const SLOTS = [1, 2, 3];
/** The record that stands for a file which the player has chosen. It is never stored. */
const OFFER = 4;

const RESCUE = "To keep the voyage, download it from Saves.";
const REFUSED = "This browser does not let the page store anything, so the game cannot save.";

class Saves {
  /** The voyages whose last write failed, by slot. */
  unsaved = new Map();
  /** Each item as this tab last knew it. */
  #known = new Map();
  #warn;

  constructor(warn) {
    this.#warn = warn;
    try {
      for (const record of [SETTINGS, ...SLOTS]) {
        this.#known.set(record, localStorage.getItem(itemName(record)));
      }
    } catch {
      warn(`${REFUSED} Allow site data to keep a voyage.`);
    }
  }

  /** Gives the bytes of a copy, or a `Failure`. */
  read(record, previous) {
    const copy = this.#known.get(record)?.split(" ")[previous ? 1 : 0];
    try {
      return copy === undefined ? Failure.empty : fromBase64(copy);
    } catch {
      return Failure.damaged;
    }
  }

  /** Gives 0, or a `Failure`. With `shift`, the latest copy becomes the previous one. */
  write(record, bytes, shift) {
    const previous = this.#known.get(record)?.split(" ")[shift ? 0 : 1];
    const item = previous === undefined ? toBase64(bytes) : `${toBase64(bytes)} ${previous}`;
    const trouble = this.#replace(record, item);
    if (!trouble) return 0;
    if (record !== SETTINGS) this.unsaved.set(record, bytes.slice());
    this.#warn(record === SETTINGS ? trouble.message : `${trouble.message} ${RESCUE}`);
    return trouble.failure;
  }

  /** Makes a file readable as the record `OFFER`. */
  offer(bytes) {
    this.#known.set(OFFER, toBase64(bytes));
  }

  /** Fills a slot with these bytes, or empties it given `null`. Gives a message if it fails. */
  set(slot, bytes) {
    return this.#replace(slot, bytes && toBase64(bytes))?.message;
  }

  #replace(record, item) {
    const name = itemName(record);
    try {
      // For the settings, the last change wins.
      if (record !== SETTINGS && localStorage.getItem(name) !== this.#known.get(record)) {
        const message = `Slot ${record} has changed in another tab, so this one will not write over it.`;
        return { failure: Failure.conflict, message };
      }
      if (item === null) localStorage.removeItem(name);
      else localStorage.setItem(name, item);
    } catch (error) {
      return error.name === "QuotaExceededError"
        ? { failure: Failure.full, message: "This browser's storage for the page is full, so nothing was saved." }
        : { failure: Failure.other, message: REFUSED };
    }
    this.#known.set(record, item);
    this.unsaved.delete(record);
    return null;
  }
}

const fileName = (record) => (record === SETTINGS ? "settings.sav" : `voyage-${record}.sav`);
const itemName = (record) => `brinebound/${fileName(record)}`;
const toBase64 = (bytes) => btoa(String.fromCharCode(...bytes));
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
