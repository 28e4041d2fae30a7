const SIGNIFICANT_DIGITS = 7;

/** One record to a line, so that a new game version makes a readable diff. */
export function serialise(data: Record<string, unknown>): string {
  const fields = Object.entries(data).map(([key, value]) => {
    const text = Array.isArray(value) ? `[\n${value.map(compact).join(",\n")}\n]` : compact(value);
    return `"${key}":${text}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}

function compact(record: unknown): string {
  // Whole numbers stay as they are, since a character's id has eight digits.
  return JSON.stringify(record, (_, value) =>
    typeof value === "number" && !Number.isInteger(value)
      ? Number(value.toPrecision(SIGNIFICANT_DIGITS))
      : value,
  );
}
