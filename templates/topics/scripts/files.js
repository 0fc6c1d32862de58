// Downloads of generated files.

/**
 * @param {Blob} blob
 * @param {string} title The file name is derived from it.
 * @param {string} extension
 */
export function saveFile(blob, title, extension) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["download"];
  const link = document.createElement("a");
  link.download = `${words.join("-").slice(0, 60)}.${extension}`;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Text that a spreadsheet would evaluate as a formula gets a leading apostrophe.
 * @param {string | number | null} value
 */
function formatCsvValue(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${value.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}

/**
 * The byte order mark makes Excel read the file as UTF-8.
 * @param {(string | number | null)[][]} rows
 * @param {string} title
 */
export function saveCsv(rows, title) {
  const lines = rows.map((row) => `${row.map(formatCsvValue).join(",")}\r\n`);
  saveFile(new Blob(["\uFEFF", lines.join("")], { type: "text/csv" }), title, "csv");
}
