// The types that wasm-bindgen takes on trust.

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {string}
 */
export function text(name, value) {
  if (typeof value !== "string") throw new TypeError(`The ${name} must be a string, not ${typeof value}.`);
  if (/\p{Surrogate}/u.test(value)) throw new Error(`The ${name} holds half of a surrogate pair.`);
  return value;
}
