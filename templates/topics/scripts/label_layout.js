// Text measurement and collision-free placement of labels, in pixels.

export const LABEL_FONT = 'Arial, "Liberation Sans", Helvetica, sans-serif';
export const LINE_HEIGHT = 1.15;
const MAX_LINE_EMS = 12;
const MAX_LINES = 4;
const DIRECTIONS = [0, 4, 2, 6, 1, 7, 3, 5].map((index) => [
  Math.sin((index * Math.PI) / 4),
  -Math.cos((index * Math.PI) / 4),
]);
const textContext = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @type {Map<string, { lines: string[], widthEms: number }>} */
const wrappedTexts = new Map();

/** @type {(text: string, weight?: number) => number} */
export const measureEms = (text, weight = 400) => {
  textContext.font = `${weight} 100px ${LABEL_FONT}`;
  return textContext.measureText(text).width / 100;
};

/** @type {(text: string, weight: number) => { lines: string[], widthEms: number }} */
export const wrapText = (text, weight) => {
  const key = `${weight} ${text}`;
  const cached = wrappedTexts.get(key);
  if (cached) return cached;
  const lines = [""];
  for (const word of text.match(/\S{1,24}\s*/gu) ?? []) {
    const line = lines[lines.length - 1];
    if (line && measureEms(line + word.trim(), weight) > MAX_LINE_EMS) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  if (lines.splice(MAX_LINES).length) lines[MAX_LINES - 1] += "…";
  const widthEms = Math.max(...lines.map((line) => measureEms(line.trim(), weight)));
  wrappedTexts.set(key, { lines, widthEms });
  return { lines, widthEms };
};

/** @type {(left: Box, right: Box) => boolean} */
const hasOverlap = (left, right) =>
  Math.abs(left.x - right.x) < (left.width + right.width) / 2 &&
  Math.abs(left.y - right.y) < (left.height + right.height) / 2;

/**
 * The first copy of `box` that is inside `frame` and overlaps none of `obstacles`. For each of
 * `distances` in turn, it is moved in eight directions: by that distance, plus its own half size
 * if `isOutside`.
 * @param {Box} box
 * @param {{ distances: number[], isOutside: boolean }} search
 * @param {{ width: number, height: number }} frame
 * @param {Box[]} obstacles
 */
export function findFreeBox(box, { distances, isOutside }, frame, obstacles) {
  const [halfWidth, halfHeight] = [box.width / 2, box.height / 2];
  for (const distance of distances) {
    for (const [xStep, yStep] of distance ? DIRECTIONS : [[0, 0]]) {
      const x = box.x + xStep * (distance + +isOutside * halfWidth);
      const y = box.y + yStep * (distance + +isOutside * halfHeight);
      const candidate = {
        ...box,
        x: Math.min(Math.max(x, halfWidth), frame.width - halfWidth),
        y: Math.min(Math.max(y, halfHeight), frame.height - halfHeight),
      };
      if (!obstacles.some((obstacle) => hasOverlap(candidate, obstacle))) return candidate;
    }
  }
  return undefined;
}
