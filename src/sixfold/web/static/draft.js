// Keeps unsaved work in the browser, so that it outlasts Back, a reload, a closed tab and a stopped server.
// A draft belongs to one entry of a tab's history, so two tabs on one page never write over each other.
const MOST_UNTOUCHED = 10;
const freshId = () => `${Date.now()}-${Math.random()}`;

export class Draft {
  #prefix;
  #id;

  // `page` names the kind of work, such as a form's path.
  constructor(page = location.pathname) {
    this.#prefix = `draft ${page} `;
    this.#claim(history.state?.draft ?? freshId());
    // A link within the page adds an entry to the history, which carries on with the same draft.
    addEventListener("popstate", () => history.state?.draft || this.#claim(this.#id));
  }

  #claim(id) {
    this.#id = id;
    history.replaceState({ ...history.state, draft: id }, "");
  }

  get #key() {
    return this.#prefix + this.#id;
  }

  // What was last written from this place in the tab's history: { work, title, edited, time }, or null.
  read() {
    return stored(this.#key);
  }

  // `work` is anything that JSON can hold. It is not `edited` if the user put nothing into it, as after a random roll:
  // then it serves only Back and a reload. Returns false if the browser refuses to keep it.
  write(work, { title = "", edited = true } = {}) {
    try {
      const untouched = this.#others().filter((other) => !other.edited);
      for (const other of untouched.slice(MOST_UNTOUCHED)) this.discard(other);
      localStorage.setItem(this.#key, JSON.stringify({ work, title, edited, time: Date.now() }));
      return true;
    } catch {
      return false;
    }
  }

  clear() {
    if (this.read()) localStorage.removeItem(this.#key);
  }

  // Unsaved work from other tabs and earlier visits, newest first.
  leftElsewhere() {
    return this.#others().filter((other) => other.edited);
  }

  discard(other) {
    localStorage.removeItem(other.key);
  }

  // Leaves this draft where `leftElsewhere` will find it, and starts another.
  setAside() {
    this.#claim(freshId());
  }

  #others() {
    const keys = storedKeys().filter((key) => key.startsWith(this.#prefix) && key !== this.#key);
    return keys.map(stored).filter(Boolean).sort((one, other) => other.time - one.time);
  }
}

// A browser that blocks storage throws when it is so much as named.
function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function stored(key) {
  return storedKeys().includes(key) ? { ...JSON.parse(localStorage.getItem(key)), key } : null;
}
