// A value in tools/genshin/content and its place there. A fault is noted and reading goes on, so one run
// lists them all.

import { readFileSync } from "node:fs";

export const CONTENT = new URL("content/", import.meta.url);

export class Entry {
  constructor(
    readonly value: unknown,
    private readonly place: string,
    private readonly faults: string[],
  ) {}

  static load(path: string, faults: string[]): Entry {
    try {
      return new Entry(JSON.parse(readFileSync(new URL(path, CONTENT), "utf8")), path, faults);
    } catch (error) {
      faults.push(`${path}: ${error}`);
      // Whatever else seems wrong with an unreadable file follows from that, so it goes unreported.
      return new Entry(undefined, path, []);
    }
  }

  get present(): boolean {
    return this.value !== undefined;
  }

  fault(message: string): void {
    this.faults.push(`${this.place}: ${message}`);
  }

  expected(what: string): void {
    this.fault(`expected ${what}, found ${JSON.stringify(this.value) ?? "nothing"}`);
  }

  required(): Entry {
    if (!this.present) this.fault("has no entry");
    return this;
  }

  optional<T>(read: (entry: Entry) => T): T | undefined {
    return this.present ? read(this) : undefined;
  }

  at(key: string): Entry {
    const value = isObject(this.value) ? this.value[key] : undefined;
    return new Entry(value, `${this.place} > ${key}`, this.faults);
  }

  members(): [string, Entry][] {
    if (isObject(this.value)) return Object.keys(this.value).map((key) => [key, this.at(key)]);
    if (this.present) this.expected("an object");
    return [];
  }

  items(): Entry[] {
    if (Array.isArray(this.value)) {
      return this.value.map((item, index) => new Entry(item, `${this.place}[${index}]`, this.faults));
    }
    if (this.present) this.expected("a list");
    return [];
  }

  allow(keys: readonly string[], what = "field"): void {
    for (const [key, member] of this.members()) if (!keys.includes(key)) member.fault(`unknown ${what}`);
  }

  text(): string {
    if (typeof this.value !== "string" || this.value.trim() === "") this.expected("some text");
    return String(this.value);
  }

  positive(): number {
    if (typeof this.value !== "number" || this.value <= 0) this.expected("a number above 0");
    return Number(this.value);
  }

  positiveWhole(): number {
    if (!Number.isInteger(this.value) || Number(this.value) < 1) this.expected("a whole number from 1");
    return Number(this.value);
  }

  flag(): boolean {
    if (this.present && this.value !== true) this.expected("true");
    return this.present;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
