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

/**
 * @param {string} name
 * @param {unknown} value
 */
export const optionalText = (name, value) => text(name, value ?? "");

/**
 * @param {string} name Of one item.
 * @param {unknown} value
 * @returns {string[]}
 */
export function texts(name, value = []) {
  if (!Array.isArray(value)) throw new TypeError(`The ${name}s must be a list of strings.`);
  return Array.from(value, (item) => text(name, item));
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {number | undefined}
 */
export function count(name, value) {
  if (value === undefined || (Number.isSafeInteger(value) && Number(value) >= 0)) return /** @type {number} */ (value);
  throw new TypeError(`The ${name} must be a whole number, 0 or more.`);
}
