// Nurseries for tests, and a check of output.txt that shares nothing with the page.

import { expect } from "@playwright/test";

export const inputFile = (algorithm: string, lizards: number, rows: string[]) =>
  [algorithm, rows.length, lizards, ...rows, ""].join("\n");

export const bare = (side: number) => Array<string>(side).fill("0".repeat(side));

/** The same scattered trees every time, on about `percent` of the cells. */
export function wood(side: number, percent: number) {
  let state = 1;
  const cell = () => ((state = (state * 48271) % 2147483647) % 100 < percent ? "2" : "0");
  return Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
}

/** More than any search finds in minutes, yet too few to refute. */
export const ENDLESS = inputFile("DFS", 171, wood(40, 15));

export function expectPlacement(output: string, trees: string[], lizards: number) {
  const [word, ...rows] = output.trimEnd().split("\n");
  expect(word).toBe("OK");
  expect(rows.map((row) => row.replaceAll("1", "0"))).toEqual(trees);
  expect(rows.join("").split("1").length - 1).toBe(lizards);
  const sees = (row: number, column: number, down: number, across: number): boolean => {
    const next = rows[row + down]?.[column + across];
    return next === "0" ? sees(row + down, column + across, down, across) : next === "1";
  };
  const hungry = (row: number, column: number) =>
    sees(row, column, 0, 1) || [-1, 0, 1].some((across) => sees(row, column, 1, across));
  const clashing = rows.filter((cells, row) =>
    [...cells].some((cell, column) => cell === "1" && hungry(row, column)),
  );
  expect(clashing).toEqual([]);
}
