// What the reader has selected. The URL's fragment stores it, so Back and reload restore it.

// Browsers limit the rate of history updates, so a gesture writes the URL once it pauses.
const URL_DEBOUNCE_MS = 150;
/** @type {State} */
export const DEFAULT_STATE = {
  topic: "",
  paper: "",
  tab: "",
  query: "",
  colour: "",
  entity: "",
  from: "",
  to: "",
  view: "",
};
const STATE_KEYS = /** @type {(keyof State)[]} */ (Object.keys(DEFAULT_STATE));

/** `#t12`, the anchor of a profile, selects topic 12. */
function parseFragment() {
  const parameters = new URLSearchParams(location.hash.slice(1).replace(/^t(?=\d+$)/, "topic="));
  const entries = STATE_KEYS.map((key) => [key, parameters.get(key) ?? ""]);
  return /** @type {State} */ (Object.fromEntries(entries));
}

export const state = parseFragment();
/** @type {{ keys: (keyof State)[], listener: () => void }[]} */
const subscriptions = [];
let urlTimeout = 0;

/**
 * Call `listener` after any of `keys` changes. Listeners run in order of subscription.
 * @param {(keyof State)[]} keys
 * @param {() => void} listener
 */
export function subscribe(keys, listener) {
  subscriptions.push({ keys, listener });
}

/** @param {(keyof State)[]} changedKeys */
export function notifySubscribers(changedKeys = STATE_KEYS) {
  for (const { keys, listener } of subscriptions) {
    if (keys.some((key) => changedKeys.includes(key))) listener();
  }
}

/** @param {Partial<State>} changes */
function applyChanges(changes) {
  const changedKeys = STATE_KEYS.filter((key) => key in changes && changes[key] !== state[key]);
  Object.assign(state, changes);
  notifySubscribers(changedKeys);
  return changedKeys.length > 0;
}

const formatFragment = () =>
  `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;

function replaceUrl() {
  clearTimeout(urlTimeout);
  history.replaceState(null, "", formatFragment());
}

/**
 * Change the state in a new history entry.
 * @param {Partial<State>} changes
 */
export function pushState(changes) {
  replaceUrl();
  if (applyChanges(changes)) history.pushState(null, "", formatFragment());
}

/**
 * Change the state in the current history entry.
 * @param {Partial<State>} changes
 */
export function replaceState(changes) {
  applyChanges(changes);
  clearTimeout(urlTimeout);
  urlTimeout = setTimeout(replaceUrl, URL_DEBOUNCE_MS);
}

addEventListener("popstate", () => {
  clearTimeout(urlTimeout);
  applyChanges(parseFragment());
});
