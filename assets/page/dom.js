// Builds elements, and brings the page up to date with them. A string only ever becomes text.

/** @typedef {Node | string | null | false} Child Nothing comes of `null`, `false` or `""`. */

/**
 * @typedef {object} Traits
 * @property {Record<string, string | boolean | null>} [attributes] `false` and `null` leave one out.
 * @property {Record<string, number>} [variables] For the style sheets, such as `--share`.
 * @property {string} [key] An element is replaced, not updated, when this changes.
 * @property {() => unknown} [onTap]
 */

/**
 * @param {string} selector A tag and its classes, such as `li.lane.foe`.
 * @param {Child[]} [children]
 * @param {Traits} [traits]
 * @returns {HTMLElement}
 */
export function element(selector, children = [], traits = {}) {
  const [tag = "div", ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  for (const child of children) {
    if (child) made.append(child);
  }
  for (const [name, value] of Object.entries(traits.attributes ?? {})) {
    if (value !== false && value !== null) made.setAttribute(name, value === true ? "" : value);
  }
  for (const [name, value] of Object.entries(traits.variables ?? {})) {
    made.style.setProperty(name, String(value));
  }
  if (traits.key) made.dataset.key = traits.key;
  made.onclick = traits.onTap ?? null;
  return made;
}

/**
 * @param {string} classes Such as `primary.wide`.
 * @param {Child[]} children
 * @param {() => unknown} onTap
 * @param {Traits["attributes"]} [attributes]
 * @returns {HTMLElement}
 */
export function button(classes, children, onTap, attributes = {}) {
  return element(`button.${classes}`, children, { onTap, attributes });
}

/**
 * Makes the children of `parent` look like `wanted`. The elements that are there stay where they
 * can, so that a snapshot takes away neither the focus, nor a scroll, nor a tap that has begun.
 * @param {HTMLElement} parent
 * @param {Node[]} wanted
 */
export function update(parent, wanted) {
  const present = [...parent.childNodes];
  for (const [place, model] of wanted.entries()) {
    const node = present[place];
    if (!node) {
      parent.append(model);
    } else if (node instanceof Text && model instanceof Text) {
      if (node.data !== model.data) node.data = model.data;
    } else if (node instanceof HTMLElement && model instanceof HTMLElement && isSame(node, model)) {
      copyTraits(node, model);
      update(node, [...model.childNodes]);
    } else {
      node.replaceWith(model);
    }
  }
  for (const node of present.slice(wanted.length)) node.remove();
}

/**
 * @param {HTMLElement} node
 * @param {HTMLElement} model
 * @returns {boolean}
 */
function isSame(node, model) {
  return node.tagName === model.tagName && node.dataset.key === model.dataset.key;
}

/**
 * @param {HTMLElement} node
 * @param {HTMLElement} model
 */
function copyTraits(node, model) {
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) === value) continue;
    // The content security policy forbids setting `style` as an attribute.
    if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  node.onclick = model.onclick;
}
