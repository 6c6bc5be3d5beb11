// Finding and copying elements, with their types kept.

/** @param {string} id One that the page's template is known to have. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {Node} Kind
 * @param {Kind} node
 */
export function copyOf(node) {
  return /** @type {Kind} */ (node.cloneNode(true));
}
