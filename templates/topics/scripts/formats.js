// Text formats of numbers, as in the rest of the page.

/** @type {(value: number) => string} */
export const formatNumber = new Intl.NumberFormat("en").format;

/** @type {(fraction: number) => string} */
export const formatPercent = new Intl.NumberFormat("en", {
  style: "percent",
  maximumSignificantDigits: 2,
}).format;

/** @type {(count: number, noun: string) => string} */
export const formatCount = (count, noun) =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
