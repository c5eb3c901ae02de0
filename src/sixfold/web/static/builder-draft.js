// Knows whether a builder's form holds unsaved work, and keeps that work as a draft.
import { Draft } from "./draft.js";

export class BuilderDraft extends Draft {
  #form;
  #settled; // the fingerprint of the design as it was last opened, saved or started
  #typed = false; // since the server last answered
  #refused = false; // by the browser's storage

  constructor(form) {
    super(form.getAttribute("action"));
    this.#form = form;
    this.#settled = this.#state.nothingToLose ? this.#state.fingerprint : null;
    addEventListener("beforeunload", (event) => this.#refused && this.unsaved && event.preventDefault());
  }

  get #state() {
    return this.#form.querySelector("#builder-state").dataset;
  }

  get unsaved() {
    return this.#typed || this.#state.fingerprint !== this.#settled;
  }

  afterTyping() {
    this.#typed = true;
    this.#keep();
  }

  afterAnswer(typedSince) {
    this.#typed = typedSince;
    if (this.#state.nothingToLose) this.#settled = this.#state.fingerprint;
    this.#keep();
    // Back and a reload ask for this address, and must not send an upload again or roll another design.
    if (location.pathname + location.search !== this.#state.address) history.replaceState(history.state, "", this.#state.address);
  }

  // The fields to send, so that the form shows a draft again.
  resume({ work }) {
    this.#settled = work.settled;
    return new URLSearchParams(work.fields);
  }

  #keep() {
    if (!this.unsaved && this.#form.elements.id.value) return this.clear();
    const work = { fields: String(new URLSearchParams(new FormData(this.#form))), settled: this.#settled };
    this.#refused = !this.write(work, { title: this.#state.title, edited: this.unsaved });
  }
}
