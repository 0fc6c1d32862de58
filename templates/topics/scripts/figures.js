// Downloads of the map and the chart, as they are on screen, in SVG or PNG.
import { atlas } from "./atlas.js";
import { mapElement } from "./camera.js";
import { getGroupColour } from "./colours.js";
import { createSvgElement, getElement, setAttributes } from "./dom.js";
import { saveFile } from "./files.js";
import { LABEL_FONT, measureEms } from "./label_layout.js";
import { colourScale } from "./map.js";
import { state } from "./state.js";

const PNG_WIDTH_PIXELS = 2400;
const [FIGURE_MARGIN, LEGEND_FONT_SIZE, LEGEND_ROW_HEIGHT] = [16, 12, 19];
const MAX_LEGEND_GROUPS = 12;
// XML 1.0 cannot represent these.
const INVALID_XML_CHARACTERS = /[^\t\n\r -\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** The colours and filters of the map. An entry without a colour is text alone. */
function listLegendEntries() {
  const groups = atlas.topics.filter((topic) => topic.is_group && !topic.is_drawn);
  const groupEntries = groups
    .slice(0, MAX_LEGEND_GROUPS)
    .map((topic) => ({ label: topic.label, colour: getGroupColour(topic) }));
  const notes = [
    state.query && `Search: ${state.query}.`,
    (state.from || state.to) && `Years: ${state.from}–${state.to}.`,
    colourScale.title && `${colourScale.title}:`,
  ];
  return [
    ...notes.filter(Boolean).map((label) => ({ label, colour: "" })),
    ...(colourScale.title ? colourScale.entries : groupEntries),
  ];
}

/**
 * A standalone copy of `source`, under `title` and above the legend `entries`.
 * @param {SVGSVGElement} source
 * @param {string} title
 * @param {ColourScale["entries"]} entries
 */
function createFigure(source, title, entries) {
  const { width, height } = source.viewBox.baseVal;
  const copy = /** @type {SVGSVGElement} */ (source.cloneNode(true));
  for (const name of ["id", "class", "tabindex"]) copy.removeAttribute(name);
  const titleSize = Math.min(20, (width - 2 * FIGURE_MARGIN) / measureEms(title, 700));
  const titleStyle = { x: FIGURE_MARGIN, y: 30, "font-size": titleSize, "font-weight": 700 };
  const elements = [
    createSvgElement("rect", { width: "100%", height: "100%", fill: "#fff" }),
    createSvgElement("text", titleStyle, title),
    setAttributes(copy, { y: 42, width, height }),
  ];
  let [x, y] = [FIGURE_MARGIN, height + 42 + (entries.length ? LEGEND_ROW_HEIGHT : 0)];
  for (const { label, colour } of entries) {
    const indent = colour ? 14 : 0;
    const entryWidth = indent + measureEms(label) * LEGEND_FONT_SIZE + FIGURE_MARGIN;
    if (x > FIGURE_MARGIN && x + entryWidth > width)
      [x, y] = [FIGURE_MARGIN, y + LEGEND_ROW_HEIGHT];
    const swatch = { cx: x + 5, cy: y - 4, r: 5, fill: colour };
    if (colour) elements.push(createSvgElement("circle", swatch));
    elements.push(createSvgElement("text", { x: x + indent, y }, label));
    x += entryWidth;
  }
  const size = { width, height: y + FIGURE_MARGIN };
  const style = { "font-family": LABEL_FONT, "font-size": LEGEND_FONT_SIZE, fill: "#1b2430" };
  const viewBox = `0 0 ${size.width} ${size.height}`;
  const figure = createSvgElement("svg", { ...size, ...style, viewBox }, ...elements);
  const markup = new XMLSerializer().serializeToString(figure);
  return { ...size, markup: markup.replace(INVALID_XML_CHARACTERS, " ") };
}

/** @param {{ markup: string, width: number, height: number }} figure */
async function rasterizeFigure({ markup, width, height }) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH_PIXELS, (PNG_WIDTH_PIXELS * height) / width);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @param {DOMStringMap} options The `data-figure` and `data-format` of a download button. */
async function saveFigure({ figure: id, format = "svg" }) {
  const source = getElement(`#${id}`, SVGSVGElement);
  const isMap = source === mapElement;
  const heading = source.closest("section")?.querySelector("h2")?.textContent;
  const title = isMap ? document.title : `${heading}: ${document.title}`;
  const figure = createFigure(source, title, isMap ? listLegendEntries() : []);
  const blob =
    format === "png"
      ? await rasterizeFigure(figure)
      : new Blob([figure.markup], { type: "image/svg+xml" });
  saveFile(blob, title, format);
}

export function initializeFigureDownloads() {
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.figure) button.addEventListener("click", () => saveFigure(button.dataset));
  }
}
