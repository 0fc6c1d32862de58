// Element lookup and creation. Text is only ever inserted as text nodes.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @returns {T}
 */
export function getElement(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`No element ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const createElement = (tag, attributes = {}, ...children) => {
  const element = document.createElement(tag);
  element.append(...children);
  return setAttributes(element, attributes);
};

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const createSvgElement = (tag, attributes = {}, ...children) => {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return setAttributes(element, attributes);
};

/** @param {string} colour */
export const createDot = (colour) =>
  createElement("i", { class: "dot", style: `background:${colour}` });

/** @param {Topic} topic */
export const createTopicLink = (topic) =>
  createElement("a", { href: `#t${topic.topic_id}` }, topic.label);
