// Sorting of the ranking tables, and their filter by size.
import { createElement, getElement } from "./dom.js";

/** @type {(row: HTMLTableRowElement, columnIndex: number) => number} */
const parseCell = (row, columnIndex) => {
  const cell = row.cells[columnIndex];
  return Number.parseFloat(cell.dataset.value ?? cell.textContent.replaceAll(",", ""));
};

/**
 * The first column is text and the others are numeric. Missing values sort last.
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortTable(table, heading) {
  const column = heading.cellIndex;
  const isDescending = heading.ariaSort ? heading.ariaSort === "ascending" : column > 0;
  const sign = isDescending ? -1 : 1;
  const rows = [...table.tBodies[0].rows].sort((left, right) => {
    if (!column) return sign * left.cells[0].textContent.localeCompare(right.cells[0].textContent);
    const [leftValue, rightValue] = [parseCell(left, column), parseCell(right, column)];
    return +Number.isNaN(leftValue) - +Number.isNaN(rightValue) || sign * (leftValue - rightValue);
  });
  table.tBodies[0].append(...rows);
  for (const cell of table.rows[0].cells) cell.ariaSort = null;
  heading.ariaSort = isDescending ? "descending" : "ascending";
}

export function initializeRanking() {
  const SIZE_COLUMN = 1;
  const tables = [...getElement("#ranking").querySelectorAll("table")];
  for (const table of tables) {
    table.rows[0].cells[SIZE_COLUMN].ariaSort = "descending";
    for (const heading of table.rows[0].cells) {
      const button = createElement("button", {}, ...heading.childNodes);
      button.addEventListener("click", () => sortTable(table, heading));
      heading.append(button);
    }
  }
  const minSizeInput = getElement("#min-size", HTMLInputElement);
  minSizeInput.addEventListener("input", () => {
    for (const row of tables.flatMap((table) => [...table.tBodies[0].rows])) {
      row.hidden = parseCell(row, SIZE_COLUMN) < minSizeInput.valueAsNumber;
    }
  });
}
