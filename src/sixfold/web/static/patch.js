// Makes part of a page match a fresh copy of it, in place, so that focus and typing survive.

// Controls in the set `spared` are left as they are.
export function patchChildren(old, fresh, spared) {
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
    patch(match, child, spared);
  }
  while (next) next = drop(next);
}

// A control with a name is known by that alone, since it gains an id while it has an error.
function key(node) {
  const keyedByValue = node.nodeName === "BUTTON" || ["radio", "checkbox"].includes(node.type);
  const attribute = (name) => node.getAttribute?.(name) ?? "";
  return [node.nodeName, attribute("name") || attribute("id"), keyedByValue && attribute("value")].join("|");
}

function patch(old, fresh, spared) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (spared.has(old)) return;
  const { value, checked } = fresh;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // A large force has a hundred thousand options, and nearly all of its menus are unchanged.
  if (!(old.nodeName === "SELECT" && old.isEqualNode(fresh))) patchChildren(old, fresh, spared);
  if (!old.matches("input, select, textarea")) return;
  // The server trims what it is sent, and must not take away a space that has just been typed.
  if (old.value !== value && !(old === document.activeElement && old.value.trim() === value)) old.value = value;
  if (checked !== undefined) old.checked = checked;
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
