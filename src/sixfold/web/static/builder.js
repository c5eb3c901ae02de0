// Posts the builder's form after each change and patches the page in place, so that focus and typing survive.
const form = document.getElementById("builder");
const touched = new Set(); // controls changed since the request under way was sent
let queue = Promise.resolve();
let waiting = 0;
let pause;
let unsaved = false;

function key(node) {
  const keyedByValue = node.nodeName === "BUTTON" || ["radio", "checkbox"].includes(node.type);
  const attribute = (name) => node.getAttribute?.(name) ?? "";
  return [node.nodeName, attribute("id"), attribute("name"), keyedByValue && attribute("value")].join("|");
}

function patch(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (touched.has(old)) return;
  const { value, checked } = fresh;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
  if (!old.matches("input, select, textarea")) return;
  const beingTyped = old === document.activeElement && old.matches("textarea, input:not([type]), [type=search]");
  if (old.value !== value && !beingTyped) old.value = value;
  if (checked !== undefined) old.checked = checked;
}

function patchChildren(old, fresh) {
  const isSpace = (node) => node?.nodeType === Node.TEXT_NODE;
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let match = next;
    // Text matches only in place: looking ahead for it would throw away the controls in between.
    while (match && key(match) !== key(child)) match = isSpace(child) ? null : match.nextSibling;
    if (!match) {
      old.insertBefore(child, next);
      continue;
    }
    while (next !== match) next = drop(next);
    next = match.nextSibling;
    patch(match, child);
  }
  while (next) next = drop(next);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

async function post(button) {
  const body = new URLSearchParams(new FormData(form));
  if (button) body.set(button.name, button.value);
  touched.clear();
  const response = await fetch(form.getAttribute("action"), { method: "POST", body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("builder");
  if (!fresh) throw new Error(page.querySelector("main")?.textContent ?? response.statusText);
  patchChildren(form, fresh);
  if (button && (!button.isConnected || "goes" in button.dataset)) {
    document.getElementById(button.dataset.then)?.querySelector("select, button, input:not([type=hidden])")?.focus();
  }
}

function send(button) {
  clearTimeout(pause);
  if (button) unsaved = true;
  form.ariaBusy = ++waiting > 0;
  queue = queue
    .then(() => post(button))
    .catch((error) => {
      form.querySelector("[role=status]").textContent = `Not updated: ${error.message}`;
    })
    .finally(() => (form.ariaBusy = --waiting > 0));
}

form.addEventListener("input", (event) => {
  unsaved = true;
  touched.add(event.target);
  if (event.target.type === "radio") for (const radio of form.elements[event.target.name]) touched.add(radio);
  clearTimeout(pause);
  if (event.target.matches("select, [type=radio], [type=checkbox]")) send();
  else pause = setTimeout(send, 200);
});

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  const leaves = button && "leaves" in button.dataset;
  if (leaves && !waiting) {
    if (!button.formTarget) unsaved = false; // saved or downloaded
    return;
  }
  event.preventDefault();
  if (leaves) queue.then(() => setTimeout(() => form.requestSubmit(button)));
  else send(button);
});

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
