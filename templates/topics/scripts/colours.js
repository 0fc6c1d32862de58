// The colour scales of the map.
import { atlas, drawnTopics } from "./atlas.js";
import { getElement } from "./dom.js";
import { formatPercent } from "./formats.js";
import { state } from "./state.js";

const NO_DATA_COLOUR = "#ffffff";
const PALETTE = (getElement("#explorer").dataset.palette ?? "").split(" ");
const DIVERGING = ["#4f93c9", "#b0d2ea", "#efe9dc", "#f8c381", "#e57f26"];
const SEQUENTIAL = ["#f3f0c4", "#bfe2b0", "#7cc8b8", "#43a0c2", "#3f6db3"];
const GROWTH_LABELS = ["halved or less", "fell", "no clear change", "rose", "doubled or more"];
const IMPACT_THRESHOLDS = [0.5, 0.8, 1.25, 2];
const IMPACT_LABELS = ["under 0.5", "0.5–0.8", "0.8–1.25", "1.25–2", "2 or more"];

/** @param {Topic} topic */
export const getGroupColour = (topic) => PALETTE[topic.colour ?? -1] ?? "#c5ccd4";

/** @typedef {(topic: Topic) => number | null} ValueGetter */
/** @typedef {Omit<ColourScale, "title">} Scale */

/**
 * @param {ValueGetter} getClass An index into `labels` and `colours`.
 * @param {string[]} labels
 * @param {string[]} colours
 * @param {string} [missingLabel]
 * @returns {Scale}
 */
function createClassScale(getClass, labels, colours, missingLabel = "too little data") {
  const entries = labels.map((label, index) => ({ label, colour: colours[index] }));
  const missing = { label: missingLabel, colour: NO_DATA_COLOUR };
  const getEntry = (/** @type {Topic} */ topic) => entries[getClass(topic) ?? -1] ?? missing;
  const hasMissing = drawnTopics.some((topic) => getEntry(topic) === missing);
  return {
    entries: hasMissing ? [...entries, missing] : entries,
    getColour: (topic) => getEntry(topic).colour,
    describeValue: (topic) => getEntry(topic).label,
  };
}

/** @type {(getValue: ValueGetter, thresholds: number[]) => ValueGetter} */
const classifyBy = (getValue, thresholds) => (topic) => {
  const value = getValue(topic);
  return value === null ? null : thresholds.filter((threshold) => value >= threshold).length;
};

/**
 * Up to five classes that hold similar numbers of circles.
 * @param {ValueGetter} getValue
 * @param {(value: number) => string} formatValue
 * @param {string} [missingLabel]
 * @returns {Scale}
 */
function createQuantileScale(getValue, formatValue, missingLabel) {
  const values = drawnTopics.flatMap((topic) => getValue(topic) ?? []).sort((a, b) => a - b);
  const quantiles = SEQUENTIAL.map((_, index) => values[Math.floor((index * values.length) / 5)]);
  const minima = values.length ? [...new Set(quantiles)] : [];
  const labels = minima.map((minimum, index) => {
    const maximum = values.findLast((value) => value < (minima[index + 1] ?? Infinity)) ?? minimum;
    return [...new Set([minimum, maximum].map(formatValue))].join("–");
  });
  const colours = SEQUENTIAL.slice(-minima.length);
  const getClass = classifyBy(getValue, minima.slice(1));
  const scale = createClassScale(getClass, labels, colours, missingLabel);
  const describeValue = (/** @type {Topic} */ topic) => {
    const value = getValue(topic);
    return value === null ? scale.describeValue(topic) : formatValue(value);
  };
  return { ...scale, describeValue };
}

export const getSelectedEntity = () => {
  const entities = atlas.entities.filter(({ kind }) => kind === state.colour);
  return entities.find(({ name }) => name === state.entity) ?? entities.at(0);
};

/** @param {Entity} entity */
function createEntityScale({ topic_ids, fractions }) {
  const fractionsById = new Map(topic_ids.map((topicId, index) => [topicId, fractions[index]]));
  const getFraction = (/** @type {Topic} */ topic) => fractionsById.get(topic.topic_id) ?? null;
  return createQuantileScale(getFraction, formatPercent, "no paper");
}

/** @type {Record<string, () => Scale>} */
const SCALE_FACTORIES = {
  growth: () => createClassScale((topic) => topic.growth_class, GROWTH_LABELS, DIVERGING),
  recency: () => createQuantileScale((topic) => topic.median_year, String),
  impact() {
    const getClass = classifyBy((topic) => topic.impact, IMPACT_THRESHOLDS);
    return createClassScale(getClass, IMPACT_LABELS, DIVERGING);
  },
  access: () => createQuantileScale((topic) => topic.open_access_fraction, formatPercent),
  field() {
    const fields = atlas.fields.slice(0, PALETTE.length);
    const getClass = (/** @type {Topic} */ topic) => fields.indexOf(topic.field ?? "");
    return createClassScale(getClass, fields, PALETTE, "other or unknown");
  },
};

/** @returns {ColourScale} The scale that `state` selects. The default has no legend entries. */
export function createColourScale() {
  const options = [...getElement("#colour", HTMLSelectElement).options];
  const title = options.find(({ value }) => value === state.colour)?.dataset.title;
  const entity = getSelectedEntity();
  if (!title) return { title: "", entries: [], getColour: getGroupColour, describeValue: () => "" };
  if (entity) return { title: `${title} ${entity.name}`, ...createEntityScale(entity) };
  return { title, ...SCALE_FACTORIES[state.colour]() };
}
